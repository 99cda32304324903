import Foundation
import Synchronization

/// Loads, decodes and shrinks images on background threads, merging equal requests and caching the results.
public final class ImagePipeline: Sendable {
    /// A pipeline's caches and limits.
    public struct Configuration: Sendable {
        static let defaultConcurrentDecodes: Int = min(max(ProcessInfo.processInfo.activeProcessorCount - 1, 1), 8)

        /// Holds decoded images.
        public var memoryCache: ImageMemoryCache
        /// Holds downloads and thumbnails between runs.
        public var diskCache: ImageDiskCache?
        /// By default one core is left for frames.
        public var concurrentDecodes: Int = defaultConcurrentDecodes
        /// How many transfers run at once.
        public var concurrentDownloads: Int = 6
        /// An image whose header declares more pixels than this is refused.
        public var pixelLimit: Int = ImageDecodingOptions.defaultPixelLimit
        /// A longer download is abandoned; 256 MiB by default.
        public var downloadByteLimit: Int = 256 << 20
        /// The bytes of decoded frames that one animation may hold. A larger one is decoded as it plays.
        public var animationBudget: Int = 32 << 20
        /// The seconds for which a server may stay silent. A download also fails once it is twice this far behind
        /// a rate of 1 KiB a second.
        public var timeout: Double = 30
        /// The seconds for which a download stays fresh, if its server does not say.
        public var defaultLifetime: Double = 3600
        /// The seconds for which a 404 or 410 is remembered.
        public var absenceLifetime: Double = 60
        /// A PEM file of authorities to trust, in place of the system's.
        package var trustedCertificates: URL?
        /// Seconds since 1970.
        package var now: @Sendable () -> Double = { Date().timeIntervalSince1970 }

        /// By default nothing is kept on disk.
        public init(memoryCache: ImageMemoryCache = ImageMemoryCache(), diskCache: ImageDiskCache? = nil) {
            self.memoryCache = memoryCache
            self.diskCache = diskCache
        }
    }

    /// The pipeline that layers use by default. Its disk cache is in the user's cache folder.
    public static let shared: ImagePipeline = ImagePipeline(Configuration(diskCache: ImageDiskCache()))

    /// The caches and limits.
    public let configuration: Configuration
    let decodeQueue: WorkQueue
    let downloader: Downloader
    private let jobs: JobTable<ImageKey, LoadedImage> = JobTable()
    private let decodes: Atomic<Int> = Atomic(0)

    /// Makes a pipeline, and starts watching for low memory if nothing has yet.
    public init(_ configuration: Configuration = Configuration()) {
        self.configuration = configuration
        decodeQueue = WorkQueue(width: configuration.concurrentDecodes)
        downloader = Downloader(configuration: configuration)
        MemoryPressure.startWatching()
    }

    /// Holds decoded images.
    public var memoryCache: ImageMemoryCache { configuration.memoryCache }

    /// How many files have been decoded so far, which shows whether the caches are large enough.
    public var decodeCount: Int { decodes.load(ordering: .relaxed) }

    /// The decoded image, or an animation's first frame.
    public func image(for request: ImageRequest) async throws -> CGImage { try await load(request).value.image }

    /// The decoded image at a file or HTTP address.
    public func image(at url: URL, scaling: ImageScaling = .original) async throws -> CGImage {
        try await image(for: ImageRequest(url: url, scaling: scaling))
    }

    /// Starts loading. If the image is in memory, the task has finished, and `completion` has run, when this returns.
    @discardableResult public func load(_ request: ImageRequest, completion: ImageTask.Completion? = nil) -> ImageTask {
        let task: ImageTask = ImageTask(completion: completion)
        let key: ImageKey = ImageKey(request)
        if let cached = memoryCache.value(for: key, position: request.position), cached.isFresh(at: configuration.now())
        {
            task.finish(.success(cached.image))
            return task
        }
        let step: any Step = jobs.join(key, priority: request.priority, completion: task.finish) { job in
            job.run(on: decodeQueue, ImageLoad(pipeline: self, key: key, position: request.position, job: job).start)
        }
        task.follow(step)
        return task
    }

    /// The image if it is in memory. A download that is due for revalidation counts only if `includingStale`.
    public func cachedImage(for request: ImageRequest, includingStale: Bool = false) -> LoadedImage? {
        guard let cached = memoryCache.value(for: ImageKey(request), position: request.position) else { return nil }
        return includingStale || cached.isFresh(at: configuration.now()) ? cached.image : nil
    }

    /// Empties both caches, and forgets which addresses were missing.
    public func removeAll() {
        memoryCache.removeAll()
        configuration.diskCache?.removeAll()
        downloader.forgetAbsences()
    }

    func countDecode() { decodes.add(1, ordering: .relaxed) }
}
