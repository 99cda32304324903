/// An animation through a list of values, or along a path.
open class CAKeyframeAnimation: CAPropertyAnimation {
    /// The keyframes.
    open var values: [Any]?

    /// For a point: takes the place of `values`, with a keyframe at the end of each segment.
    open var path: CGPath?

    /// When each keyframe is reached, from 0 to 1. Discrete animations take one more.
    open var keyTimes: [NSNumber]?

    /// One for each interval between keyframes.
    open var timingFunctions: [CAMediaTimingFunction]?

    /// The paced modes ignore `keyTimes` and `timingFunctions`.
    open var calculationMode: CAAnimationCalculationMode = .linear

    /// Turns the layer to face the way it moves.
    open var rotationMode: CAAnimationRotationMode?

    /// For the cubic modes: how tightly the curve bends at each keyframe.
    open var tensionValues: [NSNumber]?

    /// For the cubic modes: how sharp a corner it makes at each keyframe.
    open var continuityValues: [NSNumber]?

    /// For the cubic modes: how far it overshoots each keyframe.
    open var biasValues: [NSNumber]?

    override var motion: PropertyAnimationValues.Motion? {
        func numbers(_ list: [NSNumber]?) -> [Double] { list?.map(\.doubleValue) ?? [] }
        var frames: KeyframeValues = KeyframeValues()
        frames.values = values?.compactMap { PropertyValue($0) } ?? []
        guard path != nil || frames.values.count == values?.count else { return nil }
        frames.path = path
        frames.keyTimes = numbers(keyTimes)
        frames.curves = timingFunctions?.map(\.curve) ?? []
        frames.calculation = calculationMode.choice()
        frames.tension = numbers(tensionValues)
        frames.continuity = numbers(continuityValues)
        frames.bias = numbers(biasValues)
        frames.headingOffset = rotationMode == .rotateAuto ? 0 : rotationMode == .rotateAutoReverse ? Double.pi : nil
        return .keyframes(frames)
    }

    override func makeBlank() -> CAAnimation { CAKeyframeAnimation() }

    override func copyProperties(of other: CAAnimation, within groups: [CAAnimation]) {
        super.copyProperties(of: other, within: groups)
        guard let other = other as? CAKeyframeAnimation else { return }
        values = other.values
        path = other.path?.immutable
        keyTimes = other.keyTimes
        timingFunctions = other.timingFunctions
        calculationMode = other.calculationMode
        rotationMode = other.rotationMode
        tensionValues = other.tensionValues
        continuityValues = other.continuityValues
        biasValues = other.biasValues
    }

    package override class var keyTable: KeyTable { keyframeKeys }

    static let keyframeKeys: KeyTable = propertyKeys.adding(
        [
            PropertyDescription("values", .any, \CAKeyframeAnimation.values),
            PropertyDescription("path", .path, \CAKeyframeAnimation.path),
            PropertyDescription("keyTimes", .numbers, \CAKeyframeAnimation.keyTimes),
            PropertyDescription("timingFunctions", .timingFunctions, \CAKeyframeAnimation.timingFunctions),
            PropertyDescription("calculationMode", .string, \CAKeyframeAnimation.calculationMode),
            PropertyDescription("rotationMode", .string, \CAKeyframeAnimation.rotationMode),
            PropertyDescription("tensionValues", .numbers, \CAKeyframeAnimation.tensionValues),
            PropertyDescription("continuityValues", .numbers, \CAKeyframeAnimation.continuityValues),
            PropertyDescription("biasValues", .numbers, \CAKeyframeAnimation.biasValues),
        ], defaultsFrom: CAKeyframeAnimation())
}
