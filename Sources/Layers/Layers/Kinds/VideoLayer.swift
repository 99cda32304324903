/// Pictures by time, for a ``VideoLayer``. One layer uses a source, from one thread at a time.
public protocol VideoSource: AnyObject {
    /// In seconds. The picture does not change before zero, or after this.
    var duration: CFTimeInterval { get }

    /// The picture on show at `time`, which may come in any order. The same object means that nothing has changed.
    func image(at time: CFTimeInterval) throws -> CGImage?
}

/// A layer whose contents are the frame of a video at the layer's own time. Apple lacks this.
///
/// `beginTime` delays the video, `timeOffset` seeks, `speed` changes its rate or pauses it, and `duration` with
/// `repeatCount` loops it. The last frame holds after the end. It makes no sound.
open class VideoLayer: CALayer {
    /// A layer with no video, whose frames will fit inside its bounds.
    public override init() {
        super.init()
        state.insert(.followsStage)
        contentsGravity = .resizeAspect
    }

    /// Makes a presentation copy.
    public override init(layer: Any) {
        storedVideo = (layer as? VideoLayer)?.video
        super.init(layer: layer)
    }

    /// Always fails, since layers are not read from archives.
    public required init?(coder: NSCoder) { nil }

    /// Where the frames come from.
    open var video: (any VideoSource)? {
        get { latch.withLock { storedVideo } }
        set {
            latch.replace(with: newValue) { exchange(&storedVideo, with: $0) }
            error = nil
            setNeedsDisplay()
        }
    }

    /// Why the latest frame could not be read. The one before stays on show, and a picture of the stage throws this.
    public private(set) var error: (any Error)? {
        get { latch.withLock { storedError } }
        set { latch.replace(with: newValue) { exchange(&storedError, with: $0) } }
    }

    /// Takes the frames in place of this layer, for contents that are shown elsewhere.
    package final var receiver: ((CGImage?) -> Void)?

    private var storedVideo: (any VideoSource)?
    private var storedError: (any Error)?
    private var shown: CGImage?

    /// Shows the frame for the layer's time. Off a stage, that is for a stage's time of zero.
    open override func display() {
        if !isPresentation { exclusively(showFrame(on:)) }
    }

    private func showFrame(on tree: LayerTree?) {
        // Nobody sees a manual stage between its frames, unless through `render(in:)`.
        if let tree, tree.isCommitting, !tree.hasRealClock, !tree.isPreparingSnapshot { return setNeedsDisplay() }
        let now: Double = tree?.presentationTime ?? 0
        let time: Double = localTime(atStageTime: now)
        do {
            // A commit hides its condition from the app's code, but a decoder must not outstay it.
            let stop: StopCondition = tree?.commitStop ?? StopCondition()
            show(try stop.apply { try video?.image(at: time) })
            error = nil
        } catch {
            self.error = error
            return
        }
        // A real clock wakes the stage for as long as some layer wants to be displayed.
        guard let video, let tree, tree.hasRealClock else { return }
        let timings: [MediaTiming] = timingChain
        let hasEnded: Bool = time >= video.duration && timings.allSatisfy { $0.speed > 0 && !$0.hasDuration }
        if !hasEnded, timings.allSatisfy({ $0.speed != 0 }) { setNeedsDisplay() }
    }

    override func stageWillDisplay(_ tree: LayerTree) { setNeedsDisplay() }

    private func show(_ image: CGImage?) {
        guard image !== shown else { return }
        shown = image
        guard let receiver else { return setDrawnContents(image) }
        if let stage = tree?.stage { stage.withoutActions { receiver(image) } } else { receiver(image) }
    }
}

extension Stage {
    /// Those that are on the stage. Only to be called inside a transaction of it.
    package var videoLayers: [VideoLayer] { tree.stageFollowers.elements.compactMap { $0 as? VideoLayer } }
}
