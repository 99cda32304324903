/// An animation between two values. An end that is not given is the value beneath the animation.
open class CABasicAnimation: CAPropertyAnimation {
    private var given: (from: Any?, to: Any?, by: Any?) = (nil, nil, nil)

    /// The value at the start. A number reads back as an `NSNumber`, as do the other two.
    open var fromValue: Any? {
        get { bridged(given.from) }
        set { given.from = newValue }
    }

    /// The value at the end.
    open var toValue: Any? {
        get { bridged(given.to) }
        set { given.to = newValue }
    }

    /// The difference between the start and the end.
    open var byValue: Any? {
        get { bridged(given.by) }
        set { given.by = newValue }
    }

    var spring: Spring? { nil }

    override var motion: PropertyAnimationValues.Motion? {
        guard let from = PropertyValue(given.from), let to = PropertyValue(given.to), let by = PropertyValue(given.by)
        else { return nil }
        return .basic(from: from, to: to, by: by, spring: spring)
    }

    override func makeBlank() -> CAAnimation { CABasicAnimation() }

    override func copyProperties(of other: CAAnimation, within groups: [CAAnimation]) {
        super.copyProperties(of: other, within: groups)
        guard let other = other as? CABasicAnimation else { return }
        given = other.given
    }

    package override class var keyTable: KeyTable { basicKeys }

    static let basicKeys: KeyTable = propertyKeys.adding(
        [
            PropertyDescription("fromValue", .any, \CABasicAnimation.fromValue),
            PropertyDescription("toValue", .any, \CABasicAnimation.toValue),
            PropertyDescription("byValue", .any, \CABasicAnimation.byValue),
        ], defaultsFrom: CABasicAnimation())
}
