/// The value of any property, in the form that key paths, animations and documents share.
package enum PropertyValue: Equatable, Sendable {
    /// Nil.
    case none
    /// Any number, and a boolean as 0 or 1.
    case number(Double)
    case point(Point)
    case size(Point)
    /// x, y, width and height.
    case rect(SIMD4<Double>)
    case color(LayerColor)
    case transform(CATransform3D)
    /// A transform that is kept in parts while animations work on them.
    case transformParts(TransformParts)
    case string(String)
    case path(CGPath)
    case image(CGImage)
    case numbers([Double])
    case colors([LayerColor])
    case mesh(MeshValues)
    case filters([FilterValues])
    case cells([EmitterCellValues])
    case behaviors([EmitterBehaviorValues])
    case steps([GeometryStep])
    case rangeEffects([RangeEffect])

    package var isNone: Bool { if case .none = self { true } else { false } }

    /// A number, point, size, rectangle or colour as up to four numbers.
    @inline(__always) package var vector: SIMD4<Double>? {
        switch self {
        case .number(let number): SIMD4(number, 0, 0, 0)
        case .point(let pair), .size(let pair): SIMD4(lowHalf: pair, highHalf: .zero)
        case .rect(let vector): vector
        case .color(let color): SIMD4<Double>(color.rgba.vector)
        default: nil
        }
    }

    /// A value of the same kind as this one, which has a `vector`.
    @inline(__always) func replacingVector(_ vector: SIMD4<Double>) -> PropertyValue {
        switch self {
        case .number: .number(vector.x)
        case .point: .point(vector.lowHalf)
        case .size: .size(vector.lowHalf)
        case .rect: .rect(vector)
        case .color: .color(LayerColor(vector: vector))
        default: self
        }
    }

    /// This value as one for a property of `type`; nil if it cannot be.
    package func converted(to type: PropertyType) -> PropertyValue? {
        switch (self, type) {
        case (.number, .cgFloat), (.number, .double), (.number, .float), (.number, .integer), (.number, .unsigned),
            (.number, .boolean), (.rect, .rect), (.color, .color), (.transform, .transform), (.string, .string),
            (.path, .path), (.image, .image), (.numbers, .numbers), (.colors, .colors), (.mesh, .mesh),
            (.filters, .filters), (.cells, .cells), (.behaviors, .behaviors), (.steps, .steps),
            (.rangeEffects, .rangeEffects), (.none, _):
            self
        case (.point(let pair), .point), (.size(let pair), .point): .point(pair)
        case (.point(let pair), .size), (.size(let pair), .size): .size(pair)
        case (.numbers(let list), .point) where list.count >= 2: .point(Point(list[0], list[1]))
        case (.numbers(let list), .size) where list.count >= 2: .size(Point(list[0], list[1]))
        case (.numbers(let list), .rect) where list.count == 4: .rect(SIMD4(list))
        case (.numbers(let list), .colorMatrix) where list.count == 20: self
        case (.numbers([]), .colors): .colors([])
        case (.numbers([]), .filters): .filters([])
        case (.numbers([]), .cells): .cells([])
        case (.numbers([]), .behaviors): .behaviors([])
        case (.numbers([]), .steps): .steps([])
        case (.numbers([]), .rangeEffects): .rangeEffects([])
        case (.transformParts(let parts), .transform): .transform(parts.matrix)
        default: nil
        }
    }
}

/// What a property holds. The numeric cases differ in the Swift type that key-value access hands back.
package enum PropertyType: UInt8, Sendable {
    case cgFloat, double, float, integer, unsigned, boolean
    case point, size, rect, color, transform
    /// Free text, or the name of an enumeration's case.
    case string
    case path, image, numbers, colors
    /// Twenty numbers.
    case colorMatrix
    case mesh, filters, cells, behaviors, steps, rangeEffects
    // Values of the types below are held by objects, and have no `PropertyValue`.
    case layer, layers, animations, timingFunction, timingFunctions, valueFunction
    /// Its type is stated with each value.
    case any
}

extension LayerColor {
    @inline(__always) package init(vector: SIMD4<Double>) { self.init(RGBA(SIMD4<Float>(vector))) }
}
