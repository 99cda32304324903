extension NSValue {
    /// Foundation cannot box structures that it does not know, but it can box an array of numbers.
    private static var transformEncoding: String { "[16d]" }
    private static var affineEncoding: String { "[6d]" }

    /// Boxes a point.
    public convenience init(cgPoint point: CGPoint) { self.init(point: point) }

    /// Boxes a size.
    public convenience init(cgSize size: CGSize) { self.init(size: size) }

    /// Boxes a rectangle.
    public convenience init(cgRect rect: CGRect) { self.init(rect: rect) }

    /// Boxes a transform.
    public convenience init(caTransform3D transform: CATransform3D) {
        var transform: CATransform3D = transform
        self.init(bytes: &transform, objCType: Self.transformEncoding)
    }

    /// Boxes an affine transform.
    public convenience init(cgAffineTransform transform: CGAffineTransform) {
        var transform: CGAffineTransform = transform
        self.init(bytes: &transform, objCType: Self.affineEncoding)
    }

    /// The boxed affine transform, or the identity.
    public var cgAffineTransformValue: CGAffineTransform { CATransform3DGetAffineTransform(caTransform3DValue) }

    /// The boxed point, or zero.
    public var cgPointValue: CGPoint { boxedValue.flatMap(CGPoint.init(propertyValue:)) ?? .zero }

    /// The boxed size, or zero.
    public var cgSizeValue: CGSize { boxedValue.flatMap(CGSize.init(propertyValue:)) ?? .zero }

    /// The boxed rectangle, or zero.
    public var cgRectValue: CGRect { boxedValue.flatMap(CGRect.init(propertyValue:)) ?? .zero }

    /// The boxed transform, or the identity.
    public var caTransform3DValue: CATransform3D {
        boxedValue.flatMap(CATransform3D.init(propertyValue:)) ?? CATransform3DIdentity
    }

    /// Foundation's classes whose `objCType` allocates a new string at each call, which nothing else frees.
    private static let allocatingClasses: [ObjectIdentifier] =
        [NSValue(point: .zero), NSValue(cgAffineTransform: .identity)].compactMap { sample in
            let answers: [UnsafePointer<CChar>] = [sample.objCType, sample.objCType]
            guard answers[0] != answers[1] else { return nil }
            for answer in answers { answer.deallocate() }
            return ObjectIdentifier(type(of: sample))
        }

    private var typeEncoding: String {
        let text: UnsafePointer<CChar> = objCType
        defer { if Self.allocatingClasses.contains(ObjectIdentifier(type(of: self))) { text.deallocate() } }
        return String(cString: text)
    }

    package var boxedValue: PropertyValue? {
        let encoding: String = typeEncoding
        if encoding.hasPrefix("{CGPoint") { return pointValue.propertyValue }
        if encoding.hasPrefix("{CGSize") { return sizeValue.propertyValue }
        if encoding.hasPrefix("{CGRect") { return rectValue.propertyValue }
        if encoding == Self.affineEncoding {
            var affine: CGAffineTransform = .identity
            getValue(&affine)
            return .transform(CATransform3DMakeAffineTransform(affine))
        }
        guard encoding == Self.transformEncoding else { return nil }
        var transform: CATransform3D = CATransform3DIdentity
        getValue(&transform)
        return .transform(transform)
    }
}
