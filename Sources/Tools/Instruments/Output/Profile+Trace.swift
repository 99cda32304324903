extension Profile {
    /// The frames in Chrome's trace format, which Perfetto opens.
    ///
    /// Each frame begins at its time on the stage, or when the one before has ended. Its parts are laid end to end.
    public func trace() throws -> Data {
        var events: [TraceEvent] = TraceEvent.threads.map {
            TraceEvent(name: "thread_name", ph: "M", tid: $0.id, args: .words(["name": $0.name]))
        }
        let hitches: [Int: Hitch] = Dictionary(uniqueKeysWithValues: summary.hitches.map { ($0.frame, $0) })
        // In whole microseconds, so that a part never ends after its frame by rounding.
        var now: Double = 0
        for (number, frame) in frames.enumerated() {
            now = max(now, ((frame.time - frames[0].time) * 1e6).rounded())
            events += frame.counters.map { TraceEvent(name: $0.key, ph: "C", ts: now, args: .numbers($0.value)) }
            let start: Double = now
            let first: Int = events.count
            for part in ProfiledFrame.Times.parts {
                let length: Double = (frame.times[keyPath: part.field] * 1e6).rounded()
                guard length > 0 else { continue }
                events.append(
                    TraceEvent(name: part.name, ph: "X", ts: now, dur: length, tid: part.isCommitSide ? 2 : 3))
                now += length
            }
            let name: String = "frame \(number)" + (hitches[number].map { ", \($0.blame) hitch" } ?? "")
            events.insert(TraceEvent(name: name, ph: "X", ts: start, dur: now - start), at: first)
        }
        return try JSONEncoder.sorting.encode(["traceEvents": events])
    }
}

private struct TraceEvent: Encodable {
    enum Arguments: Encodable {
        case words([String: String])
        case numbers([String: Double])

        func encode(to encoder: any Encoder) throws {
            switch self {
            case .words(let words): try words.encode(to: encoder)
            case .numbers(let numbers): try numbers.encode(to: encoder)
            }
        }
    }

    static let threads: [(id: Int, name: String)] = [(1, "frames"), (2, "app"), (3, "render")]

    // The names are the format's.
    let name: String
    let ph: String
    var ts: Double = 0
    var dur: Double?
    let pid: Int = 1
    var tid: Int = 1
    var args: Arguments?
}

extension ProfiledFrame {
    fileprivate var counters: KeyValuePairs<String, [String: Double]> {
        [
            "layers": ["in tree": layers.inTree, "drawn": layers.drawn].mapValues(Double.init),
            "offscreen passes": ["Acetate": passes.count, "documented": documentedPasses.count].mapValues(Double.init),
            "overdraw": ["layers on a pixel": overdraw], "memory": ["bytes": Double(memory.total)],
        ]
    }
}
