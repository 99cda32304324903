/// Plays one stage of a recording on a stage with a manual clock, which can be asked for any time in any order.
package final class Replay: CommitFeed {
    /// What the command line may change.
    package struct Options {
        package var stage: Stage.Options = Stage.Options()
        /// Nil for the stage's own.
        package var scale: Double?
        /// Whether every frame has the largest size that the stage ever had, as those of a video must.
        package var keepsOneSize: Bool = false
        /// For pictures and layers together.
        package var memoryLimit: Int = 8 << 30

        package init() {}
    }

    let recorded: RecordedStage
    private let recording: RecordingIndex
    private let options: Options
    private let sortedFrames: [RecordedStage.Moment]
    private unowned let stage: Stage
    private let mirror: StageMirror
    private var pictures: RecordedPictures
    /// Takes the place of whatever time is asked for.
    private var pinned: RecordedStage.Moment?

    /// The stage holds the replay.
    package static func makeStage(_ place: Int, of recording: RecordingIndex, options: Options = Options()) throws
        -> Stage
    {
        try make(place, of: recording, options: options).stage
    }

    static func make(_ place: Int, of recording: RecordingIndex, options: Options) throws -> (stage: Stage, Replay) {
        let recorded: RecordedStage = recording.stages[place]
        var description: StageDescription = recorded.description
        description.scale = options.scale ?? description.scale
        if options.keepsOneSize {
            description.size.width = recorded.descriptions.map(\.size.width).max() ?? 0
            description.size.height = recorded.descriptions.map(\.size.height).max() ?? 0
        }
        var given: Stage.Options = options.stage
        given.cacheByteLimit = options.memoryLimit / 8
        let stage: Stage
        do { stage = try StageMirror.makeStage(description, clock: .manual, options: given) } catch let error
            as StageError
        {
            throw RecordingError(recording.name, error)
        }
        stage.rootLayer.source = DocumentSource(file: recording.name, line: 0, attachment: recording)
        return (stage, Replay(recorded, of: recording, on: stage, options: options))
    }

    private init(_ recorded: RecordedStage, of recording: RecordingIndex, on stage: Stage, options: Options) {
        self.recorded = recorded
        self.recording = recording
        self.stage = stage
        self.options = options
        sortedFrames = recorded.frames.sorted { $0.time < $1.time }
        pictures = RecordedPictures(
            of: recorded.process, in: recording, account: MemoryAccount(limit: options.memoryLimit))
        mirror = StageMirror(on: stage, account: pictures.account)
        mirror.follow(self)
    }

    var places: [LayerID: Int] { mirror.places }

    package func prepareFrame(at time: Double) throws -> Double {
        let moment: RecordedStage.Moment = pinned ?? recorded.moment(at: time, among: sortedFrames)
        if moment.commitCount < mirror.commitCount {
            pictures = RecordedPictures(
                of: recorded.process, in: recording, account: MemoryAccount(limit: options.memoryLimit))
            try mirror.restart(account: pictures.account)
        }
        for entry in recorded.commits[mirror.commitCount..<moment.commitCount] {
            try Stopping.check()
            do { try apply(entry) } catch let error as WireError {
                throw RecordingError(recording.name, at: entry.record.offset, error)
            }
        }
        try adopt(recorded.descriptions[moment.description])
        mirror.post(nil, times: moment.appTimes)
        pictures.discardOldPixels()
        return moment.time
    }

    func draw(_ moment: RecordedStage.Moment) throws {
        pinned = moment
        defer { pinned = nil }
        _ = try stage.frame(at: moment.time - recorded.origin)
    }

    private func apply(_ entry: RecordedStage.Entry) throws {
        let commit: RecordedCommit = try RecordedCommit(bytes: recording.reader.body(of: entry.record))
        let images: [CGImage?] = try commit.packet.pictures.map(pictures.image)
        try adopt(recorded.descriptions[entry.moment.description])
        mirror.post(commit.note, times: commit.times)
        try mirror.apply(CommitMessage(bytes: commit.packet.bytes, attachments: images))
        guard mirror.commitCount == entry.moment.commitCount else { throw WireError("it holds no commit") }
    }

    private func adopt(_ description: StageDescription) throws {
        let scale: Double = options.scale ?? description.scale
        guard !options.keepsOneSize, description.size != stage.size || scale != stage.scale else { return }
        do { try stage.resize(to: description.size, scale: scale) } catch {
            throw RecordingError(recording.name, error)
        }
    }
}
