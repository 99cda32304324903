/// How a layer presents an image that it loads.
public struct LayerImageOptions: Sendable {
    /// Shown until the image arrives, and if it fails.
    public var placeholder: CGImage?
    /// The seconds over which an image that was not in memory fades in.
    public var fadeDuration: Double
    /// The size of the preview, as a share of the full size; see `CALayer.prefersImagePreview`.
    public var previewScale: Double
    /// Does the loading.
    public var pipeline: ImagePipeline

    /// The given options, and the defaults for the rest.
    public init(
        placeholder: CGImage? = nil, fadeDuration: Double = 0.2, previewScale: Double = 0.25,
        pipeline: ImagePipeline = .shared
    ) {
        self.placeholder = placeholder
        self.fadeDuration = fadeDuration
        self.previewScale = previewScale
        self.pipeline = pipeline
    }

    /// The request that a layer makes instead of `request` while it prefers a preview. Prefetch this one during a fast
    /// scroll. A request for the original size has no smaller form.
    public func preview(of request: ImageRequest) -> ImageRequest {
        func smaller(_ side: Int) -> Int {
            previewScale < 1 ? Int(max(Double(min(side, 1 << 30)) * max(previewScale, 0), 1)) : side
        }
        var preview: ImageRequest = request
        switch request.scaling {
        case .original: return request
        case .fit(let width, let height): preview.scaling = .fit(width: smaller(width), height: smaller(height))
        case .fill(let width, let height): preview.scaling = .fill(width: smaller(width), height: smaller(height))
        }
        preview.loadsAnimation = false
        return preview
    }
}
