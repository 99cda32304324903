/// Animations that share a timeline. The group cuts them off at its own end.
open class CAAnimationGroup: CAAnimation {
    /// Their times are the group's. One without a duration takes the group's.
    open var animations: [CAAnimation]?

    /// Groups within groups are followed only this far.
    private static let deepestNesting: Int = 16

    override var content: AnimationValues.Content { .group(animations?.map(\.sceneValues) ?? []) }

    /// A copy that shares the group's animations. The one that a layer runs has copies of its own.
    open override func copy(with zone: NSZone? = nil) -> Any {
        let copy: CAAnimationGroup = CAAnimationGroup()
        copy.copyOwnProperties(of: self)
        copy.animations = animations
        return copy
    }

    override func makeBlank() -> CAAnimation { CAAnimationGroup() }

    private func copyOwnProperties(of other: CAAnimation) { super.copyProperties(of: other, within: []) }

    override func copyProperties(of other: CAAnimation, within groups: [CAAnimation]) {
        super.copyProperties(of: other, within: groups)
        guard let other = other as? CAAnimationGroup else { return }
        guard groups.count < Self.deepestNesting else { return }
        // A group that leads back to itself is left out there.
        let line: [CAAnimation] = groups + [other]
        animations = other.animations?.filter { part in !line.contains { $0 === part } }.map {
            $0.duplicate(within: line)
        }
    }

    package override class var keyTable: KeyTable { groupKeys }

    static let groupKeys: KeyTable = animationKeys.adding(
        [
            PropertyDescription("animations", .animations, \CAAnimationGroup.animations)
        ], defaultsFrom: CAAnimationGroup())
}
