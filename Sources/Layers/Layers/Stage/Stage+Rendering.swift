import Synchronization

/// One finished picture of a stage.
public struct StageFrame: Sendable {
    package let frame: Frame
    /// The stage's time that the picture shows.
    public let time: CFTimeInterval
    /// Where it differs from the last frame that its recipient was given.
    package let damage: [IntRect]

    /// The picture. Holding on to it is safe, but makes the stage draw into other memory.
    public var image: CGImage { CGImage(bitmap: frame.bitmap) }

    /// Where the picture differs from the one before, in pixels from the top left.
    public var changedRects: [CGRect] { damage.map { Box($0).cgRect } }
}

extension Stage {
    /// Commits, and draws the stage as it is at `time`, or now.
    ///
    /// A manual clock is first advanced to `time`, which may be in the past. Tiled layers are waited for.
    public func image(at time: CFTimeInterval? = nil) throws -> CGImage { CGImage(bitmap: try frame(at: time).bitmap) }

    /// As `image(at:)`, but the drawing takes place on the pool of workers that all stages share.
    ///
    /// The app's own layout, drawing and callbacks still run on the caller's thread, before it is suspended. None of them
    /// is cut short, but no more are begun once the deadline has passed.
    ///
    /// - Throws: `CancellationError` if the task is cancelled, and `StageError.deadlinePassed` at `deadline`.
    public nonisolated(nonsending) func render(
        at time: CFTimeInterval? = nil, deadline: ContinuousClock.Instant? = nil
    ) async throws -> CGImage {
        try Task.checkCancellation()
        // A frame that a real clock's own thread draws meanwhile must have its text.
        let leavesText: Bool = clock == .manual
        let time: Double = try StopCondition(deadline: deadline) { Task.isCancelled }.apply {
            if leavesText { tree.handle.threadThatLeavesText.store(pthread_self(), ordering: .relaxed) }
            defer { tree.handle.threadThatLeavesText.store(0, ordering: .relaxed) }
            return try prepareFrame(at: time)
        }
        try Task.checkCancellation()
        let request: RenderRequest = RenderRequest(deadline: deadline)
        let stop: StopCondition = StopCondition { request.isSettled }
        WorkerPool.shared.async { [self] in
            guard !request.isSettled else { return }
            if leavesText { tree.takeTurn { commit { tree.commitText(until: stop) } } }
            request.settle(Result { try stop.apply { try draw(at: time, for: request).image } })
        }
        return try await request.result
    }

    /// Draws on a thread of the stage's own from now on, and calls `onFrame` there with each frame that differs.
    ///
    /// Committed animations go on while the app's thread is busy, and a still stage uses no processor time. The
    /// handlers must not touch layers outside `perform(_:)`. They replace any that were given before.
    ///
    /// - Throws: `StageError.needsRealClock` if the clock is manual.
    public func startRendering(
        onFrame: @escaping @Sendable (StageFrame) -> Void, onError: @escaping @Sendable (any Error) -> Void = { _ in }
    ) throws {
        guard clock == .real else { throw StageError.needsRealClock }
        perform {}
        router.startRendering { result in
            do { onFrame(try result.get()) } catch { onError(error) }
        }
    }

    /// Ends the render thread without waiting for it, so a frame that is being handed over may still arrive.
    public func stopRendering() { router.stopRendering() }

    /// Changes the size in points, and the scale if one is given. A root layer that filled the stage still does.
    public func resize(to newSize: CGSize, scale newScale: CGFloat? = nil) throws {
        let new: Geometry = try Geometry(size: newSize, scale: newScale ?? scale, pixelLimit: options.pixelLimit)
        perform {
            let old: Geometry = geometry.withLock { exchange(&$0, with: new) }
            renderer.change(RenderSettings(new, options, clock: clock))
            router.redescribe {
                $0.size = new.size
                $0.scale = new.scale
            }
            rootLayer.setNeedsLayout()
            guard rootLayer.frame == CGRect(origin: .zero, size: old.size) else { return }
            withoutActions { rootLayer.frame = CGRect(origin: .zero, size: newSize) }
        }
    }

    /// The work of `image(at:)`. The damage is relative to the last frame that was drawn for anyone.
    package func frame(at time: CFTimeInterval? = nil, shouldStop: (@Sendable () -> Bool)? = nil) throws -> Frame {
        if let shouldStop { return try StopCondition(shouldStop: shouldStop).apply { try frame(at: time) } }
        return try draw(at: prepareFrame(at: time), for: self).frame
    }

    /// The same, with damage that is relative to the last frame that `recipient` was given.
    package func frame(at time: CFTimeInterval, for recipient: AnyObject) throws -> StageFrame {
        try draw(at: prepareFrame(at: time), for: recipient)
    }

    /// When the committed picture next changes by itself; nil if it never does, or if a server draws it.
    package func nextChange(after time: CFTimeInterval) -> CFTimeInterval? { renderer.nextChange(after: time) }

    private func draw(at time: Double, for recipient: AnyObject) throws -> StageFrame {
        do {
            return try router.draw(at: time, for: recipient)
        } catch let error as ServerError where error.mayPass {
            try router.link?.reconnect()
            perform { commit() }
            return try router.draw(at: time, for: recipient)
        }
    }

    /// Brings the scene up to date, and gives the time at which to draw it.
    private func prepareFrame(at requested: Double?) throws -> Double {
        guard requested?.isFinite ?? true else { throw StageError.unusableTime }
        advance(to: requested ?? time)
        return try perform {
            tree.isPreparingSnapshot = true
            defer { tree.isPreparingSnapshot = false }
            commit()
            if let error = videoLayers.compactMap(\.error).first { throw error }
            return try feed?.prepareFrame(at: requested ?? time) ?? requested ?? time
        }
    }
}

extension RenderSettings {
    init(_ geometry: Stage.Geometry, _ options: Stage.Options, clock: Stage.Clock) {
        self.init(width: geometry.pixels.width, height: geometry.pixels.height)
        viewTransform = geometry.viewTransform(isYUp: options.isYUp)
        threadCount = max(options.threadCount ?? WorkerPool.shared.width, 1)
        optimizes = options.optimizes
        cacheByteLimit = options.cacheByteLimit
        adoptLimits(of: options)
        // Particles are sorted by 32-bit indices.
        let particles: Int? = options.particleLimit.map { min(max($0, 0), Int(Int32.max)) }
        particleLimit =
            clock == .manual ? .inAll(particles ?? 1_000_000) : particles.map { .eachEmitter($0) } ?? particleLimit
        background = options.backgroundColor?.rgba.pixel ?? 0
    }

    mutating func adoptLimits(of options: Stage.Options) {
        offscreenByteLimit = options.offscreenByteLimit ?? offscreenByteLimit
        replicatedLayerLimit = options.replicatedLayerLimit ?? replicatedLayerLimit
    }
}
