/// Changes a layer from how it looked before the commit to how it looks after.
open class CATransition: CAAnimation {
    /// A fade by default, and for a type that is unknown.
    open var type: CATransitionType = .fade

    /// The side from which the new look comes; the left by default.
    open var subtype: CATransitionSubtype?

    /// How far through the effect to start.
    open var startProgress: Float = 0

    /// How far through the effect to end.
    open var endProgress: Float = 1

    func transition(paced pacing: Pacing) -> Transition {
        var transition: Transition = Transition()
        transition.kind = type.choice()
        transition.pacing = pacing
        transition.direction = (subtype ?? .fromLeft).choice()
        transition.startProgress = Double(startProgress)
        transition.endProgress = Double(endProgress)
        return transition
    }

    override func makeBlank() -> CAAnimation { CATransition() }

    override func copyProperties(of other: CAAnimation, within groups: [CAAnimation]) {
        super.copyProperties(of: other, within: groups)
        guard let other = other as? CATransition else { return }
        type = other.type
        subtype = other.subtype
        startProgress = other.startProgress
        endProgress = other.endProgress
    }

    package override class var keyTable: KeyTable { transitionKeys }

    static let transitionKeys: KeyTable = animationKeys.adding(
        [
            PropertyDescription("type", .string, \CATransition.type),
            PropertyDescription("subtype", .string, \CATransition.subtype),
            PropertyDescription("startProgress", .float, \CATransition.startProgress),
            PropertyDescription("endProgress", .float, \CATransition.endProgress),
        ], defaultsFrom: CATransition())
}
