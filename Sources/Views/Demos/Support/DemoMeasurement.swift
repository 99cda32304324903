/// What one variant of a demo costs while its script plays in real time.
package struct DemoMeasurement {
    /// The seconds until the first frame had been drawn.
    package let openingTime: Double
    /// Every frame after the first.
    package let frames: [FrameStatistics]
    /// The most bytes by which the process had grown.
    package let memory: Int
    /// The share of the time for which a picture was missing; nil for a demo that loads none.
    package let blankShare: Double?

    package init(
        of variant: Demo.Variant, in demo: Demo, files: DemoFiles, size: CGSize, scale: CGFloat, options: Stage.Options
    ) throws {
        MemoryPressure.releaseCaches()
        MemoryPressure.returnFreeMemoryToSystem()
        let baseline: Int = ResidentMemory.now
        let start: ContinuousClock.Instant = .now
        let log: Log = Log()
        let run: LiveRun = try LiveRun(variant, files: files, size: size, scale: scale, options: options) { _, stage in
            let frame: FrameStatistics? = stage.recentFrames.last
            let resident: Int = ResidentMemory.now
            log.entries.withLock { entries in if let frame { entries.append((frame, resident)) } }
        }
        openingTime = (.now - start) / .seconds(1)
        run.settle()
        let script: InputScript = demo.script(size)
        var blankTime: Double = 0
        var last: Double = run.stage.time
        let link: CADisplayLink = CADisplayLink { [unowned run] _ in
            let elapsed: Double = run.stage.time - exchange(&last, with: run.stage.time)
            if run.hasBlankCell { blankTime += elapsed }
        }
        link.add(to: run.stage)
        defer { run.stage.perform { link.invalidate() } }
        try run.play(script)
        let entries: [(frame: FrameStatistics, resident: Int)] = log.entries.withLock { $0 }
        frames = entries.dropFirst().map(\.frame)
        memory = max((entries.map(\.resident).max() ?? 0) - baseline, 0)
        blankShare = run.stage.perform { run.controller is any ShowsPlaceholders ? blankTime / script.duration : nil }
    }

    private final class Log: Sendable {
        let entries: Locked<[(frame: FrameStatistics, resident: Int)]> = Locked([])
    }
}
