/// The profile of one client, while somebody watches.
struct ClientProfile {
    private let stage: Stage
    private let pictureInterval: Double?
    private var profiler: Profiler
    private var noteBytesLeft: Int

    /// It starts at once from the mirror's outline, since a client that is blocked or stopped will not describe its layers.
    init(of stage: Stage, mirror: StageMirror, _ request: WatchRequest, noteByteLimit: Int) {
        self.stage = stage
        pictureInterval = request.order.wantsPage ? request.seconds / 6 : nil
        profiler = Profiler(stage, pictureInterval: pictureInterval, startingWith: mirror.outline)
        noteBytesLeft = noteByteLimit
    }

    /// Notes past the limit are ignored, so newer layers go unnamed.
    mutating func add(_ note: CommitNote?, times: AppTimes, byteCount: Int, to mirror: StageMirror) {
        noteBytesLeft -= byteCount
        guard noteBytesLeft >= 0 else { return }
        guard let note, note.isWholeTree else { return mirror.post(note, times: times) }
        profiler = Profiler(stage, pictureInterval: pictureInterval, startingWith: note)
    }

    func finish(places: [LayerID: Int]) -> Profile {
        profiler.profile(places: places, framesPerSecond: stage.options.framesPerSecond)
    }
}
