/// Decides which frame of an animated image shows when. It never decodes on the caller's thread: if the decoder falls
/// behind, the animation slows and everything else keeps its rate.
struct AnimationPlayer {
    /// After a longer stall, in seconds, the animation resumes instead of racing to catch up.
    private static let longestCatchUp: Double = 0.25

    let animation: AnimatedImage
    private let stream: FrameStream
    private var nextFrameTime: Double?

    init(_ animation: AnimatedImage) {
        self.animation = animation
        stream = FrameStream(animation)
    }

    var isFinished: Bool { stream.isFinished }

    /// The frame to show from `time`, if it is a new one. The animation starts at the first call.
    mutating func advance(to time: Double, waiting: Bool) -> CGImage? {
        var due: Double = nextFrameTime ?? time
        if time - due > Self.longestCatchUp { due = time }
        var image: CGImage?
        while due <= time + 1e-6, let frame = stream.next(waiting: waiting) {
            image = frame.image
            due += frame.duration
            nextFrameTime = due
        }
        return image
    }
}
