import AcetateDemos

/// Flings the carousel through every photo by the real clock, and reads each finished frame to see what it shows.
struct CarouselFling {
    private static let screensPerSecond: Double = 5
    private static let framesPerSecond: Double = 60

    let folder: URL
    /// Whether the thumbnails that an earlier run left on disk are kept.
    let isWarm: Bool

    /// - Returns: Whether the targets were met.
    func measure(variant name: String?) throws -> Bool {
        let demo: Demo = .carousel
        guard let variant = demo.variants.first(where: { $0.name == name ?? demo.best.name }) else { return false }
        let files: DemoFiles = DemoFiles(folder: folder, photoFolder: MarkedPhotos.folder(in: folder))
        if !isWarm { files.thumbnails.removeAll() }
        let reader: FrameReader = FrameReader()
        let run: LiveRun = try LiveRun(variant, files: files, size: demo.size) { frame, _ in reader.read(frame) }
        run.settle()
        guard let strip = run.stage.perform({ run.controller.view as? UICollectionView }) else { return false }
        let (cells, travel): ([CGRect], Double) = run.stage.perform {
            run.stage.rootLayer.addSublayer(OffsetMarker(following: strip))
            return (
                (0..<strip.numberOfItems(inSection: 0)).compactMap {
                    strip.layoutAttributesForItem(at: [0, $0])?.frame
                },
                strip.contentSize.width - strip.bounds.width
            )
        }
        // The first photos finish fading in.
        Thread.sleep(forTimeInterval: 0.5)
        reader.log.withLock { $0.cells = cells }

        // Each fling catches the content as the last lets go, so that the speed never drops.
        var script: InputScript = InputScript()
        let stroke: Double = 0.8 * demo.size.width
        for _ in 0..<Int((travel / stroke).rounded(.up)) {
            script.drag(
                from: CGPoint(x: stroke + 100, y: 300), to: CGPoint(x: 100, y: 300),
                duration: stroke / demo.size.width / Self.screensPerSecond)
        }
        let start: Double = run.stage.time
        try run.play(script)
        return report(reader.log.withLock { $0 }, of: variant.name, from: start, lasting: script.duration)
    }

    private func report(_ log: FrameReader.Log, of name: String, from start: Double, lasting duration: Double) -> Bool {
        // A refresh is on time if a frame that had moved on was finished since the refresh before.
        let refreshes: Range<Int> =
            Int(start * Self.framesPerSecond) + 1..<Int((start + duration) * Self.framesPerSecond)
        let served: Set<Int> = Set(log.arrivals.map { Int($0 * Self.framesPerSecond) })
        let onTime: Int = refreshes.count(where: served.contains)
        let share: Double = Double(onTime) / Double(refreshes.count)
        let megabytes: Int = ResidentMemory.peak / 1_000_000
        print(
            """
            \(name), \(isWarm ? "with" : "without") cached thumbnails: \(log.seen.count) photos seen in \(Int(duration)) s
              frames on time: \(onTime) of \(refreshes.count), \(String(format: "%.2f", 100 * share))% (target: 99%)
              wrong pictures: \(log.wrongCount) in \(log.cellCount) cells read (target: 0)
              blank or fading cells: \(log.blankCount)\(isWarm ? " (target: 0)" : "")
              peak memory: \(megabytes) MB (target: under 300)
            """)
        let isComplete: Bool = log.blankCount == 0 && log.seen.count == MarkedPhotos.count
        return share >= 0.99 && log.wrongCount == 0 && megabytes < 300 && (isComplete || !isWarm)
    }
}

/// One pixel at the stage's corner, whose colour is the offset that the same commit gave the carousel.
private final class OffsetMarker: CALayer {
    private weak var strip: UIScrollView?

    convenience init(following strip: UIScrollView) {
        self.init()
        self.strip = strip
        frame = CGRect(x: 0, y: 0, width: 1, height: 1)
        setNeedsLayout()
        CADisplayLink { [weak self] _ in self?.setNeedsLayout() }.add(to: .main, forMode: .common)
    }

    override func layoutSublayers() {
        let offset: Pixel = Pixel(max(strip?.contentOffset.x ?? 0, 0))
        CATransaction.withoutActions { backgroundColor = CGColor(RGBA(pixel: 0xFF00_0000 | offset)) }
    }
}

private final class FrameReader: Sendable {
    struct Log {
        /// Empty until the fling begins.
        var cells: [CGRect] = []
        var arrivals: [Double] = []
        var offset: Int = 0
        var seen: Set<Int> = []
        var cellCount: Int = 0
        var wrongCount: Int = 0
        var blankCount: Int = 0
    }

    let log: Locked<Log> = Locked(Log())

    func read(_ frame: StageFrame) {
        let now: Double = CACurrentMediaTime()
        let picture: Surface = frame.frame.bitmap.surface
        let offset: Int = Int(picture[0, 0] & 0xFF_FFFF)
        log.withLock { log in
            guard !log.cells.isEmpty else { return }
            if exchange(&log.offset, with: offset) != offset { log.arrivals.append(now) }
            for (index, cell) in log.cells.enumerated() {
                let left: Int = max(Int(cell.minX) - offset, 0)
                let right: Int = min(Int(cell.maxX) - offset, picture.bounds.width)
                guard left < right else { continue }
                log.cellCount += 1
                switch MarkedPhotos.number(in: picture, cell: cell, x: (left + right) / 2) {
                case nil: log.blankCount += 1
                case index: log.seen.insert(index)
                default: log.wrongCount += 1
                }
            }
        }
    }
}
