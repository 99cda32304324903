/// A stretch of a stage's time, cut into frames.
public struct Clip: Equatable, Sendable {
    /// One frame of an export, just before it is drawn.
    public struct Frame: Sendable {
        /// From 0.
        public let index: Int
        /// How many frames the clip has, in all its parts.
        public let count: Int
        /// The stage's time that the frame shows.
        public let time: Double
    }

    /// The frame rates that an export accepts.
    public static let frameRates: ClosedRange<Double> = 0.01...1_000

    /// The time of the first frame.
    public var start: Double
    /// The length in seconds. The end itself is not shown, so that a loop has no repeated frame.
    public var duration: Double
    /// Frames a second. A quotient such as `30000.0 / 1001` is written as exactly that fraction.
    public var framesPerSecond: Double

    /// A clip of one frame or more.
    public init(start: Double = 0, duration: Double, framesPerSecond: Double = 60) {
        self.start = start
        self.duration = duration
        self.framesPerSecond = framesPerSecond
    }

    static func check(framesPerSecond: Double) throws {
        guard frameRates.contains(framesPerSecond) else {
            throw ExportError("\(framesPerSecond) frames a second is outside \(frameRates)")
        }
    }

    package func frames() throws -> some Collection<Frame> {
        try Self.check(framesPerSecond: framesPerSecond)
        guard start.isFinite, duration > 0, let whole = Int32(exactly: (duration * framesPerSecond).rounded()) else {
            throw ExportError("a clip cannot start at \(start) and last \(duration) seconds")
        }
        let count: Int = max(Int(whole), 1)
        return (0..<count).lazy.map { frame($0, of: count) }
    }

    func frame(_ index: Int, of count: Int) -> Frame {
        Frame(index: index, count: count, time: start + Double(index) / framesPerSecond)
    }
}
