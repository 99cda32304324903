import Foundation

/// One layer's load, and the animation that may follow it.
///
/// Background threads never touch the layer. While there is anything to wait for, a display link looks at the task once
/// a frame, so results arrive on the layer's thread and by its stage's clock, and a replaced task is never looked at.
final class LayerImageLoader {
    private struct Load {
        let request: ImageRequest
        let options: LayerImageOptions
        var completion: CALayer.ImageCompletion?
        var task: ImageTask?
        var taskIsPreview: Bool = false
        var hasFullImage: Bool = false
        var failure: (any Error)?
    }

    private static let fadeKey: String = kCATransition

    private(set) weak var layer: CALayer?
    private var load: Load?
    private var player: AnimationPlayer?
    private var link: CADisplayLink?
    private weak var linkStage: Stage?
    /// The layer's count of assignments to its contents, after the last of ours.
    private var generation: UInt32 = 0
    /// Whether the contents are some version of the picture that is loading.
    private var showsPicture: Bool = false
    private var hasFaded: Bool = false

    init(layer: CALayer) { self.layer = layer }

    deinit { load?.task?.cancel() }

    var prefersPreview: Bool = false {
        didSet { if prefersPreview != oldValue, ownsContents, load?.hasFullImage == false { begin() } }
    }

    private var ownsContents: Bool { layer?.contentsGeneration == generation }

    func load(_ request: ImageRequest, options: LayerImageOptions, completion: CALayer.ImageCompletion?) {
        let keepsPicture: Bool = showsPicture && ownsContents && load?.request.hasSameOriginal(as: request) == true
        load = Load(request: request, options: options, completion: completion, task: load?.task)
        if !keepsPicture {
            // A fade under way still shows the earlier picture.
            if hasFaded { layer?.removeAnimation(forKey: Self.fadeKey) }
            let pipeline: ImagePipeline = options.pipeline
            let standIn: LoadedImage? =
                pipeline.cachedImage(for: request, includingStale: true)
                ?? pipeline.cachedImage(for: options.preview(of: request), includingStale: true)
            player = nil
            hasFaded = false
            showsPicture = standIn != nil
            setContents(standIn?.image ?? options.placeholder)
        }
        begin()
    }

    func stop() {
        load?.task?.cancel()
        load = nil
        player = nil
        updateLink()
    }

    func wait() throws {
        guard ownsContents else { return stop() }
        _ = try? load?.task?.wait()
        collect(fading: false)
        if let failure = load?.failure { throw failure }
    }

    private func begin() {
        guard let current = load else { return }
        let pipeline: ImagePipeline = current.options.pipeline
        let preview: ImageRequest = current.options.preview(of: current.request)
        let usesPreview: Bool =
            prefersPreview && preview != current.request && pipeline.cachedImage(for: current.request) == nil
        load?.task = pipeline.load(usesPreview ? preview : current.request)
        load?.taskIsPreview = usesPreview
        // Only now, so that a download that both want is not started again.
        current.task?.cancel()
        collect(fading: false)
    }

    /// Shows the task's result, if there is one yet.
    private func collect(fading: Bool) {
        guard let current = load, let result = current.task?.result else { return updateLink() }
        load?.task = nil
        switch result {
        case .failure(let error):
            load?.failure = error
        case .success(let loaded):
            load?.failure = nil
            if fading, !showsPicture { fade(over: current.options.fadeDuration) }
            if player == nil || player?.animation !== loaded.animation {
                setContents(loaded.image)
                player = loaded.animation.map(AnimationPlayer.init)
            }
            showsPicture = true
            load?.hasFullImage = !current.taskIsPreview
        }
        updateLink()
        guard !current.taskIsPreview || (try? result.get()) == nil else { return }
        load?.completion = nil
        current.completion?(result)
    }

    private func frame(at time: Double) {
        guard ownsContents else { return stop() }
        if load?.task != nil { collect(fading: true) }
        // Under a manual clock nobody is watching, and the frames must not depend on the decoder's speed.
        if let image = player?.advance(to: time, waiting: linkStage?.clock == .manual) { setContents(image) }
        guard player?.isFinished == true else { return }
        player = nil
        updateLink()
    }

    private func setContents(_ image: CGImage?) {
        guard let layer else { return }
        // The default action would cross-fade from whatever the layer showed before.
        let wereDisabled: Bool = CATransaction.disableActions()
        CATransaction.setDisableActions(true)
        layer.removeAnimation(forKey: "contents")
        layer.contents = image
        CATransaction.setDisableActions(wereDisabled)
        generation = layer.contentsGeneration
    }

    private func fade(over duration: Double) {
        guard duration > 0 else { return }
        let transition: CATransition = CATransition()
        transition.duration = duration
        layer?.add(transition, forKey: Self.fadeKey)
        hasFaded = true
    }

    private func updateLink() {
        let isNeeded: Bool = load?.task != nil || player != nil
        let stage: Stage? = layer?.enclosingStage ?? Stage.current
        guard isNeeded != (link != nil) || stage !== linkStage else { return }
        link?.invalidate()
        link = nil
        linkStage = stage
        guard isNeeded else { return }
        link = CADisplayLink { [weak self] link in
            guard let self else { return link.invalidate() }
            frame(at: link.timestamp)
        }
        if let stage { link?.add(to: stage) } else { link?.add(to: .current, forMode: .common) }
    }
}
