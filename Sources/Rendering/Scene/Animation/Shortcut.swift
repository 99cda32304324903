/// How the commonest animations write bare numbers straight into a layer's values. Going through the property table
/// gives the same result, at several times the cost.
struct Shortcut: Sendable {
    typealias Vector = SIMD4<Double>

    enum Field: String, Sendable {
        case bounds, position, zPosition, opacity, backgroundColor, transform
    }

    /// For each lane of a vector, the lane of the animated value that it takes, counted from 1; or 0 for none.
    struct Lanes: Sendable {
        let sources: SIMD4<Int8>

        @inline(__always) func write(_ value: Vector, to target: inout Vector) {
            for lane in 0..<4 where sources[lane] > 0 { target[lane] = value[Int(sources[lane] &- 1) & 3] }
        }

        @inline(__always) func write(_ value: Vector, to target: inout SIMD3<Double>) {
            for lane in 0..<3 where sources[lane] > 0 { target[lane] = value[Int(sources[lane] &- 1) & 3] }
        }
    }

    let field: Field
    /// Of the field itself, or of a transform's translation.
    let lanes: Lanes
    let scaleLanes: Lanes
    let rotationLanes: Lanes

    /// The lanes are found by watching `component` at work, so that this keeps no list of key paths.
    init?(key: String, component: Component?) {
        guard let field = Field(rawValue: key) else { return nil }
        let marks: PropertyValue = .rect(Vector(1, 2, 3, 4))
        var blank: TransformParts = TransformParts()
        blank.scale = .zero
        var probe: PropertyValue = field == .transform ? .transformParts(blank) : .rect(.zero)
        if let component { component.set(&probe, marks) } else { probe = marks }
        let parts: TransformParts = probe.parts ?? blank
        guard field != .transform || component != nil, parts.shear == .zero else { return nil }
        self.field = field
        lanes = Lanes(sources: SIMD4<Int8>(probe.vector ?? Vector(parts.translation, 0)))
        scaleLanes = Lanes(sources: SIMD4<Int8>(Vector(parts.scale, 0)))
        rotationLanes = Lanes(sources: SIMD4<Int8>(Vector(parts.rotation, 0)))
    }
}

extension Shortcut.Field {
    /// As `AnimationSet.apply`, for `tracks` that all have a shortcut to this field.
    @inline(__always) func apply(
        _ tracks: UnsafeBufferPointer<Track>, to presentation: inout LayerValues, model: borrowing LayerValues,
        at time: Double, invalidating invalidation: Invalidation
    ) -> Invalidation {
        if self == .transform {
            return Self.applyTransform(tracks, to: &presentation, model: model, at: time) ? invalidation : []
        }
        var value: Shortcut.Vector = read(model)
        var isActive: Bool = false
        for track in tracks {
            guard let sample = track.vector(at: time) else { continue }
            track.shortcut?.lanes.write(sample, to: &value)
            isActive = true
        }
        let old: Shortcut.Vector = read(presentation)
        switch self {
        case .bounds:
            presentation.bounds = CGRect(x: value.x, y: value.y, width: value.z, height: value.w)
            return value == old ? [] : tracks[0].root?.invalidation(from: old, to: value, in: presentation) ?? []
        case .position:
            presentation.position = CGPoint(x: value.x, y: value.y)
            return value.x == old.x && value.y == old.y ? [] : invalidation
        case .zPosition:
            presentation.zPosition = value.x
            return value.x == old.x ? [] : invalidation
        case .opacity:
            presentation.opacity = Float(value.x)
            return Float(value.x) == Float(old.x) ? [] : invalidation
        case .backgroundColor, .transform:
            let color: LayerColor? = isActive ? LayerColor(vector: value) : model.backgroundColor
            guard color != presentation.backgroundColor else { return [] }
            presentation.backgroundColor = color
            return invalidation
        }
    }

    /// Colours have no parts, so they are never read.
    @inline(__always) private func read(_ values: borrowing LayerValues) -> Shortcut.Vector {
        switch self {
        case .bounds:
            let rect: CGRect = values.bounds
            return SIMD4(rect.origin.x.native, rect.origin.y.native, rect.size.width.native, rect.size.height.native)
        case .position: return SIMD4(values.position.x.native, values.position.y.native, 0, 0)
        case .zPosition: return SIMD4(values.zPosition, 0, 0, 0)
        case .opacity: return SIMD4(Double(values.opacity), 0, 0, 0)
        case .backgroundColor, .transform: return .zero
        }
    }

    /// Whether the transform has changed.
    private static func applyTransform(
        _ tracks: UnsafeBufferPointer<Track>, to presentation: inout LayerValues, model: borrowing LayerValues,
        at time: Double
    ) -> Bool {
        var parts: TransformParts = model.transformBox.isSet ? TransformParts(model.transform) : TransformParts()
        var isActive: Bool = false
        for track in tracks {
            guard let sample = track.vector(at: time), let shortcut = track.shortcut else { continue }
            shortcut.lanes.write(sample, to: &parts.translation)
            shortcut.scaleLanes.write(sample, to: &parts.scale)
            shortcut.rotationLanes.write(sample, to: &parts.rotation)
            isActive = true
        }
        let matrix: CATransform3D = isActive ? parts.matrix : model.transform
        guard matrix != presentation.transform else { return false }
        presentation.transform = matrix
        return true
    }
}
