/// A picture that is drawn once and used many times. Here it is a bitmap, at the scale of the context that it is for.
public final class CGLayer: HashedByIdentity {
    /// In the units of that context.
    public let size: CGSize
    /// Draws into the layer.
    public let context: CGContext?

    /// A clear layer; nil if the size is empty or too large.
    public init?(_ context: CGContext?, size: CGSize, auxiliaryInfo: CFDictionary?) {
        let matrix: CGAffineTransform = context?.ctm ?? .identity
        let scale: CGFloat = max(hypot(matrix.a, matrix.b), 1)
        guard let width = Int(exactly: (size.width * scale).rounded(.up)),
            let height = Int(exactly: (size.height * scale).rounded(.up)),
            let own = CGContext(
                data: nil, width: width, height: height, bitsPerComponent: 8, bytesPerRow: 0,
                space: CGColorSpaceCreateDeviceRGB(), bitmapInfo: CGImageAlphaInfo.premultipliedLast.rawValue)
        else { return nil }
        own.scaleBy(x: CGFloat(width) / size.width, y: CGFloat(height) / size.height)
        self.size = size
        self.context = own
    }
}

extension CGContext {
    /// Draws a layer, scaled to fill a rectangle.
    public func draw(_ layer: CGLayer, in rect: CGRect) {
        if let image = layer.context?.makeImage() { draw(image, in: rect) }
    }

    /// Draws a layer at its own size.
    public func draw(_ layer: CGLayer, at point: CGPoint) { draw(layer, in: CGRect(origin: point, size: layer.size)) }
}
