import AcetateExport
import AcetateTestSupport
import Testing

struct SoundAndPartTests {
    private let scratch: ScratchFolder
    private let footage: Footage

    /// Forty frames at 30000/1001, whose sound begins late and beeps 0.3 and 1 s after the first frame.
    init() throws {
        scratch = try ScratchFolder()
        let sources: String =
            MovieFile.counting(rate: "30000/1001") + " -itsoffset 0.2 " + MovieFile.beeps(at: [0.1, 0.8])
        footage = try Footage(contentsOf: MovieFile(making: scratch["footage.mov"], sources + " -crf 4 -c:a aac").url)
    }

    private func export(_ name: String, of clip: Clip? = nil, _ options: ExportOptions) throws -> MovieFile {
        try Stage(root: VideoLayer(footage), size: footage.size).export(
            clip ?? footage.clip, to: scratch[name], options: options)
        return MovieFile(scratch[name])
    }

    @Test(arguments: [ClipFormat.mp4, .webm, .mov]) func threePartsJoinToTheWhole(_ format: ClipFormat) throws {
        let whole: MovieFile = try export("whole.\(format)", ExportOptions(sound: footage.sound))
        let parts: [URL] = try [3, 1, 2].map {
            try export("-part '\($0)'\n.\(format)", ExportOptions(sound: footage.sound, part: ExportPart($0, of: 3)))
                .url
        }
        let joined: MovieFile = MovieFile(scratch["joined.\(format)"])
        try VideoParts(parts).join(to: joined.url)

        let frames: [[Pixel]] = try joined.frames(pixelCount: 32 * 16)
        #expect(frames.map { MovieFile.number(of: $0[0]) } == Array(0..<40))
        #expect(try MovieFile(parts[0]).frames(pixelCount: 32 * 16) == Array(frames[27...]))
        #expect(try joined.times().isNear(whole.times(), within: format == .webm ? 0.0011 : 0))
        let keys: [String] = ["color_space", "color_primaries", "color_transfer", "color_range", "r_frame_rate"]
        let facts: [[String: String]] = try [joined, whole].map { try $0.facts().filter { keys.contains($0.key) } }
        #expect(facts[0] == facts[1])
        // ffmpeg 5.1 puts Opus early by its 6.5 ms of priming.
        #expect(try joined.onsets().isNear([0.3, 1], within: format == .webm ? 0.008 : 0.002))
        let samples: [[Float]] = try [joined, whole].map { try $0.samples() }
        #expect(samples[0].count == samples[1].count && zip(samples[0], samples[1]).allSatisfy { $0 == $1 })
        let length: Double = Double(samples[0].count) / 48_000
        #expect(abs(length - footage.duration) < 0.025)
    }

    @Test func soundRunsByTheStagesTimeAndIsPadded() throws {
        let later: MovieFile = try export(
            "a.mov", of: Clip(start: 0.5, duration: 4, framesPerSecond: 2), ExportOptions(sound: footage.sound))
        #expect(try later.onsets().isNear([0.5], within: 0.002) && later.samples().count == 4 * 48_000)
        for name in ["music.mp3", "music.opus"] {
            var music: Soundtrack = try Soundtrack(
                contentsOf: MovieFile(making: scratch[name], MovieFile.beeps(at: [0.5])).url)
            music.start = 0.25
            #expect(try export("b.mp4", ExportOptions(sound: music)).onsets().isNear([0.75], within: 0.002), "\(name)")
        }
    }

    @Test func noOutputReplacesItsSound() throws {
        let stage: Stage = try Stage(size: footage.size)
        #expect(throws: AtomicFile.Failure.self) {
            try stage.export(footage.clip, to: scratch["footage.mov"], options: ExportOptions(sound: footage.sound))
        }
    }

    @Test func wrongPartsAreRefused() throws {
        let first: URL = try export("1.mp4", ExportOptions(part: ExportPart(1, of: 2))).url
        let second: URL = try export("2.mp4", ExportOptions(part: ExportPart(2, of: 2))).url
        let foreign: URL = try export("f.mp4", ExportOptions(part: ExportPart(2, of: 2, job: "other"))).url
        let worse: URL = try export("w.mp4", ExportOptions(quality: 0.3, part: ExportPart(2, of: 2))).url
        try Data(contentsOf: second).dropLast(5).write(to: scratch["cut.mp4"])
        let cases: [(parts: [URL], cause: String)] = [
            ([first], "part 2 of 2 is missing"), ([first, second, first], "part 1 is repeated"),
            ([first, foreign], "not parts of one video"), ([first, worse], "not parts of one video"),
            ([first, scratch["footage.mov"]], "is not a part"), ([first, scratch["cut.mp4"]], "cut"), ([], "no parts"),
        ]
        for (parts, cause) in cases {
            let error: ExportError? = #expect(throws: ExportError.self) {
                try VideoParts(parts).join(to: scratch["a.mp4"])
            }
            #expect(error?.description.contains(cause) == true && access(scratch["a.mp4"].path, F_OK) != 0)
        }
        #expect(throws: AtomicFile.Failure.self) { try VideoParts([first, second]).join(to: second) }
    }

    @Test func sharesCoverEverythingOnce() {
        for (total, count) in [(0, 3), (2, 5), (10, 3), (500, 7), (64, 64)] {
            let shares: [Range<Int>] = (1...count).compactMap { ExportPart($0, of: count)?.share(of: total) }
            let longest: Int = total / count + 1
            #expect(shares.joined().elementsEqual(0..<total))
            #expect(shares.allSatisfy { $0.count <= longest })
        }
    }
}
