/// A colour in extended sRGB or grey, or one that depends on the traits of the place where it is used.
open class UIColor: NSObject, @unchecked Sendable {
    private enum Source {
        case fixed(CGColor)
        case dynamic((UITraitCollection) -> UIColor)
    }

    private static let graySpace: CGColorSpace = CGColorSpace(name: CGColorSpace.extendedGray) ?? .standardGray

    private let source: Source

    /// Wraps a colour of any space.
    public init(cgColor: CGColor) { source = .fixed(cgColor) }

    /// A colour in extended sRGB.
    public init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        source = .fixed(CGColor(space: .extendedRGB, red, green, blue, alpha: alpha))
    }

    /// A grey, which has two components.
    public init(white: CGFloat, alpha: CGFloat) {
        source = .fixed(CGColor(colorSpace: Self.graySpace, components: [white, alpha]) ?? .clear)
    }

    /// A colour that `dynamicProvider` chooses whenever it is resolved.
    public init(dynamicProvider: @escaping (UITraitCollection) -> UIColor) { source = .dynamic(dynamicProvider) }

    /// A transparent colour.
    public override convenience init() { self.init(white: 0, alpha: 0) }

    /// A colour in Display P3.
    public convenience init(displayP3Red red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(cgColor: CGColor(space: .wideRGB, red, green, blue, alpha: alpha))
    }

    /// A colour in sRGB. A `hue` of 0 or 1 is red.
    public convenience init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat) {
        func channel(_ offset: CGFloat) -> CGFloat {
            let sector: CGFloat = (offset + (hue - hue.rounded(.down)) * 6).truncatingRemainder(dividingBy: 6)
            return brightness * (1 - saturation * max(0, min(sector, 4 - sector, 1)))
        }
        self.init(red: channel(5), green: channel(3), blue: channel(1), alpha: alpha)
    }

    /// The colour under `UITraitCollection.current`.
    open var cgColor: CGColor {
        switch source {
        case .fixed(let color): color
        case .dynamic(let provider): provider(.current).cgColor
        }
    }

    /// A fixed colour: this one under the given traits.
    open func resolvedColor(with traitCollection: UITraitCollection) -> UIColor {
        guard case .dynamic(let provider) = source else { return self }
        return provider(traitCollection).resolvedColor(with: traitCollection)
    }

    /// The colour with another alpha.
    open func withAlphaComponent(_ alpha: CGFloat) -> UIColor {
        switch source {
        case .fixed(let color): UIColor(cgColor: color.copy(alpha: alpha) ?? color)
        case .dynamic(let provider): UIColor { provider($0).withAlphaComponent(alpha) }
        }
    }

    /// Makes this the current context's fill colour.
    open func setFill() { UIGraphicsGetCurrentContext()?.setFillColor(cgColor) }

    /// Makes this the current context's stroke colour.
    open func setStroke() { UIGraphicsGetCurrentContext()?.setStrokeColor(cgColor) }

    /// Makes this the current context's fill and stroke colour.
    open func set() {
        setFill()
        setStroke()
    }

    /// Gives the components in extended sRGB. False for a pattern.
    @discardableResult open func getRed(
        _ red: UnsafeMutablePointer<CGFloat>?, green: UnsafeMutablePointer<CGFloat>?,
        blue: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?
    ) -> Bool {
        read(in: .extendedRGB, into: [red, green, blue, alpha])
    }

    /// Gives the colour as a grey. False for a pattern.
    @discardableResult open func getWhite(
        _ white: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?
    ) -> Bool {
        read(in: Self.graySpace, into: [white, alpha])
    }

    /// Gives the hue, saturation and brightness. False for a pattern.
    @discardableResult open func getHue(
        _ hue: UnsafeMutablePointer<CGFloat>?, saturation: UnsafeMutablePointer<CGFloat>?,
        brightness: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?
    ) -> Bool {
        var red: CGFloat = 0
        var green: CGFloat = 0
        var blue: CGFloat = 0
        guard getRed(&red, green: &green, blue: &blue, alpha: alpha) else { return false }
        let top: CGFloat = max(red, green, blue)
        let range: CGFloat = top - min(red, green, blue)
        let (base, lean): (CGFloat, CGFloat) =
            top == red ? (6, green - blue) : top == green ? (2, blue - red) : (4, red - green)
        hue?.pointee = range > 0 ? (base + lean / range).truncatingRemainder(dividingBy: 6) / 6 : 0
        saturation?.pointee = top > 0 ? range / top : 0
        brightness?.pointee = top
        return true
    }

    /// Fixed colours are equal if their spaces and components are. A dynamic one equals only itself.
    open override func isEqual(_ object: Any?) -> Bool {
        guard let other = object as? UIColor else { return false }
        if case (.fixed(let first), .fixed(let second)) = (source, other.source) { return first == second }
        return other === self
    }

    /// Agrees with `isEqual(_:)`.
    open override var hash: Int {
        if case .fixed(let color) = source { color.hashValue } else { ObjectIdentifier(self).hashValue }
    }

    /// The space and the components.
    open override var description: String { cgColor.description }

    private func read(in space: CGColorSpace, into places: [UnsafeMutablePointer<CGFloat>?]) -> Bool {
        let color: CGColor = cgColor
        let converted: CGColor? =
            color.colorSpace == space ? color : color.converted(to: space, intent: .defaultIntent, options: nil)
        guard let components = converted?.components, components.count == places.count else { return false }
        for (place, value) in zip(places, components) { place?.pointee = value }
        return true
    }
}

extension UIColor: TextAttributeConvertible {
    package var textAttribute: Any { cgColor }
}
