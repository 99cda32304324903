/// An animation of one property of a layer, or of a part of one.
open class CAPropertyAnimation: CAAnimation {
    /// Such as `position`, `transform.rotation.z` or `filters.blur.inputRadius`.
    open var keyPath: String?

    /// Whether the value is added to the one beneath, instead of replacing it.
    open var isAdditive: Bool = false

    /// Whether each repeat carries on from the end of the one before.
    open var isCumulative: Bool = false

    /// Makes a transform from the interpolated numbers.
    open var valueFunction: CAValueFunction?

    /// An animation of `path`.
    public convenience init(keyPath path: String?) {
        self.init()
        keyPath = path
    }

    var motion: PropertyAnimationValues.Motion? { nil }

    final override var content: AnimationValues.Content {
        guard let keyPath, let motion else { return .none }
        var values: PropertyAnimationValues = PropertyAnimationValues(keyPath: keyPath, motion: motion)
        values.isAdditive = isAdditive
        values.isCumulative = isCumulative
        values.valueFunction = valueFunction?.function
        return .property(values)
    }

    override func makeBlank() -> CAAnimation { CAPropertyAnimation() }

    override func copyProperties(of other: CAAnimation, within groups: [CAAnimation]) {
        super.copyProperties(of: other, within: groups)
        guard let other = other as? CAPropertyAnimation else { return }
        keyPath = other.keyPath
        isAdditive = other.isAdditive
        isCumulative = other.isCumulative
        valueFunction = other.valueFunction
    }

    package override class var keyTable: KeyTable { propertyKeys }

    static let propertyKeys: KeyTable = animationKeys.adding(
        [
            PropertyDescription("keyPath", .string, \CAPropertyAnimation.keyPath),
            PropertyDescription("additive", .boolean, \CAPropertyAnimation.isAdditive),
            PropertyDescription("cumulative", .boolean, \CAPropertyAnimation.isCumulative),
            PropertyDescription("valueFunction", .valueFunction, \CAPropertyAnimation.valueFunction),
        ], defaultsFrom: CAPropertyAnimation())
}
