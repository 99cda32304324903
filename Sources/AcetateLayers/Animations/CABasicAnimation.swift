/// An animation between two values. An end that is not given is the value beneath the animation.
open class CABasicAnimation: CAPropertyAnimation {
    /// The value at the start.
    open var fromValue: Any?

    /// The value at the end.
    open var toValue: Any?

    /// The difference between the start and the end.
    open var byValue: Any?

    var spring: Spring? { nil }

    override var motion: PropertyAnimationValues.Motion? {
        guard let from = PropertyValue(fromValue), let to = PropertyValue(toValue), let by = PropertyValue(byValue)
        else { return nil }
        return .basic(from: from, to: to, by: by, spring: spring)
    }

    override func makeBlank() -> CAAnimation { CABasicAnimation() }

    override func copyProperties(of other: CAAnimation, within groups: [CAAnimation]) {
        super.copyProperties(of: other, within: groups)
        guard let other = other as? CABasicAnimation else { return }
        fromValue = other.fromValue
        toValue = other.toValue
        byValue = other.byValue
    }

    package override class var keyTable: KeyTable { basicKeys }

    static let basicKeys: KeyTable = propertyKeys.adding(
        [
            PropertyDescription("fromValue", .any, \CABasicAnimation.fromValue),
            PropertyDescription("toValue", .any, \CABasicAnimation.toValue),
            PropertyDescription("byValue", .any, \CABasicAnimation.byValue),
        ], defaultsFrom: CABasicAnimation())
}
