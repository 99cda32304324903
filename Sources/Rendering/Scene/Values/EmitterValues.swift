/// The properties of an emitter layer. Its rates, lifetime, velocity, scale and spin multiply those of its cells.
@usableFromInline package struct EmitterValues: Defaultable {
    package enum Shape: UInt8, Sendable, CaseIterable {
        case point, line, rectangle, cuboid, circle, sphere
    }

    package enum Mode: UInt8, Sendable, CaseIterable {
        case points, outline, surface, volume
    }

    package enum RenderMode: UInt8, Sendable, CaseIterable {
        case unordered, oldestFirst, oldestLast, backToFront, additive
    }

    package var cells: [EmitterCellValues] = []
    package var behaviors: [EmitterBehaviorValues] = []
    package var birthRate: Float = 1
    package var lifetime: Float = 1
    package var velocity: Float = 1
    package var scale: Float = 1
    package var spin: Float = 1
    package var spinBias: Float = 0
    package var position: CGPoint = CGPoint()
    package var zPosition: Double = 0
    package var size: CGSize = CGSize()
    package var depth: Double = 0
    package var shape: Shape = .point
    package var mode: Mode = .volume
    package var renderMode: RenderMode = .unordered
    package var seed: UInt32 = 0
    /// Whether the cells that have no later begin time, and no end, were emitting long before time zero.
    package var isWarm: Bool = false

    package init() {}

    @usableFromInline package static let defaultValue: EmitterValues = EmitterValues()
}

/// One kind of particle. A range R spreads a value over its mean ± R / 2. Angles are in radians,
/// and a range of directions is the angle from the middle of their cone to its side.
package struct EmitterCellValues: Equatable, Sendable {
    package var name: String?
    package var isEnabled: Bool = true
    /// Emitted by each particle of this cell.
    package var cells: [EmitterCellValues] = []
    package var behaviors: [EmitterBehaviorValues] = []
    package var timing: MediaTiming = MediaTiming()

    package var birthRate: Float = 0
    package var lifetime: Float = 0
    package var lifetimeRange: Float = 0
    package var emissionLatitude: Double = 0
    package var emissionLongitude: Double = 0
    package var emissionRange: Double = 0
    package var velocity: Double = 0
    package var velocityRange: Double = 0
    package var acceleration: SIMD3<Double> = .zero
    package var scale: Double = 1
    package var scaleRange: Double = 0
    package var scaleSpeed: Double = 0
    package var spin: Double = 0
    package var spinRange: Double = 0

    package var color: LayerColor? = .white
    /// Red, green, blue and alpha.
    package var colorRange: SIMD4<Float> = .zero
    /// Red, green, blue and alpha, a second.
    package var colorSpeed: SIMD4<Float> = .zero

    package var contents: CGImage?
    package var contentsRect: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1)
    package var contentsScale: Double = 1
    package var minificationFilter: ContentsFilter = .linear
    package var magnificationFilter: ContentsFilter = .linear
    package var minificationFilterBias: Float = 0

    // The rest are found in documents, but not in Apple's public API.
    /// A `sprite` spins in the layer's plane, a `plane` tumbles, and a `point` stays upright on screen.
    package var particleType: String? = "sprite"
    package var rotation: Double = 0
    package var rotationRange: Double = 0
    package var orientationLatitude: Double = 0
    package var orientationLongitude: Double = 0
    package var orientationRange: Double = 0
    package var mass: Double = 1
    package var massRange: Double = 0
    package var contentsFrameMode: String? = "single"
    package var contentsFrameCount: Int = 1
    package var contentsFramesPerRow: Int = 1
    package var contentsFramesPerSecond: Double = 1

    package init() {}
}

/// A force or a change over life that acts on particles. Its parameters depend on its type.
package struct EmitterBehaviorValues: Equatable, Sendable {
    /// Such as `wave`, `drag`, `attractor`, `colorOverLife` or `valueOverLife`.
    package var type: String
    package var name: String?
    package var isEnabled: Bool = true
    /// By the keys of `EmitterBehaviorValues.properties`.
    package var inputs: [String: PropertyValue] = [:]

    package init(type: String) { self.type = type }
}
