extension UIImage {
    /// At the screen's scale, unless another is given.
    package static func drawn(
        _ size: CGSize, scale: CGFloat? = nil, isOpaque: Bool = false, by draw: (CGContext) -> Void
    )
        -> UIImage
    {
        let format: UIGraphicsImageRendererFormat = .default()
        format.scale = scale ?? format.scale
        format.opaque = isOpaque
        return UIGraphicsImageRenderer(size: size, format: format).image { draw($0.cgContext) }
    }
}

extension CGContext {
    func preserving(_ draw: () -> Void) {
        saveGState()
        draw()
        restoreGState()
    }

    /// Fills the clip with a vertical gradient.
    func fillDownwards(_ colors: [UIColor], from top: CGFloat, to bottom: CGFloat) {
        guard let gradient = CGGradient(colorsSpace: nil, colors: colors.map(\.cgColor), locations: nil) else { return }
        drawLinearGradient(
            gradient, start: CGPoint(x: 0, y: top), end: CGPoint(x: 0, y: bottom),
            options: [.drawsBeforeStartLocation, .drawsAfterEndLocation])
    }
}

extension UIColor {
    convenience init(rgb: Int, alpha: CGFloat = 1) {
        self.init(
            red: CGFloat(rgb >> 16) / 255, green: CGFloat(rgb >> 8 & 255) / 255, blue: CGFloat(rgb & 255) / 255,
            alpha: alpha)
    }

    /// Both must be RGB colours.
    func mixed(with other: UIColor, _ share: CGFloat) -> UIColor {
        let parts: [CGFloat] = zip(cgColor.components ?? [], other.cgColor.components ?? []).map {
            $0 + ($1 - $0) * share
        }
        return parts.count == 4 ? UIColor(red: parts[0], green: parts[1], blue: parts[2], alpha: parts[3]) : self
    }
}

extension CGSize {
    /// The point at shares of the width and the height.
    func point(_ x: CGFloat, _ y: CGFloat) -> CGPoint { CGPoint(x: width * x, y: height * y) }
}
