/// A Swift type that a property can have.
package protocol PropertyRepresentable {
    static var propertyType: PropertyType { get }
    /// Nil if `propertyValue` is of another kind.
    init?(propertyValue: PropertyValue)
    var propertyValue: PropertyValue { get }
}

extension PropertyRepresentable where Self: BinaryFloatingPoint {
    @inline(__always) package init?(propertyValue: PropertyValue) {
        guard case .number(let number) = propertyValue else { return nil }
        self.init(number)
    }

    @inline(__always) package var propertyValue: PropertyValue { .number(Double(self)) }
}

extension PropertyRepresentable where Self: FixedWidthInteger {
    package init?(propertyValue: PropertyValue) {
        guard case .number(let number) = propertyValue, !number.isNaN else { return nil }
        self = Self(exactly: number.rounded(.towardZero)) ?? (number < 0 ? .min : .max)
    }

    package var propertyValue: PropertyValue { .number(Double(self)) }
}

extension Double: PropertyRepresentable {
    /// Scene values keep lengths as `Double`, and the API hands them out as `CGFloat`.
    package static var propertyType: PropertyType { .cgFloat }
}

extension CGFloat: PropertyRepresentable {
    package static var propertyType: PropertyType { .cgFloat }
    package var propertyValue: PropertyValue { .number(native) }
}

extension Float: PropertyRepresentable {
    package static var propertyType: PropertyType { .float }
}

extension Int: PropertyRepresentable {
    package static var propertyType: PropertyType { .integer }
}

extension UInt8: PropertyRepresentable {
    package static var propertyType: PropertyType { .integer }
}

extension UInt32: PropertyRepresentable {
    package static var propertyType: PropertyType { .unsigned }
}

extension Bool: PropertyRepresentable {
    package static var propertyType: PropertyType { .boolean }
    package var propertyValue: PropertyValue { .number(self ? 1 : 0) }

    package init?(propertyValue: PropertyValue) {
        guard case .number(let number) = propertyValue else { return nil }
        self = abs(number) >= 0.5
    }
}

extension CGPoint: PropertyRepresentable {
    package static var propertyType: PropertyType { .point }
    @inline(__always) package var propertyValue: PropertyValue { .point(Point(x.native, y.native)) }

    @inline(__always) package init?(propertyValue: PropertyValue) {
        guard case .point(let pair) = propertyValue else { return nil }
        self.init(x: pair.x, y: pair.y)
    }
}

extension CGSize: PropertyRepresentable {
    package static var propertyType: PropertyType { .size }
    package var propertyValue: PropertyValue { .size(Point(width.native, height.native)) }

    package init?(propertyValue: PropertyValue) {
        guard case .size(let pair) = propertyValue else { return nil }
        self.init(width: pair.x, height: pair.y)
    }
}

extension CGRect: PropertyRepresentable {
    package static var propertyType: PropertyType { .rect }

    @inline(__always) package var propertyValue: PropertyValue {
        .rect(SIMD4(origin.x.native, origin.y.native, size.width.native, size.height.native))
    }

    @inline(__always) package init?(propertyValue: PropertyValue) {
        guard case .rect(let vector) = propertyValue else { return nil }
        self.init(x: vector.x, y: vector.y, width: vector.z, height: vector.w)
    }
}

extension CATransform3D: PropertyRepresentable {
    package static var propertyType: PropertyType { .transform }
    @inline(__always) package var propertyValue: PropertyValue { .transform(self) }

    @inline(__always) package init?(propertyValue: PropertyValue) {
        switch propertyValue {
        case .transform(let matrix): self = matrix
        case .transformParts(let parts): self = parts.matrix
        default: return nil
        }
    }
}

extension LayerColor: PropertyRepresentable {
    package static var propertyType: PropertyType { .color }
    package var propertyValue: PropertyValue { .color(self) }

    package init?(propertyValue: PropertyValue) {
        guard case .color(let color) = propertyValue else { return nil }
        self = color
    }
}

extension String: PropertyRepresentable {
    package static var propertyType: PropertyType { .string }
    package var propertyValue: PropertyValue { .string(self) }

    package init?(propertyValue: PropertyValue) {
        guard case .string(let string) = propertyValue else { return nil }
        self = string
    }
}

extension MeshValues: PropertyRepresentable {
    package static var propertyType: PropertyType { .mesh }
    package var propertyValue: PropertyValue { .mesh(self) }

    package init?(propertyValue: PropertyValue) {
        guard case .mesh(let mesh) = propertyValue else { return nil }
        self = mesh
    }
}

extension Optional: PropertyRepresentable where Wrapped: PropertyRepresentable {
    package static var propertyType: PropertyType { Wrapped.propertyType }
    package var propertyValue: PropertyValue { self?.propertyValue ?? PropertyValue.none }

    package init?(propertyValue: PropertyValue) {
        let wrapped: Wrapped? = Wrapped(propertyValue: propertyValue)
        guard wrapped != nil || propertyValue.isNone else { return nil }
        self = wrapped
    }
}
