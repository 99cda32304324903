import AcetateLayers

/// Draws an export's frames in turn, and knows where each differs from the one before.
final class ClipRenderer {
    /// Numbered as in the whole clip.
    let indices: Range<Int>
    let clip: Clip
    let wholeCount: Int
    private let stage: Stage

    init(_ stage: Stage, _ clip: Clip, part: ExportPart?) throws {
        guard stage.clock == .manual else { throw ExportError("an export needs a stage with a manual clock") }
        self.stage = stage
        self.clip = clip
        wholeCount = try clip.frames().count
        indices = part?.share(of: wholeCount) ?? 0..<wholeCount
    }

    func draw(_ index: Int, _ willRender: Stage.FrameObserver) throws -> (picture: Bitmap, changes: [IntRect]) {
        let frame: Clip.Frame = clip.frame(index, of: wholeCount)
        try Stopping.check()
        stage.advance(to: frame.time)
        try stage.perform { try willRender(frame) }
        let drawn: StageFrame = try stage.frame(at: frame.time, for: self)
        // Drawing that is told to stop returns what it has.
        try Stopping.check()
        return (drawn.frame.bitmap, drawn.damage)
    }
}
