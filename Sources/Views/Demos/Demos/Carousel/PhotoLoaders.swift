/// One way to get a photo from its file into a cell.
protocol PhotoLoader: AnyObject {
    func show(_ url: URL, index: Int, in cell: PhotoCell)
    /// - Parameter speed: In screens a second; negative towards the start.
    func didScroll(_ cells: [PhotoCell], _ visible: Range<Int>, speed: Double)
}

extension PhotoLoader {
    func didScroll(_ cells: [PhotoCell], _ visible: Range<Int>, speed: Double) {}
}

final class BlockingLoader: PhotoLoader {
    func show(_ url: URL, index: Int, in cell: PhotoCell) { cell.photo.contents = try? CGImage.load(contentsOf: url) }
}

final class BackgroundLoader: PhotoLoader {
    private let queue: DispatchQueue = DispatchQueue(label: "acetate.demo.photos")
    private let decodes: Bool

    init(decodes: Bool) { self.decodes = decodes }

    func show(_ url: URL, index: Int, in cell: PhotoCell) {
        let options: ImageDecodingOptions =
            decodes ? ImageDecodingOptions(scaling: cell.photo.imageScaling) : ImageDecodingOptions(timing: .deferred)
        let job: DispatchWorkItem = DispatchWorkItem { [weak cell, weak stage = Stage.current] in
            let image: CGImage? = try? CGImage.load(contentsOf: url, options: options)
            // By now the cell may stand for another photo.
            stage?.perform { if cell?.job?.index == index { cell?.photo.contents = image } }
        }
        cell.job = (index, job)
        queue.async(execute: job)
    }
}

final class TiledLoader: PhotoLoader {
    func show(_ url: URL, index: Int, in cell: PhotoCell) {
        // A reused one would go on showing its last photo until the next was drawn.
        let tile: PhotoTile = PhotoTile()
        let scale: CGFloat = UIScreen.main.scale
        tile.url = url
        tile.frame = cell.bounds
        tile.contentsScale = scale
        tile.tileSize = cell.bounds.size.applying(CGAffineTransform(scaleX: scale, y: scale))
        cell.tile = tile
    }
}

/// A tiled layer with one tile.
final class PhotoTile: CATiledLayer {
    var url: URL?
    private let hasDrawn: Locked<Bool> = Locked(false)

    var isDrawn: Bool { hasDrawn.withLock { $0 } }

    override func draw(in context: CGContext) {
        guard let url, let image = UIImage(contentsOfFile: url.path) else { return }
        let area: CGRect = context.boundingBoxOfClipPath
        let fill: CGFloat = max(area.width / image.size.width, area.height / image.size.height)
        UIGraphicsPushContext(context)
        image.draw(
            in: area.insetBy(
                dx: (area.width - image.size.width * fill) / 2, dy: (area.height - image.size.height * fill) / 2))
        UIGraphicsPopContext()
        hasDrawn.withLock { $0 = true }
    }
}

final class PipelineLoader: PhotoLoader {
    /// In screens a second. Faster than this, nobody sees that a photo is soft.
    private static let blurringSpeed: Double = 1.5

    private let photos: [URL]
    private let options: LayerImageOptions
    private let swaps: Bool
    private var isFast: Bool = false
    private var scaling: ImageScaling = .original
    private lazy var prefetcher: ImagePrefetcher = ImagePrefetcher(pipeline: options.pipeline, itemCount: photos.count)
    {
        [unowned self] index in isFast ? options.preview(of: request(for: index)) : request(for: index)
    }

    init(_ photos: [URL], thumbnails: ImageDiskCache, swaps: Bool) {
        let memory: ImageMemoryCache = ImageMemoryCache(costLimit: 96 << 20, policy: FarthestFromVisible())
        let pipeline: ImagePipeline = ImagePipeline(
            ImagePipeline.Configuration(memoryCache: memory, diskCache: thumbnails))
        self.photos = photos
        self.swaps = swaps
        options = LayerImageOptions(previewScale: 0.5, pipeline: pipeline)
        prefetcher.depth = 8...48
    }

    func show(_ url: URL, index: Int, in cell: PhotoCell) {
        scaling = cell.photo.imageScaling
        cell.photo.prefersImagePreview = isFast
        cell.photo.loadImage(request(for: index), options: options)
    }

    func didScroll(_ cells: [PhotoCell], _ visible: Range<Int>, speed: Double) {
        if swaps, isFast != (abs(speed) > Self.blurringSpeed) {
            isFast.toggle()
            prefetcher.cancelAll()
            for cell in cells { cell.photo.prefersImagePreview = isFast }
        }
        prefetcher.update(visible: visible, velocity: speed * Double(visible.count))
    }

    private func request(for index: Int) -> ImageRequest {
        ImageRequest(url: photos[index], scaling: scaling, position: index)
    }
}
