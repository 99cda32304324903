/// A picture with a scale, and with rules for turning, stretching and tinting it. Any thread may use one.
open class UIImage: NSObject, @unchecked Sendable {
    /// How the pixels must be turned to stand upright.
    public enum Orientation: Int, Sendable {
        case up, down, left, right, upMirrored, downMirrored, leftMirrored, rightMirrored
    }

    /// How the part between the caps fills a larger area.
    public enum ResizingMode: Int, Sendable {
        case tile, stretch
    }

    /// Whether a view shows the image's colours, or its own tint colour through the image's alpha.
    public enum RenderingMode: Int, Sendable {
        case automatic, alwaysOriginal, alwaysTemplate
    }

    /// The pixels as they are stored; nil for an empty image.
    public let cgImage: CGImage?
    /// The pixels to a point.
    public let scale: CGFloat
    /// How the pixels must be turned to stand upright.
    public let imageOrientation: Orientation
    /// The margins that keep their size when the image is resized.
    public private(set) var capInsets: UIEdgeInsets = .zero
    /// How the part between the caps fills a larger area.
    public private(set) var resizingMode: ResizingMode = .stretch
    /// Whether views tint the image.
    public private(set) var renderingMode: RenderingMode = .automatic
    /// A name by which tests find the image.
    open var accessibilityIdentifier: String?
    /// Set for a system symbol.
    final var symbol: Symbol?

    /// An empty image.
    public override init() {
        cgImage = nil
        scale = 1
        imageOrientation = .up
    }

    /// Wraps pixels.
    public init(cgImage: CGImage, scale: CGFloat, orientation: Orientation) {
        self.cgImage = cgImage
        self.scale = scale > 0 && scale.isFinite ? scale : 1
        imageOrientation = orientation
    }

    /// Wraps upright pixels, at scale 1.
    public convenience init(cgImage: CGImage) { self.init(cgImage: cgImage, scale: 1, orientation: .up) }

    /// Reads a file's contents. The pixels are decoded when they are first shown, or by `preparingForDisplay()`.
    public convenience init?(data: Data, scale: CGFloat) { self.init(file: try? ImageFile(data: data), scale: scale) }

    /// Reads a file's contents at scale 1. The pixels are decoded when they are first shown.
    public convenience init?(data: Data) { self.init(data: data, scale: 1) }

    /// Reads an image file. A name that ends in `@2x` or `@3x` gives the scale.
    public convenience init?(contentsOfFile path: String) {
        let url: URL = URL(filePath: path)
        let stem: String = url.deletingPathExtension().lastPathComponent
        self.init(
            file: try? ImageFile(contentsOf: url), scale: stem.hasSuffix("@2x") ? 2 : stem.hasSuffix("@3x") ? 3 : 1)
    }

    /// The decoded and cached image from `ImageAssets.main`, in the variant for the screen's scale.
    public convenience init?(named name: String) { self.init(named: name, in: nil, compatibleWith: nil) }

    /// A named image from the asset catalogues or resources of `bundle`, in the variant for the scale of `traitCollection`.
    public convenience init?(named name: String, in bundle: Bundle?, compatibleWith traitCollection: UITraitCollection?)
    {
        let traits: UITraitCollection = traitCollection ?? .current
        let scale: CGFloat = traits.displayScale > 0 ? traits.displayScale : UIScreen.currentScale
        if let found = AssetCatalog.of(bundle).image(
            named: name, scale: scale, isDark: traits.userInterfaceStyle == .dark)
        {
            self.init(cgImage: found.image, scale: found.scale, orientation: .up)
            if found.isTemplate { renderingMode = .alwaysTemplate }
            return
        }
        let assets: ImageAssets? = bundle.map {
            ImageAssets(folders: [$0.resourceURL ?? $0.bundleURL], cache: ImageAssets.main.cache)
        }
        guard let asset = try? (assets ?? .main).asset(named: name, scale: scale) else { return nil }
        self.init(cgImage: asset.image, scale: asset.scale, orientation: .up)
    }

    private convenience init?(file: ImageFile?, scale: CGFloat) {
        var options: ImageDecodingOptions = ImageDecodingOptions(timing: .deferred)
        options.appliesOrientation = false
        guard let file, let image = try? file.image(options: options) else { return nil }
        self.init(cgImage: image, scale: scale, orientation: Orientation(file.properties.orientation))
    }

    /// The upright size, in points.
    open var size: CGSize {
        let width: CGFloat = CGFloat(cgImage?.width ?? 0)
        let height: CGFloat = CGFloat(cgImage?.height ?? 0)
        return imageOrientation.exif.swapsAxes
            ? CGSize(width: height / scale, height: width / scale)
            : CGSize(width: width / scale, height: height / scale)
    }

    /// An image whose margins keep their size while the rest is tiled.
    open func resizableImage(withCapInsets capInsets: UIEdgeInsets) -> UIImage {
        resizableImage(withCapInsets: capInsets, resizingMode: .tile)
    }

    /// An image whose margins keep their size while the rest is tiled or stretched.
    open func resizableImage(withCapInsets capInsets: UIEdgeInsets, resizingMode: ResizingMode) -> UIImage {
        let image: UIImage = variant()
        image.capInsets = capInsets
        image.resizingMode = resizingMode
        return image
    }

    /// The image with another rendering mode.
    open func withRenderingMode(_ renderingMode: RenderingMode) -> UIImage {
        let image: UIImage = variant()
        image.renderingMode = renderingMode
        return image
    }

    /// An image of `color` with this one's alpha.
    open func withTintColor(_ color: UIColor) -> UIImage {
        guard let cgImage else { return self }
        let area: CGRect = CGRect(x: 0, y: 0, width: cgImage.width, height: cgImage.height)
        let context: CGContext? = CGContext.makeImageContext(size: area.size, scale: 1, isOpaque: false)
        context?.whileCurrent {
            UIImage(cgImage: cgImage).draw(in: area)
            color.setFill()
            UIRectFillUsingBlendMode(area, .sourceIn)
        }
        return variant(pixels: context?.makeImage())
    }

    /// An image of `color` with this one's alpha, and with another rendering mode.
    open func withTintColor(_ color: UIColor, renderingMode: RenderingMode) -> UIImage {
        withTintColor(color).withRenderingMode(renderingMode)
    }

    /// The image with its pixels decoded, so that showing it does not wait. Nil if they cannot be.
    open func preparingForDisplay() -> UIImage? { cgImage?.bitmap.map { variant(pixels: CGImage(bitmap: $0)) } }

    /// A decoded copy at scale 1 that fits within `size` pixels.
    open func preparingThumbnail(of size: CGSize) -> UIImage? {
        guard (1...1e6).contains(size.width), (1...1e6).contains(size.height) else { return nil }
        let scaling: ImageScaling = .fit(width: Int(size.width), height: Int(size.height))
        return (try? uprightPixels?.resized(scaling)).flatMap { UIImage(cgImage: $0).preparingForDisplay() }
    }

    /// The upright image as a PNG file's contents.
    open func pngData() -> Data? { try? uprightPixels?.encoded(as: .png) }

    /// The upright image as a JPEG file's contents, at a quality from 0 to 1.
    open func jpegData(compressionQuality: CGFloat) -> Data? {
        try? uprightPixels?.encoded(as: .jpeg, options: ImageEncodingOptions(quality: compressionQuality.native))
    }

    /// Draws the image at its own size in the current context, with its top left at `point`.
    open func draw(at point: CGPoint) { draw(in: CGRect(origin: point, size: size)) }

    /// Draws the image over `rect` of the current context, upright where y points down.
    open func draw(in rect: CGRect) {
        if let context = UIGraphicsGetCurrentContext() { drawSlices(over: rect.standardized, in: context) }
    }

    /// Draws the image at its own size in the current context, with a blend mode and an opacity from 0 to 1.
    open func draw(at point: CGPoint, blendMode: CGBlendMode, alpha: CGFloat) {
        blending(blendMode, alpha: alpha) { draw(at: point) }
    }

    /// Draws the image over `rect` of the current context, with a blend mode and an opacity from 0 to 1.
    open func draw(in rect: CGRect, blendMode: CGBlendMode, alpha: CGFloat) {
        blending(blendMode, alpha: alpha) { draw(in: rect) }
    }

    /// Tiles `rect` of the current context with the image, from the origin of its coordinates.
    open func drawAsPattern(in rect: CGRect) {
        guard let pixels = uprightPixels else { return }
        UIGraphicsGetCurrentContext()?.drawUpright(pixels, in: CGRect(origin: .zero, size: size), tiledOver: rect)
    }

    var uprightPixels: CGImage? {
        guard imageOrientation != .up else { return cgImage }
        return (try? cgImage?.bitmap?.oriented(imageOrientation.exif)).map(CGImage.init(bitmap:))
    }

    private func variant(pixels: CGImage? = nil) -> UIImage {
        let image: UIImage =
            (pixels ?? cgImage).map { UIImage(cgImage: $0, scale: scale, orientation: imageOrientation) } ?? UIImage()
        image.capInsets = capInsets
        image.resizingMode = resizingMode
        image.renderingMode = renderingMode
        image.symbol = symbol
        return image
    }
}

extension UIImage.Orientation {
    private static let exifByRawValue: [CGImagePropertyOrientation] = [
        .up, .down, .left, .right, .upMirrored, .downMirrored, .leftMirrored, .rightMirrored,
    ]

    fileprivate init(_ exif: CGImagePropertyOrientation) {
        self = Self.exifByRawValue.firstIndex(of: exif).flatMap(Self.init(rawValue:)) ?? .up
    }

    fileprivate var exif: CGImagePropertyOrientation { Self.exifByRawValue[rawValue] }
}
