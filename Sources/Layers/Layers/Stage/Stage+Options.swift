extension Stage {
    /// The settings of a stage that rarely need changing.
    public struct Options: Sendable {
        @usableFromInline static var usualCacheByteLimit: Int { RenderSettings.usualCacheByteLimit }

        /// Whether y points up from the bottom left, as on macOS and in documents, instead of down from the top left.
        public var isYUp: Bool
        /// What lies behind the root layer; nil for transparency.
        public var backgroundColor: CGColor?
        /// The most threads that draw one frame; nil for one on each processor. The pixels do not depend on it.
        public var threadCount: Int?
        /// Whether the automatic optimisations are on. They do not change the picture beyond rounding.
        public var optimizes: Bool
        /// The most memory that cached pictures may take, in bytes; 128 MiB by default.
        public var cacheByteLimit: Int
        /// The most memory that the offscreen pictures of one frame may take; nil for 2 GiB. Past it, rendering throws.
        public var offscreenByteLimit: Int?
        /// The most layers that all replicators may make together; nil for a million. Past it, rendering throws.
        public var replicatedLayerLimit: Int?
        /// The most particles in one frame; nil for a million. Past it, rendering throws.
        ///
        /// A stage with a real clock carries on: each emitter keeps this many of its youngest, or 250,000 if it is nil.
        public var particleLimit: Int?
        /// The most pixels that text layers and other layers that draw may have together; nil for 536,870,912. Past it,
        /// rendering throws `DrawingLimitError`.
        public var drawnPixelLimit: Int?
        /// The most pixels in a frame; nil for 536,870,912, which is also the most that it can be.
        public var pixelLimit: Int?
        /// The rate of display links, and of rendering under a real clock; from 1 to 1,000.
        public var framesPerSecond: Double
        /// Where a stage with a real clock runs completion blocks, delegates and display links.
        public var callbackQueue: DispatchQueue
        /// What draws the frames.
        public var backend: RenderBackend
        /// The socket of an `acetate server` that animates and draws the stage; by default, what `ACETATE_SERVER` names.
        ///
        /// A server draws on the CPU, within its own limits.
        public var server: URL? = Self.usualServer
        /// Whether the stage shows another's commits in place of its own.
        package internal(set) var isMirror: Bool = false
        /// The most seconds for which the render thread works on a frame before it fails.
        package var frameTimeLimit: Double?

        private static let usualServer: URL? = ProcessInfo.processInfo.environment["ACETATE_SERVER"]
            .flatMap { $0.isEmpty ? nil : URL(fileURLWithPath: $0) }

        /// The given settings, and the defaults for the rest.
        public init(
            isYUp: Bool = false, backgroundColor: CGColor? = nil, threadCount: Int? = nil, optimizes: Bool = true,
            cacheByteLimit: Int = usualCacheByteLimit, framesPerSecond: Double = 60,
            callbackQueue: DispatchQueue = .main,
            backend: RenderBackend = .cpu
        ) {
            self.isYUp = isYUp
            self.backgroundColor = backgroundColor
            self.threadCount = threadCount
            self.optimizes = optimizes
            self.cacheByteLimit = cacheByteLimit
            self.framesPerSecond = framesPerSecond
            self.callbackQueue = callbackQueue
            self.backend = backend
        }

        var frameRate: Double { framesPerSecond > 1 ? min(framesPerSecond, 1000) : 1 }

        /// The first frame that falls after `time`.
        func frameTime(after time: Double) -> Double { ((time * frameRate).rounded(.down) + 1) / frameRate }
    }

    /// A size that can be rendered.
    struct Geometry: Sendable {
        let size: CGSize
        let scale: CGFloat
        let pixels: IntRect

        init(size: CGSize, scale: CGFloat, pixelLimit: Int?) throws {
            pixels = Box(minX: 0, minY: 0, maxX: size.width * scale, maxY: size.height * scale).touchedPixels
            guard scale > 0, !pixels.isEmpty, Bitmap.canHold(width: pixels.width, height: pixels.height)
            else { throw StageError.unusableSize(size, scale: scale) }
            if let pixelLimit, pixels.area > pixelLimit {
                throw StageError.tooManyPixels(width: pixels.width, height: pixels.height, limit: pixelLimit)
            }
            self.size = size
            self.scale = scale
        }

        /// From the stage's points to pixels that count from the top left.
        func viewTransform(isYUp: Bool) -> CGAffineTransform {
            CGAffineTransform(
                a: scale, b: 0, c: 0, d: isYUp ? -scale : scale, tx: 0, ty: isYUp ? CGFloat(pixels.height) : 0)
        }
    }
}

/// Why a stage could not be made, or could not give a picture.
public enum StageError: Error, Equatable, Sendable, CustomStringConvertible {
    /// The size in pixels is empty or too large.
    case unusableSize(CGSize, scale: CGFloat)
    /// The frame would have more pixels than `Stage.Options.pixelLimit`.
    case tooManyPixels(width: Int, height: Int, limit: Int)
    /// The time is infinite or not a number.
    case unusableTime
    /// The frame was not finished by its deadline.
    case deadlinePassed
    /// A stage with a manual clock has no render thread.
    case needsRealClock

    /// A sentence for the user.
    public var description: String {
        switch self {
        case .unusableSize(let size, let scale):
            "cannot render \(size.width) × \(size.height) points at scale \(scale): each side must have 1 to "
                + "\(Bitmap.largestSide) pixels, with at most \(Bitmap.largestArea) in all"
        case .tooManyPixels(let width, let height, let limit):
            "a frame of \(width)×\(height) has more than \(limit) pixels (the limit 'outputPixels')"
        case .unusableTime: "cannot render at a time that is not a finite number"
        case .deadlinePassed: "the frame was not finished by its deadline"
        case .needsRealClock: "only a stage with a real clock can render on its own thread"
        }
    }
}
