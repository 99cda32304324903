/// Who is connected to a server, and who is watching them.
final class Roster: Sendable {
    private struct State {
        var lastNumber: Int = 0
        var connections: [Int: Connection] = [:]
        var stages: [Int: ServedStage] = [:]
        var watch: Watch?
        var isClosed: Bool = false
    }

    private let state: Locked<State> = Locked(State())

    var connectionCount: Int { state.withLock { $0.connections.count } }
    /// In the order in which they came.
    var stages: [ServedStage] { state.withLock { $0.stages.sorted { $0.key < $1.key }.map(\.value) } }

    /// Gives the client its number.
    func add(_ connection: Connection) -> Int {
        state.withLock { state in
            if state.isClosed { connection.close() }
            state.lastNumber += 1
            state.connections[state.lastNumber] = connection
            return state.lastNumber
        }
    }

    func remove(_ number: Int) { state.withLock { $0.connections.removeValue(forKey: number) }?.close() }

    func closeAll() {
        state.withLock { state in
            state.isClosed = true
            for connection in state.connections.values { connection.close() }
        }
    }

    func add(_ stage: ServedStage) {
        state.withLock { state in
            state.stages[stage.number] = stage
            state.watch?.include(stage)
        }
    }

    func remove(_ stage: ServedStage) {
        let watch: Watch? = state.withLock { state in
            state.stages[stage.number] = nil
            return state.watch
        }
        watch?.conclude(stage)
    }

    /// Has `watch` told of every stage that is there or comes, until `endWatch()`.
    func begin(_ watch: Watch) throws {
        try state.withLock { state in
            guard state.watch == nil else { throw Dismissal("another profiler is attached") }
            state.watch = watch
        }
        for stage in stages { watch.include(stage) }
    }

    /// Gives the stages that were still being watched.
    func endWatch() -> [ServedStage] {
        state.withLock { state in
            state.watch = nil
            return Array(state.stages.values)
        }
    }
}
