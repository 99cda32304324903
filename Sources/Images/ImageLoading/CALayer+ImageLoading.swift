import Foundation

extension CALayer {
    /// Gets the outcome of a layer's load, on the layer's own thread. It is not called for a load that is replaced.
    public typealias ImageCompletion = (Result<LoadedImage, any Error>) -> Void

    private static let loaderKey: String = "acetateImageLoader"

    /// Loads a file or an HTTP address in the background, at the size that the layer shows it, and makes it the contents.
    ///
    /// Set the bounds and gravity first. An image that is in memory is set before this returns, and an animated one
    /// plays. Loading another image, or assigning to `contents`, ends the load.
    public func loadImage(
        from url: URL, options: LayerImageOptions = LayerImageOptions(), completion: ImageCompletion? = nil
    ) {
        loadImage(ImageRequest(url: url, scaling: imageScaling), options: options, completion: completion)
    }

    /// Loads a request in the background, at its own size and priority, and makes the image the contents.
    public func loadImage(
        _ request: ImageRequest, options: LayerImageOptions = LayerImageOptions(), completion: ImageCompletion? = nil
    ) {
        imageLoader.load(request, options: options, completion: completion)
    }

    /// Ends any load or animation, and leaves the contents as they are.
    public func cancelImageLoad() { existingImageLoader?.stop() }

    /// Blocks until the image that is loading has become the contents, with no fade. It is for rendering off screen.
    public func waitForImage() throws { try existingImageLoader?.wait() }

    /// Set this while the layer moves fast, and clear it at rest. Meanwhile loads make do with a small version, unless
    /// the full one is in memory; afterwards the full one replaces it.
    public var prefersImagePreview: Bool {
        get { existingImageLoader?.prefersPreview ?? false }
        set { imageLoader.prefersPreview = newValue }
    }

    /// The smallest decoding that looks sharp under the layer's bounds, gravity and scale.
    public var imageScaling: ImageScaling {
        let scale: CGFloat = max(contentsScale, (enclosingStage ?? Stage.current)?.scale ?? 1)
        let width: CGFloat = (bounds.width * scale / contentsRect.width).rounded(.up)
        let height: CGFloat = (bounds.height * scale / contentsRect.height).rounded(.up)
        // Other gravities, and a stretchable centre, take their geometry from the image's own size.
        guard (1...1e6).contains(width), (1...1e6).contains(height),
            contentsCenter == CGRect(x: 0, y: 0, width: 1, height: 1)
        else { return .original }
        return switch contentsGravity {
        case .resizeAspect: .fit(width: Int(width), height: Int(height))
        case .resize, .resizeAspectFill: .fill(width: Int(width), height: Int(height))
        default: .original
        }
    }

    /// A copy of a layer has the original's keys, but not its loader.
    private var existingImageLoader: LayerImageLoader? {
        (value(forKey: Self.loaderKey) as? LayerImageLoader).flatMap { $0.layer === self ? $0 : nil }
    }

    private var imageLoader: LayerImageLoader {
        if let existingImageLoader { return existingImageLoader }
        let loader: LayerImageLoader = LayerImageLoader(layer: self)
        setValue(loader, forKey: Self.loaderKey)
        return loader
    }
}
