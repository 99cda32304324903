/// Says what one record of a recording holds. Each process that writes to the file numbers its own stages and pictures.
package struct RecordLabel: Sendable {
    package enum Subject: Sendable {
        /// A stage begins, or its description changes.
        case stage(number: Int, StageDescription)
        /// The record's body is a `RecordedCommit`.
        case commit(stage: Int, time: Double)
        /// The program drew a frame, which showed so many of the stage's commits.
        case frame(stage: Int, time: Double, commitCount: Int, AppTimes)
        /// The record's body is the picture's content.
        case picture(PictureHeader)
    }

    /// Chosen at random.
    package var process: Int
    package var subject: Subject

    package init(process: Int, _ subject: Subject) {
        self.process = process
        self.subject = subject
    }

    package var bytes: [UInt8] { encoded }

    package init(bytes: [UInt8]) throws(WireError) { self = try .decoded(from: bytes) }
}

/// A commit, with what the app's thread did since the record before.
package struct RecordedCommit: Sendable {
    package var packet: CommitPacket
    package var note: CommitNote?
    package var times: AppTimes

    package init(_ packet: CommitPacket, note: CommitNote?, times: AppTimes) {
        self.packet = packet
        self.note = note
        self.times = times
    }

    package var bytes: [UInt8] { encoded }

    package init(bytes: [UInt8]) throws(WireError) { self = try .decoded(from: bytes) }
}

extension RecordLabel: Wired {
    static var blank: RecordLabel { RecordLabel(process: 0, .commit(stage: 0, time: 0)) }

    mutating func pass(over wire: Wire) {
        wire.pass(&process)
        if wire.isReading { return readSubject(from: wire) }
        switch subject {
        case .stage(let number, let description): wire.write(0, number, description)
        case .commit(let stage, let time): wire.write(1, stage, time)
        case .frame(let stage, let time, let commitCount, let times): wire.write(2, stage, time, commitCount, times)
        case .picture(let header): wire.write(3, header)
        }
    }

    private mutating func readSubject(from wire: Wire) {
        func time() -> Double {
            var time: Double = 0
            wire.pass(&time, within: .clockTimes)
            return time
        }
        switch wire.next() as UInt8 {
        case 0: subject = .stage(number: wire.next(), wire.next())
        case 1: subject = .commit(stage: wire.next(), time: time())
        case 2: subject = .frame(stage: wire.next(), time: time(), commitCount: wire.next(), wire.next())
        case 3: subject = .picture(wire.next())
        case let tag: wire.fail("there is no record of kind \(tag)")
        }
    }
}

extension RecordedCommit: Wired {
    static var blank: RecordedCommit { RecordedCommit(CommitPacket(), note: nil, times: AppTimes()) }

    mutating func pass(over wire: Wire) {
        wire.pass(&packet)
        wire.pass(&note)
        wire.pass(&times)
    }
}
