/// Which frame of a cell's contents a particle shows. The first is `contentsRect`, and the rest follow it in rows.
struct SpriteSheet {
    private enum Mode: String {
        case loop, pingPong
        /// Loops, from a frame of each particle's own.
        case random
    }

    private let mode: Mode
    private let count: Int
    private let columns: Int
    private let rate: Double

    /// Nil if the cell shows only its first frame.
    init?(_ cell: EmitterCellValues) {
        guard cell.contentsFrameCount > 1, let mode = cell.contentsFrameMode.flatMap(Mode.init) else { return nil }
        self.mode = mode
        count = min(cell.contentsFrameCount, Int(Int32.max))
        columns = max(cell.contentsFramesPerRow, 1)
        rate = cell.contentsFramesPerSecond
    }

    /// The frame's column and row.
    ///
    /// - Parameter chance: From -0.5 up to 0.5.
    func place(at age: Float, chance: Float) -> SIMD2<Int> {
        let start: Int = mode == .random ? Int(Double(chance + 0.5) * Double(count)) : 0
        let played: Int = Int(exactly: (Double(age) * rate).rounded(.down)) ?? 0
        let period: Int = mode == .pingPong ? 2 * (count - 1) : count
        let step: Int = (played % period + period + start) % period
        let frame: Int = step < count ? step : period - step
        return SIMD2(frame % columns, frame / columns)
    }
}

extension EmitterCellValues {
    /// Whether `contentsFrameMode` is one that particles obey.
    package var hasKnownFrameMode: Bool {
        contentsFrameCount <= 1 || (contentsFrameMode ?? "single") == "single" || SpriteSheet(self) != nil
    }
}
