/// One pass over a recording, which sorts its records by stage.
struct RecordScan {
    private let reader: RecordReader
    /// Where the records that are known to be sound end.
    private(set) var offset: Int = RecordFormat.preamble.count
    private(set) var stages: [RecordedStage] = []
    private(set) var pictures: [RecordingIndex.Key: RecordReader.Record] = [:]
    private var places: [RecordingIndex.Key: Int] = [:]

    init(_ reader: RecordReader) { self.reader = reader }

    /// What came before a failure is kept.
    mutating func readToEnd() throws {
        while offset < reader.length {
            try Stopping.check()
            let record: RecordReader.Record = try reader.record(at: offset)
            try add(record)
            offset = record.end
        }
    }

    private mutating func add(_ record: RecordReader.Record) throws(WireError) {
        func key(_ number: Int) -> RecordingIndex.Key {
            RecordingIndex.Key(process: record.label.process, number: number)
        }
        func place(_ number: Int) throws(WireError) -> Int {
            guard let place = places[key(number)] else { throw WireError("it names a stage that it has not described") }
            return place
        }
        switch record.label.subject {
        case .picture(let header): pictures[key(header.number)] = record
        case .stage(let number, let description):
            if let place = places[key(number)] { return stages[place].descriptions.append(description) }
            places[key(number)] = stages.count
            stages.append(RecordedStage(process: record.label.process, description))
        case .commit(let stage, let time):
            // A machine that lost power may have kept the file's length, but not its last bytes.
            _ = try reader.body(of: record)
            stages[try place(stage)].addCommit(record, time: time)
        case .frame(let stage, let time, let commitCount, let times):
            try stages[try place(stage)].addFrame(at: time, commitCount: commitCount, times: times)
        }
    }
}
