/// The times and counts of one frame, which every stage keeps at next to no cost.
public struct FrameStatistics: Sendable, Equatable {
    /// The stage's time that the frame shows.
    public let time: CFTimeInterval
    /// The seconds spent in the commits that the frame is the first to show, their layout and display included.
    public let commitTime: Double
    /// The seconds spent sampling animations and finding what changed.
    public let animationTime: Double
    /// The seconds spent deciding what to draw.
    public let planningTime: Double
    /// The seconds spent drawing.
    public let drawingTime: Double
    /// The layers on the stage, with replicators' copies.
    public let layersInTree: Int
    /// The layers that were on screen and under a change.
    public let layersPlanned: Int
    /// The offscreen passes that Acetate made.
    public let offscreenPasses: Int
    /// The pixels of the frame that were drawn again.
    public let redrawnPixels: Int
    /// The pixels that were painted, counting each time, offscreen too.
    public let paintedPixels: Int
    /// How many cached pictures were used.
    public let cacheHits: Int
    /// How many pictures were drawn for the cache.
    public let cacheMisses: Int

    /// The seconds of work in all.
    public var totalTime: Double { commitTime + animationTime + planningTime + drawingTime }

    init(_ record: FrameRecord, time: Double, commitTime: Double) {
        self.time = time
        self.commitTime = commitTime
        animationTime = record.animationTime
        planningTime = record.planningTime
        drawingTime = record.drawingTime
        layersInTree = record.layersInTree
        layersPlanned = record.layersVisited
        redrawnPixels = record.damagedPixels
        paintedPixels = record.paintedPixels
        offscreenPasses = record.offscreenPasses.count
        cacheHits = record.cache.hits
        cacheMisses = record.cache.misses
    }
}

/// For the way from a server to its client.
extension FrameStatistics {
    package var numbers: [Double] {
        [commitTime, animationTime, planningTime, drawingTime]
            + [layersInTree, layersPlanned, offscreenPasses, redrawnPixels, paintedPixels, cacheHits, cacheMisses]
            .map(Double.init)
    }

    init(numbers: [Double], time: Double) {
        var rest: ArraySlice<Double> = numbers[...]
        func seconds() -> Double { rest.popFirst() ?? 0 }
        func count() -> Int { Int(exactly: seconds()) ?? 0 }
        self.time = time
        commitTime = seconds()
        animationTime = seconds()
        planningTime = seconds()
        drawingTime = seconds()
        layersInTree = count()
        layersPlanned = count()
        offscreenPasses = count()
        redrawnPixels = count()
        paintedPixels = count()
        cacheHits = count()
        cacheMisses = count()
    }
}

/// The statistics of the latest frames.
struct FrameHistory {
    private static var capacity: Int { 240 }

    private var frames: [FrameStatistics] = []
    private var oldest: Int = 0

    var inOrder: [FrameStatistics] { Array(frames[oldest...] + frames[..<oldest]) }

    var latest: FrameStatistics? { oldest == 0 ? frames.last : frames[oldest - 1] }

    mutating func append(_ frame: FrameStatistics) {
        guard frames.count == Self.capacity else { return frames.append(frame) }
        frames[oldest] = frame
        oldest = (oldest + 1) % Self.capacity
    }
}
