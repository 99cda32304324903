import Foundation

/// The steps from a request that missed the memory cache to its pixels: the thumbnail on disk, then the original on
/// disk, then the source. Every method runs on a decoding thread, and returns nil if it has started a download.
struct ImageLoad: Sendable {
    /// A thumbnail is worth its room on disk if it has at most this share of the original's pixels, and this many.
    private static let thumbnailShare: Int = 4
    private static let largestThumbnail: Int = 1 << 20

    let pipeline: ImagePipeline
    let key: ImageKey
    let position: Int?
    let job: Job<LoadedImage>

    private var configuration: ImagePipeline.Configuration { pipeline.configuration }
    private var disk: ImageDiskCache? { configuration.diskCache }

    func start() throws -> LoadedImage? {
        // An equal job may have finished since the request looked.
        let cached: ImageMemoryCache.Value? = pipeline.memoryCache.value(for: key)
        if let cached, cached.isFresh(at: configuration.now()) { return cached.image }
        switch key.original.source {
        case .data(let data):
            return try decode(Bytes(data), record: nil)
        case .url(let url) where url.isFileURL:
            return try thumbnail(record: nil)
                ?? decode(ImageError.naming(url.path) { try Bytes(contentsOf: url) }, record: nil)
        case .url:
            let known: HTTPRecord? = [cached?.record, disk?.record(of: key.original)].compactMap { $0 }.max {
                $0.expiry < $1.expiry
            }
            guard let known, known.expiry > configuration.now() else { return download(unless: known) }
            return try local(known) ?? download(unless: nil)
        }
    }

    private func download(unless known: HTTPRecord?) -> LoadedImage? {
        job.proceed { priority in
            pipeline.downloader.fetch(key.original, unless: known, priority: priority) { result in
                job.run(on: pipeline.decodeQueue) { try finishDownload(result, known: known) }
            }
        }
        return nil
    }

    private func finishDownload(_ result: Result<Downloader.Download, any Error>, known: HTTPRecord?) throws
        -> LoadedImage?
    {
        // Without a network, an old picture is better than none.
        if case .failure(let error as ImageError) = result, error.kind == .network, let known, known.mayBeUsedStale,
            let image = try local(known)
        {
            return image
        }
        let answer: Downloader.Download = try result.get()
        guard let body = answer.body else { return try local(answer.record) ?? download(unless: nil) }
        do {
            let image: LoadedImage = try decode(body, record: answer.record)
            if answer.record.mayBeStored { disk?.store(body, of: key.original, record: answer.record) }
            return image
        } catch {
            if !(error is CancellationError) { pipeline.downloader.discardBody(of: key.original) }
            throw error
        }
    }

    /// The image, if the content that `record` describes is in a cache in any form.
    private func local(_ record: HTTPRecord) throws -> LoadedImage? {
        if let cached = pipeline.memoryCache.value(for: key), cached.record?.version == record.version {
            return keep(cached.image, record: record)
        }
        return try thumbnail(record: record)
            ?? disk?.body(of: key.original, record: record).map { try decode($0, record: record) }
    }

    private func thumbnail(record: HTTPRecord?) -> LoadedImage? {
        guard key.scaling != .original, let bitmap = disk?.thumbnail(for: key, record: record) else { return nil }
        let image: CGImage = CGImage(bitmap: bitmap, hasAlphaChannel: !bitmap.isOpaque)
        return keep(LoadedImage(image: image, animation: nil), record: record)
    }

    private func decode(_ bytes: Bytes, record: HTTPRecord?) throws -> LoadedImage {
        pipeline.countDecode()
        let file: ImageFile = try ImageFile(bytes: bytes, name: key.original.name)
        var options: ImageDecodingOptions = ImageDecodingOptions(
            scaling: key.scaling, pixelLimit: configuration.pixelLimit)
        // No caller waits on this thread, and abandoned work would get round `concurrentDecodes`.
        options.mayAbandonWork = false
        let cancellation: StopCondition = StopCondition { [job] in job.isOver }
        if file.properties.isAnimated, key.loadsAnimation {
            let animation: AnimatedImage = try cancellation.apply {
                try AnimatedImage(file, options: options, budget: configuration.animationBudget)
            }
            return keep(LoadedImage(image: animation.firstFrame, animation: animation), record: record)
        }
        let image: CGImage = try cancellation.apply { try file.image(options: options) }
        let area: Int = image.width * image.height
        let full: ImageSize = file.properties.size
        if key.original.url != nil, record?.mayBeStored != false, let bitmap = image.bitmap,
            area <= min(full.width * full.height / Self.thumbnailShare, Self.largestThumbnail)
        {
            disk?.store(thumbnail: bitmap, for: key, record: record)
        }
        return keep(LoadedImage(image: image, animation: nil), record: record)
    }

    private func keep(_ image: LoadedImage, record: HTTPRecord?) -> LoadedImage {
        if record?.mayBeStored != false {
            pipeline.memoryCache.insert(
                ImageMemoryCache.Value(image: image, record: record), for: key, position: position)
        }
        return image
    }
}
