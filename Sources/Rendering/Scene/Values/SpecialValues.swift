/// The properties of the built-in subclasses. `LayerValues.kind` says which part applies.
@usableFromInline package struct SpecialValues: Defaultable {
    @usableFromInline package var shapeBox: Boxed<ShapeValues> = Boxed()
    @usableFromInline package var gradientBox: Boxed<GradientValues> = Boxed()
    @usableFromInline package var replicatorBox: Boxed<ReplicatorValues> = Boxed()
    @usableFromInline package var emitterBox: Boxed<EmitterValues> = Boxed()

    // What a shape layer has beyond Core Animation's. They stand apart because `shape` is copied for every frame.
    @usableFromInline package var shapeGradientBox: Boxed<ShapeGradient> = Boxed()
    /// `setPathSteps` and `setRangeEffects` also set what these give.
    package var pathSteps: [GeometryStep] = []
    package var rangeEffects: [RangeEffect] = []

    @usableFromInline package static let defaultValue: SpecialValues = SpecialValues()

    @inlinable @inline(__always) package var shape: ShapeValues {
        _read { yield shapeBox.value }
        _modify { yield &shapeBox.value }
    }

    @inlinable @inline(__always) package var shapeGradient: ShapeGradient {
        _read { yield shapeGradientBox.value }
        _modify { yield &shapeGradientBox.value }
    }

    @inlinable @inline(__always) package var gradient: GradientValues {
        _read { yield gradientBox.value }
        _modify { yield &gradientBox.value }
    }

    @inlinable @inline(__always) package var replicator: ReplicatorValues {
        _read { yield replicatorBox.value }
        _modify { yield &replicatorBox.value }
    }

    @inlinable @inline(__always) package var emitter: EmitterValues {
        _read { yield emitterBox.value }
        _modify { yield &emitterBox.value }
    }
}

@usableFromInline package struct ShapeValues: Defaultable {
    /// Never a mutable path.
    package var path: CGPath?
    package var fillColor: LayerColor? = .black
    package var fillRule: CGPathFillRule = .winding
    package var strokeColor: LayerColor?
    package var strokeStart: Double = 0
    package var strokeEnd: Double = 1
    package var lineWidth: Double = 1
    package var miterLimit: Double = 10
    package var lineCap: CGLineCap = .butt
    package var lineJoin: CGLineJoin = .miter
    package var lineDashPhase: Double = 0
    package var lineDashPattern: [Double]?

    @usableFromInline package static let defaultValue: ShapeValues = ShapeValues()
}

@usableFromInline package struct GradientValues: Defaultable {
    package enum Form: UInt8, Sendable, CaseIterable {
        case axial, radial, conic
    }

    package var form: Form = .axial
    package var colors: [LayerColor]?
    package var locations: [Double]?
    package var startPoint: CGPoint = CGPoint(x: 0.5, y: 0)
    package var endPoint: CGPoint = CGPoint(x: 0.5, y: 1)

    @usableFromInline package static let defaultValue: GradientValues = GradientValues()
}

@usableFromInline package struct ReplicatorValues: Defaultable {
    package var instanceCount: Int = 1
    package var instanceDelay: Double = 0
    package var instanceTransform: CATransform3D = CATransform3DIdentity
    package var instanceColor: LayerColor? = .white
    /// Red, green, blue and alpha, added to `instanceColor` once for each copy.
    package var instanceColorOffset: SIMD4<Float> = .zero

    @usableFromInline package static let defaultValue: ReplicatorValues = ReplicatorValues()
}
