/// An animation as plain values, with its key path still a string.
package struct AnimationValues: Sendable {
    package enum Content: Sendable {
        case none
        case property(PropertyAnimationValues)
        case group([AnimationValues])
    }

    package var pacing: Pacing
    package var content: Content

    package init(pacing: Pacing, content: Content) {
        self.pacing = pacing
        self.content = content
    }
}

package struct PropertyAnimationValues: Sendable {
    package enum Motion: Sendable {
        /// `.none` stands for a value that was not given.
        case basic(from: PropertyValue, to: PropertyValue, by: PropertyValue, spring: Spring?)
        case keyframes(KeyframeValues)
    }

    package var keyPath: String
    package var motion: Motion
    package var isAdditive: Bool = false
    package var isCumulative: Bool = false
    package var valueFunction: ValueFunction?

    package init(keyPath: String, motion: Motion) {
        self.keyPath = keyPath
        self.motion = motion
    }
}

package struct KeyframeValues: Sendable {
    package enum Calculation: UInt8, Sendable, ListedChoice {
        case linear, discrete, paced, cubic, cubicPaced

        package static var names: [String] { ["linear", "discrete", "paced", "cubic", "cubicPaced"] }
    }

    package var values: [PropertyValue] = []
    /// Takes the place of `values`.
    package var path: CGPath?
    package var keyTimes: [Double] = []
    /// One for each interval.
    package var curves: [TimingCurve] = []
    /// For each interval between points, the way to take in place of a straight line.
    package var routes: [Route?] = []
    package var calculation: Calculation = .linear
    package var tension: [Double] = []
    package var continuity: [Double] = []
    package var bias: [Double] = []
    /// If set, the layer also turns to face the way it moves, plus this angle.
    package var headingOffset: Double?

    package init() {}
}

/// Makes a transform from the numbers that an animation interpolates.
package enum ValueFunction: String, Sendable, CaseIterable {
    case rotateX, rotateY, rotateZ, scale, scaleX, scaleY, scaleZ, translate, translateX, translateY, translateZ

    /// The input that gives the identity.
    var neutralInput: PropertyValue {
        switch self {
        case .scale: .numbers([1, 1, 1])
        case .translate: .numbers([0, 0, 0])
        case .scaleX, .scaleY, .scaleZ: .number(1)
        default: .number(0)
        }
    }

    func transform(for input: PropertyValue) -> CATransform3D {
        var vector: SIMD3<Double> = SIMD3(repeating: input.vector?.x ?? 0)
        if case .numbers(let list) = input, list.count == 3 { vector = SIMD3(list) }
        var parts: TransformParts = TransformParts()
        switch self {
        case .rotateX: parts.rotation.x = vector.x
        case .rotateY: parts.rotation.y = vector.x
        case .rotateZ: parts.rotation.z = vector.x
        case .scale: parts.scale = vector
        case .scaleX: parts.scale.x = vector.x
        case .scaleY: parts.scale.y = vector.x
        case .scaleZ: parts.scale.z = vector.x
        case .translate: parts.translation = vector
        case .translateX: parts.translation.x = vector.x
        case .translateY: parts.translation.y = vector.x
        case .translateZ: parts.translation.z = vector.x
        }
        return parts.matrix
    }
}
