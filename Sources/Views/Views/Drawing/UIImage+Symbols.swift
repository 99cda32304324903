extension UIImage {
    struct Symbol {
        let name: String
        let configuration: SymbolConfiguration?
    }

    /// The thickness of a symbol. Only the symbols that are simple strokes show it.
    public enum SymbolWeight: Int, Sendable {
        case unspecified, ultraLight, thin, light, regular, medium, semibold, bold, heavy, black
    }

    /// The size of a symbol beside text of its point size.
    public enum SymbolScale: Int, Sendable {
        case `default` = -1
        case unspecified, small, medium, large
    }

    /// The size, weight and colour of a symbol.
    public final class SymbolConfiguration: NSObject, Sendable {
        let pointSize: CGFloat?
        let weight: SymbolWeight
        let scale: SymbolScale
        let color: UIColor?

        private init(
            size: CGFloat? = nil, _ weight: SymbolWeight = .unspecified, _ scale: SymbolScale = .unspecified,
            color: UIColor? = nil
        ) {
            pointSize = size
            self.weight = weight
            self.scale = scale
            self.color = color
        }

        /// For text of a size.
        public convenience init(
            pointSize: CGFloat, weight: SymbolWeight = .unspecified, scale: SymbolScale = .unspecified
        ) {
            self.init(size: pointSize, weight, scale)
        }

        /// For text in a font.
        public convenience init(font: UIFont, scale: SymbolScale = .unspecified) {
            self.init(size: font.pointSize, .unspecified, scale)
        }

        /// For text in a style.
        public convenience init(textStyle: UIFont.TextStyle, scale: SymbolScale = .unspecified) {
            self.init(font: .preferredFont(forTextStyle: textStyle), scale: scale)
        }

        /// Sets only the weight.
        public convenience init(weight: SymbolWeight) { self.init(size: nil, weight) }
        /// Sets only the scale.
        public convenience init(scale: SymbolScale) { self.init(size: nil, .unspecified, scale) }
        /// Sets the colour that image views give the whole symbol.
        public convenience init(hierarchicalColor: UIColor) { self.init(size: nil, color: hierarchicalColor) }
        /// The same with the first colour, since symbols here have one layer.
        public convenience init(paletteColors: [UIColor]) { self.init(size: nil, color: paletteColors.first) }

        /// These settings, with those that `other` makes taken from there.
        public func applying(_ other: SymbolConfiguration?) -> SymbolConfiguration {
            guard let other else { return self }
            return SymbolConfiguration(
                size: other.pointSize ?? pointSize, other.weight == .unspecified ? weight : other.weight,
                other.scale == .unspecified ? scale : other.scale, color: other.color ?? color)
        }
    }

    /// A square stand-in for one of Apple's symbols, which views tint. A name that has none gives a crossed box and a
    /// warning, and never nil.
    public convenience init?(systemName name: String, withConfiguration configuration: SymbolConfiguration? = nil) {
        let growth: CGFloat = configuration?.scale == .small ? 0.8 : configuration?.scale == .large ? 1.3 : 1
        let side: CGFloat = (1...1000).clamping((configuration?.pointSize ?? 17) * growth * 20 / 17).rounded()
        let weight: SymbolWeight = configuration.flatMap { $0.weight == .unspecified ? nil : $0.weight } ?? .regular
        let scale: CGFloat = max(UIScreen.currentScale, 2)
        let context: CGContext? = CGContext.makeImageContext(
            size: CGSize(width: side, height: side), scale: scale, isOpaque: false)
        context?.whileCurrent { SymbolArt.draw(name, side: side, thickness: 0.2 + 0.37 * CGFloat(weight.rawValue)) }
        guard let pixels = context?.makeImage() else { return nil }
        self.init(cgImage: pixels, scale: scale, orientation: .up)
        symbol = Symbol(name: name, configuration: configuration)
    }

    /// Whether the image is a system symbol.
    public var isSymbolImage: Bool { symbol != nil }

    /// A symbol drawn again with other settings; any other image as it is.
    public func withConfiguration(_ configuration: SymbolConfiguration) -> UIImage {
        // The colour of an image that is shown as it is would be lost.
        guard let symbol, renderingMode != .alwaysOriginal else { return self }
        return UIImage(systemName: symbol.name, withConfiguration: configuration)?.withRenderingMode(renderingMode)
            ?? self
    }

    /// A symbol drawn again with its own settings as `configuration` changes them.
    public func applyingSymbolConfiguration(_ configuration: SymbolConfiguration) -> UIImage? {
        withConfiguration(symbol?.configuration?.applying(configuration) ?? configuration)
    }

    /// A symbol for a built-in control.
    package static func glyph(_ name: String, size: CGFloat, weight: SymbolWeight = .semibold) -> UIImage? {
        UIImage(systemName: name, withConfiguration: SymbolConfiguration(pointSize: size, weight: weight))
    }
}
