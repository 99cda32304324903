import AcetateExport
import AcetateTestSupport
import Testing

struct VideoCommandTests {
    private let scratch: ScratchFolder

    /// Half-clear red over the lower half, twice the size of the footage.
    init() throws {
        scratch = try ScratchFolder()
        let caml: String = """
            <caml><CALayer bounds="0 0 64 32" position="32 16"><sublayers>
            <CALayer name="bar" bounds="0 0 64 16" position="32 8" backgroundColor="1 0 0" opacity="0.5"/>
            </sublayers></CALayer></caml>
            """
        try Data(caml.utf8).write(to: scratch["bar.caml"])
    }

    /// A word that starts with @ is a file in the scratch folder.
    private func run(_ line: String, onTerminal: Bool = false) -> CommandResult {
        let words: [String] = line.split(separator: " ").map {
            $0.hasPrefix("@") ? scratch[String($0.dropFirst())].path : String($0)
        }
        return CommandResult(words, onTerminal: onTerminal)
    }

    private func makeFootage() throws {
        _ = try MovieFile(
            making: scratch["talk.mp4"], "\(MovieFile.counting(rate: "24000/1001")) \(MovieFile.beeps(at: [1])) -crf 4")
    }

    @Test func footageGivesItsSizeRateLengthAndSound() throws {
        try makeFootage()
        #expect(run("render @bar.caml --over @talk.mp4 --quality 100 -o @a.mp4").errors == "")
        let movie: MovieFile = MovieFile(scratch["a.mp4"])
        let facts: [String: String] = try movie.facts()
        #expect([facts["width"], facts["height"], facts["r_frame_rate"]] == ["32", "16", "24000/1001"])
        let frames: [[Pixel]] = try movie.frames(pixelCount: 32 * 16)
        #expect(frames.map { MovieFile.number(of: $0[0]) } == Array(0..<40))
        // Frame 20 is level 133.
        #expect(PixelDifference.levels(frames[20][14 * 32], 0xFFC2_4242) <= 5)
        #expect(try movie.onsets().isNear([1], within: 0.002))
        #expect(run("render @bar.caml --over @talk.mp4 -o @talk.mp4").errors.contains("overwrite the input"))
    }

    @Test func optionsOverrideTheFootage() throws {
        try makeFootage()
        _ = try MovieFile(making: scratch["music.wav"], MovieFile.beeps(at: [0.7]))
        #expect(
            run("render @bar.caml --over @talk.mp4 --audio @music.wav --time 0.5 --fps 6 --size 64x32 -o @a.mov").status
                == 0)
        let movie: MovieFile = MovieFile(scratch["a.mov"])
        #expect(
            try movie.frames(pixelCount: 64 * 32).map { MovieFile.number(of: $0[0]) } == [12, 16, 20, 24, 28, 32, 36])
        #expect(try movie.onsets().isNear([0.2], within: 0.002))
        #expect(run("render @bar.caml --over @talk.mp4 --no-audio --duration 0.1 -o @a.mov").status == 0)
        #expect(try movie.facts(of: "a").isEmpty)
    }

    @Test func partsFromTheCommandJoinUnlessTheirSettingsDiffer() throws {
        for line in [
            "1/2 -o @1.mp4", "2/2 -o @2.mp4 --threads 1", "2/2 -o @blue.mp4 --set bar.backgroundColor=#0000ff",
        ] {
            #expect(run("render @bar.caml --duration 0.1 --part \(line)").status == 0)
        }
        #expect(run("join @2.mp4 @1.mp4 -o @whole.mp4").errors == "")
        #expect(try MovieFile(scratch["whole.mp4"]).times().count == 6)
        #expect(run("join @1.mp4 @blue.mp4 -o @whole.mp4").errors.contains("not parts of one video"))
        #expect(run("render @bar.caml --duration 0.1 --part 2/2 -o @f%d.png").status == 0)
        #expect((0..<6).filter { access(scratch["f\($0).png"].path, F_OK) == 0 } == [3, 4, 5])
    }

    @Test func alphaAndAnimationAreAskedFor() throws {
        for (name, flag, alpha) in [("opaque.webm", "", 255), ("clear.webm", "--alpha", 128)] {
            #expect(run("render @bar.caml --duration 0.02 -o @\(name) \(flag)").status == 0)
            #expect(abs(Int(try MovieFile(scratch[name]).frames(pixelCount: 64 * 32)[0][28 * 64].alpha) - alpha) <= 2)
        }
        for (options, count) in [
            ("a.apng", 1), ("a.webp", 1), ("b.apng --duration 0.1", 6), ("b.webp --duration 0.1", 6),
        ] {
            #expect(run("render @bar.caml -o @\(options)").status == 0)
            #expect(try ImageFile(contentsOf: scratch[String(options.prefix(6))]).properties.frameCount == count)
        }
    }

    @Test func rawFramesGoToAPipeButNotATerminal() {
        let piped: CommandResult = run("render @bar.caml --duration 0.05 -o -")
        #expect(piped.outputBytes.count == 3 * 64 * 32 * 4 && Array(piped.outputBytes.suffix(4)) == [255, 0, 0, 128])
        let refused: CommandResult = run("render @bar.caml -o -", onTerminal: true)
        #expect(refused.status == 2 && refused.outputBytes.isEmpty && refused.errors.contains("terminal"))
    }

    @Test(arguments: [
        ("-o @a.mp4 --alpha", "cannot keep alpha"), ("-o @a.gif --audio @x.wav", "cannot hold sound"),
        ("-o @a.gif --part 1/2", "cannot be joined"), ("-o @a.png --part 1/2", "holds one picture"),
        ("-o @a.mp4 --part 0/2", "counted from 1"), ("-o @a.mp4 --fps 30/0", "--fps needs"),
        ("-o @a.mp4 --part 1/9 --duration 0.1", "6 frames cannot be cut into 9"),
    ])
    func optionsThatCannotWorkAreRefused(_ options: String, _ message: String) {
        #expect(run("render @bar.caml \(options)").errors.contains(message))
    }
}
