/// Makes images from drawing code, on any thread.
open class UIGraphicsImageRenderer: NSObject {
    /// The settings that the renderer was made with.
    public let format: UIGraphicsImageRendererFormat

    /// A renderer whose images show `bounds` of the drawing's coordinates.
    public init(bounds: CGRect, format: UIGraphicsImageRendererFormat) {
        self.format = UIGraphicsImageRendererFormat()
        self.format.scale = format.scale
        self.format.opaque = format.opaque
        self.format.bounds = bounds
        self.format.preferredRange = format.preferredRange
    }

    /// A renderer in the default format, whose images show `bounds` of the drawing's coordinates.
    public convenience init(bounds: CGRect) { self.init(bounds: bounds, format: .default()) }

    /// A renderer of images of `size` points.
    public convenience init(size: CGSize, format: UIGraphicsImageRendererFormat = .default()) {
        self.init(bounds: CGRect(origin: .zero, size: size), format: format)
    }

    /// Runs `actions` with a fresh context, in which y points down. An empty or oversized area gives an empty image.
    open func image(actions: (UIGraphicsImageRendererContext) -> Void) -> UIImage {
        let scale: CGFloat = format.scale > 0 ? format.scale : UIScreen.currentScale
        guard let context = CGContext.makeImageContext(size: format.bounds.size, scale: scale, isOpaque: format.opaque)
        else { return UIImage() }
        context.translateBy(x: -format.bounds.minX, y: -format.bounds.minY)
        let wrapper: UIGraphicsImageRendererContext = UIGraphicsImageRendererContext(context, format, scale: scale)
        context.whileCurrent { actions(wrapper) }
        return wrapper.currentImage
    }

    /// The drawing as a PNG file's contents.
    open func pngData(actions: (UIGraphicsImageRendererContext) -> Void) -> Data {
        image(actions: actions).pngData() ?? Data()
    }

    /// The drawing as a JPEG file's contents.
    open func jpegData(withCompressionQuality quality: CGFloat, actions: (UIGraphicsImageRendererContext) -> Void)
        -> Data
    {
        image(actions: actions).jpegData(compressionQuality: quality) ?? Data()
    }
}

/// The settings of an image renderer.
open class UIGraphicsImageRendererFormat: NSObject {
    /// The colours that an image can hold. Each of these gives 8-bit sRGB; there is no extended range.
    public enum Range: Int, Sendable {
        case unspecified = -1
        case automatic = 0
        case standard = 2
    }

    /// The colours that the image is to hold.
    open var preferredRange: Range = .automatic
    /// The pixels to a point; by default, the screen's.
    open var scale: CGFloat = UIScreen.currentScale
    /// Whether the image starts black instead of transparent.
    open var opaque: Bool = false
    /// The area of the renderer that holds this format.
    open fileprivate(set) var bounds: CGRect = .zero

    /// A format at the scale of `traitCollection`.
    public convenience init(for traitCollection: UITraitCollection) {
        self.init()
        if traitCollection.displayScale > 0 { scale = traitCollection.displayScale }
    }

    /// A transparent format at the screen's scale.
    open class func `default`() -> UIGraphicsImageRendererFormat { UIGraphicsImageRendererFormat() }

    /// The same as `default()`.
    open class func preferred() -> UIGraphicsImageRendererFormat { UIGraphicsImageRendererFormat() }
}

/// The context of one drawing by an image renderer.
public final class UIGraphicsImageRendererContext: NSObject {
    /// The Core Graphics context, which is also the current one.
    public let cgContext: CGContext
    /// The renderer's settings.
    public let format: UIGraphicsImageRendererFormat
    private let scale: CGFloat

    fileprivate init(_ context: CGContext, _ format: UIGraphicsImageRendererFormat, scale: CGFloat) {
        cgContext = context
        self.format = format
        self.scale = scale
    }

    /// What has been drawn so far.
    public var currentImage: UIImage {
        cgContext.makeImage().map { UIImage(cgImage: $0, scale: scale, orientation: .up) } ?? UIImage()
    }

    /// Fills `rect` with the fill colour. By default that replaces the pixels, alpha included.
    public func fill(_ rect: CGRect, blendMode: CGBlendMode = .copy) {
        cgContext.whileCurrent { UIRectFillUsingBlendMode(rect, blendMode) }
    }

    /// Draws a line one point wide just inside `rect`.
    public func stroke(_ rect: CGRect) { cgContext.stroke(rect.insetBy(dx: 0.5, dy: 0.5), width: 1) }

    /// Narrows the clip to `rect`.
    public func clip(to rect: CGRect) { cgContext.clip(to: rect) }
}
