extension PropertyValue {
    /// The value `fraction` of the way to `other`. Values that cannot be blended switch half way.
    package func mixed(with other: PropertyValue, by fraction: Double) -> PropertyValue {
        if fraction == 0 { return self }
        if fraction == 1 { return other }
        if let start = vector, let end = other.vector { return replacingVector(start + (end - start) * fraction) }
        return blended(with: other, by: fraction) ?? (fraction < 0.5 ? self : other)
    }

    private func blended(with other: PropertyValue, by fraction: Double) -> PropertyValue? {
        if let start = parts, let end = other.parts { return .transform(start.mixed(with: end, by: fraction)) }
        switch (self, other) {
        case (.color(let color), .none): return mixed(with: .color(color.transparent), by: fraction)
        case (.none, .color(let color)): return PropertyValue.color(color.transparent).mixed(with: other, by: fraction)
        case (.numbers(let start), .numbers(let end)) where start.count == end.count:
            return .numbers(zip(start, end).map { $0 + ($1 - $0) * fraction })
        case (.colors(let start), .colors(let end)) where start.count == end.count:
            return .colors(zip(start, end).map { $0.mixed(with: $1, by: fraction) })
        case (.path(let start), .path(let end)):
            return start === end ? self : .path(CGPath(start.data.mixed(with: end.data, by: fraction)))
        case (.image(let start), .image(let end)): return .image(CrossFade.image(from: start, to: end, by: fraction))
        case (.image(let start), .none): return .image(CrossFade.image(from: start, to: nil, by: fraction))
        case (.none, .image(let end)): return .image(CrossFade.image(from: end, to: nil, by: 1 - fraction))
        case (.mesh(var mesh), .mesh(let end)) where mesh.vertices.count == end.vertices.count:
            for (index, target) in end.vertices.enumerated() {
                let vertex: MeshValues.Vertex = mesh.vertices[index]
                mesh.vertices[index].from += (target.from - vertex.from) * fraction
                mesh.vertices[index].to += (target.to - vertex.to) * fraction
            }
            return .mesh(mesh)
        case (.filters(var filters), .filters(let end)) where filters.map(\.type) == end.map(\.type):
            for (index, target) in end.enumerated() {
                for key in Set(target.inputs.keys).union(filters[index].inputs.keys) {
                    filters[index].inputs[key] = filters[index].input(key).mixed(with: target.input(key), by: fraction)
                }
            }
            return .filters(filters)
        default: return nil
        }
    }

    /// This value with `other` added `count` times, a whole number. Transforms concatenate, `other` acting last.
    /// Values that cannot be added are replaced.
    func adding(_ other: PropertyValue, times count: Double = 1) -> PropertyValue {
        if let start = vector, let step = other.vector { return replacingVector(start + step * count) }
        if let start = CATransform3D(propertyValue: self), let step = CATransform3D(propertyValue: other) {
            return .transform(CATransform3DConcat(start, step.raised(to: count)))
        }
        switch (self, other) {
        case (.numbers(let start), .numbers(let step)) where start.count == step.count:
            return .numbers(zip(start, step).map { $0 + $1 * count })
        case (.colors(let start), .colors(let step)) where start.count == step.count:
            return .colors(zip(start, step).map { LayerColor(RGBA($0.rgba.vector + $1.rgba.vector * Float(count))) })
        default: return other
        }
    }

    /// The value of the same kind that adds nothing.
    var zero: PropertyValue {
        switch self {
        case .transform, .transformParts: .transform(CATransform3DIdentity)
        default: adding(self, times: -1)
        }
    }
}

extension LayerColor {
    fileprivate var transparent: LayerColor { LayerColor(rgba.multiplyingAlpha(by: 0)) }

    fileprivate func mixed(with other: LayerColor, by fraction: Double) -> LayerColor {
        LayerColor(RGBA(rgba.vector + (other.rgba.vector - rgba.vector) * Float(fraction)))
    }
}

extension CATransform3D {
    fileprivate func raised(to power: Double) -> CATransform3D {
        if power == 1 { return self }
        var factor: CATransform3D = power < 0 ? CATransform3DInvert(self) : self
        var result: CATransform3D = CATransform3DIdentity
        var remaining: Int = Int(exactly: abs(power)) ?? 0
        while remaining > 0 {
            if remaining & 1 == 1 { result = CATransform3DConcat(result, factor) }
            factor = CATransform3DConcat(factor, factor)
            remaining = remaining >> 1
        }
        return result
    }
}
