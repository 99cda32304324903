/// A demo on a stage with a real clock and a render thread, as in a window, but shown to nobody.
package final class LiveRun: @unchecked Sendable {
    package let stage: Stage
    package let controller: UIViewController
    private let failure: Locked<(any Error)?> = Locked(nil)

    /// Returns once the first frame has been drawn.
    ///
    /// - Parameter onFrame: Is called on the render thread.
    package init(
        _ variant: Demo.Variant, files: DemoFiles, size: CGSize, scale: CGFloat = 1,
        options given: Stage.Options = Stage.Options(), onFrame: @escaping @Sendable (StageFrame, Stage) -> Void
    ) throws {
        var options: Stage.Options = given
        options.callbackQueue = DispatchQueue(label: "acetate.demo")
        let stage: Stage = try Stage(size: size, scale: scale, clock: .real, options: options)
        self.stage = stage
        controller = try stage.show(variant, files: files)
        let hasDrawn: DispatchSemaphore = DispatchSemaphore(value: 0)
        try stage.startRendering { [weak stage] frame in
            if let stage { onFrame(frame, stage) }
            hasDrawn.signal()
        } onError: { [weak self] error in
            self?.failure.withLock { $0 = error }
            hasDrawn.signal()
        }
        hasDrawn.wait()
    }

    deinit { stage.stopRendering() }

    package var hasBlankCell: Bool { stage.perform { (controller as? any ShowsPlaceholders)?.hasBlankCell ?? false } }

    /// Waits for the first pictures, for a few seconds at most.
    package func settle() {
        for _ in 0..<300 where hasBlankCell { Thread.sleep(forTimeInterval: 0.01) }
    }

    /// Plays `script` in real time, and stops drawing at its end.
    package func play(_ script: InputScript) throws {
        stage.perform { stage.start(script) }
        Thread.sleep(forTimeInterval: script.duration)
        stage.options.callbackQueue.sync { stage.stopRendering() }
        if let error = failure.withLock({ $0 }) { throw error }
    }
}
