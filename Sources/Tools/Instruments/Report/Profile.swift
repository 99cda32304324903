/// What a stage did over some frames, and what could be done better.
///
/// It keeps two things apart: what Acetate did and measured, and what Apple documents as costly on an iPhone. It holds
/// no iPhone timings.
public struct Profile: Sendable {
    /// The frames' size in pixels.
    public let size: ImageSize
    /// In the order in which they were drawn. The first is drawn whole.
    public let frames: [ProfiledFrame]
    /// The costliest first.
    public let findings: [Finding]
    /// The 2,000 costliest layers, those that findings name, and the ancestors of both. Siblings are in order.
    public let layers: [ProfiledLayer]
    /// The states and transitions that the frames belong to, in order; empty unless several were profiled.
    public let parts: [Part]
    /// The seconds that a frame may take without being late.
    public internal(set) var frameInterval: Double
    let pictures: [FramePicture]
    /// The views that laid out, the costliest first.
    public internal(set) var layoutCosts: [LayoutCost] = []

    /// The frames taken together.
    public var summary: Summary { Summary(of: self) }

    /// Those after the first, unless that is all there is.
    var steadyFrames: ArraySlice<ProfiledFrame> { frames.dropFirst(frames.count > 1 ? 1 : 0) }
}

extension Profile {
    /// A run of frames that show one state, or one transition.
    public struct Part: Sendable, Encodable {
        /// A state's name, or two with `→` between them.
        public let name: String
        /// A place in `Profile.frames`.
        public let firstFrame: Int
        /// The first part has the whole clip, and the others a few frames each.
        public let frameCount: Int
    }

    /// The times of the frames after the first, in seconds.
    public struct Summary: Sendable, Encodable {
        /// How many frames a second the machine could draw, committing and rendering in turn.
        public let framesPerSecond: Double
        /// The mean of each part.
        public let mean: ProfiledFrame.Times
        /// Half of the frames took no longer.
        public let median: Double
        /// The 95th percentile.
        public let percentile95: Double
        /// The 99th percentile.
        public let percentile99: Double
        /// The longest.
        public let slowest: Double
        /// The frames that would have been late.
        public let hitches: [Hitch]
        /// The milliseconds of lateness in each second.
        public let hitchRatio: Double

        init(of profile: Profile) {
            let frames: ArraySlice<ProfiledFrame> = profile.steadyFrames
            let totals: Percentiles = Percentiles(frames.map(\.times.total))
            let count: Double = Double(max(frames.count, 1))
            mean = frames.reduce(ProfiledFrame.Times()) { $0.combined(with: $1.times) { $0 + $1 / count } }
            framesPerSecond = mean.total > 0 ? 1 / mean.total : 0
            median = totals.median
            percentile95 = totals[0.95]
            percentile99 = totals[0.99]
            slowest = totals.largest
            hitches = frames.indices.compactMap { Hitch(frame: $0, frames[$0].times, interval: profile.frameInterval) }
            hitchRatio = 1_000 * hitches.reduce(0) { $0 + $1.lateness } / (count * profile.frameInterval)
        }
    }

    /// A late frame. Committing and rendering run side by side, so each may take one interval.
    public struct Hitch: Sendable, Encodable {
        /// The thread that was too slow.
        public enum Blame: String, Sendable, Encodable {
            /// The app's.
            case commit
            /// The render thread.
            case render
        }

        /// Its place in `Profile.frames`.
        public let frame: Int
        /// The side that took longer.
        public let blame: Blame
        /// In seconds, which are a whole number of intervals.
        public let lateness: Double

        init?(frame: Int, _ times: ProfiledFrame.Times, interval: Double) {
            let missed: [Double] = [times.commitSide, times.renderSide].map { max(($0 / interval).rounded(.up) - 1, 0) }
            self.frame = frame
            lateness = (missed[0] + missed[1]) * interval
            blame = times.commitSide > times.renderSide ? .commit : .render
            guard lateness > 0 else { return nil }
        }
    }
}
