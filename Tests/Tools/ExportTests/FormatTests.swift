import AcetateTestSupport
import AcetateVideoKernels
import Testing

@testable import AcetateExport

struct FormatTests {
    private let scratch: ScratchFolder
    private let stage: Stage
    private let clip: Clip = Clip(duration: 0.2, framesPerSecond: 30_000 / 1_001)

    /// A half-clear orange square at the left, and a white disc that moves at the right, on nothing.
    init() throws {
        scratch = try ScratchFolder()
        stage = try Stage(size: CGSize(width: 64, height: 32))
        let square: CALayer = CALayer()
        square.frame = CGRect(x: 0, y: 0, width: 16, height: 16)
        square.backgroundColor = CGColor(srgbRed: 1, green: 0.6, blue: 0.2, alpha: 0.5)
        let disc: CALayer = CALayer()
        disc.frame = CGRect(x: 30, y: 5.3, width: 20, height: 20)
        disc.cornerRadius = 10
        disc.backgroundColor = .white
        let move: CABasicAnimation = CABasicAnimation(keyPath: "position.x")
        move.toValue = 47
        move.duration = 1
        move.isRemovedOnCompletion = false
        disc.add(move, forKey: nil)
        stage.rootLayer.sublayers = [square, disc]
    }

    private func expectStraightAlpha(in frames: [[Pixel]], within levels: Int) throws {
        #expect(frames.count == 6)
        for (index, frame) in frames.enumerated() {
            let drawn: Bitmap = try stage.image(at: Double(index) / clip.framesPerSecond).requiredBitmap()
            #expect(PixelDifference.levels(frame[6 * 64 + 6], 0x80FF_9933) <= max(levels, 1))
            #expect(frame[28 * 64 + 4].alpha <= min(levels, 1))
            let alphaErrors: [Int] = zip(frame, drawn.pixels).map { abs(Int($0.alpha) - Int($1.alpha)) }
            #expect(alphaErrors.reduce(0, +) <= levels * frame.count / 8)
            // The disc's soft edge is as white as its middle.
            let edge: [Pixel] = frame.indices.filter { $0 % 64 > 26 && (20...235).contains(frame[$0].alpha) }.map {
                frame[$0]
            }
            #expect(edge.count > 20 && edge.allSatisfy { PixelDifference.levels($0 | 0xFF00_0000, .max) <= 2 * levels })
        }
    }

    @Test(arguments: [(ClipFormat.mov, 2), (.webm, 6), (.apng, 0)])
    func alphaIsStraightWithNoFringe(_ format: ClipFormat, _ levels: Int) throws {
        let movie: MovieFile = MovieFile(scratch["a.\(format)"])
        try stage.export(clip, to: movie.url, options: ExportOptions(keepsAlpha: true))
        try expectStraightAlpha(in: movie.frames(pixelCount: 64 * 32), within: levels)
        #expect(try movie.facts()["r_frame_rate"] == "30000/1001")
        if format == .mov { #expect(try movie.facts()["profile"] == "4444") }
    }

    @Test(.enabled(if: TestPython.isExpected)) func pillowReadsTheWebP() throws {
        try stage.export(clip, to: scratch["a.webp"])
        let script: String = """
            import sys
            from PIL import Image, ImageSequence
            for frame in ImageSequence.Iterator(Image.open(sys.argv[1])):
                sys.stdout.buffer.write(frame.convert("RGBA").tobytes("raw", "BGRA"))
                assert frame.info["duration"] in (33, 34)
            """
        let run: ToolRun = try ToolRun([TestPython.program.path, "-c", script, scratch["a.webp"].path])
        try #require(run.status == 0)
        let pixels: [Pixel] = run.bytes.withUnsafeBytes { Array($0.bindMemory(to: Pixel.self)) }
        try expectStraightAlpha(
            in: stride(from: 0, to: pixels.count, by: 2_048).map { Array(pixels[$0...].prefix(2_048)) }, within: 8)
    }

    @Test func rawFramesAreStraightRGBA() throws {
        var frames: [[Pixel]] = []
        try stage.exportRawFrames(of: clip) { bytes in
            frames.append(
                stride(from: 0, to: bytes.count, by: 4).map {
                    Pixel(alpha: bytes[$0 + 3], red: bytes[$0], green: bytes[$0 + 1], blue: bytes[$0 + 2])
                })
        }
        try expectStraightAlpha(in: frames, within: 0)
    }

    @Test(arguments: [ClipFormat.mp4, .webm, .mov]) func moviesStateTheirColoursAndRate(_ format: ClipFormat) throws {
        let movie: MovieFile = MovieFile(scratch["a.\(format)"])
        try stage.export(clip, to: movie.url)
        let facts: [String: String] = try movie.facts()
        let keys: [String] = [
            "color_space", "color_primaries", "color_transfer", "r_frame_rate", "nb_read_packets",
        ]
        #expect(keys.map { facts[$0] } == ["bt709", "bt709", "iec61966-2-1", "30000/1001", "6"])
        // ProRes has no tag for its range.
        guard format != .mov else { return }
        #expect(facts["color_range"] == "tv")
        #expect(PixelDifference.levels(try movie.frames(pixelCount: 64 * 32)[0][6 * 64 + 6], 0xFF80_4D1A) <= 4)
    }

    @Test(arguments: [VideoFormat.mp4, .webm]) func anOddSizeRepeatsItsEdge(_ format: VideoFormat) throws {
        let odd: Stage = try Stage(size: CGSize(width: 31, height: 15), options: Stage.Options(backgroundColor: .white))
        try odd.writeVideo(of: clip, to: scratch["a.\(format)"])
        let frames: [[Pixel]] = try MovieFile(scratch["a.\(format)"]).frames(pixelCount: 32 * 16)
        #expect(frames.count == 6 && frames.joined().allSatisfy { PixelDifference.levels($0, .max) <= 2 })
    }

    /// Readers show a frame of 10 ms or less for 100, and so does `ImageFile`.
    @Test(arguments: [(ClipFormat.gif, 60.0), (.gif, 51), (.gif, 240), (.webp, 120)])
    func aSecondOfQuickFramesLastsASecond(_ format: ClipFormat, _ rate: Double) throws {
        try stage.export(Clip(duration: 1, framesPerSecond: rate), to: scratch["a.\(format)"])
        let image: CGImage = try stage.image()
        let imageFormat: ImageFormat = format == .gif ? .gif : .webp
        try imageFormat.encode(frameDurations: Array(repeating: 1 / rate, count: Int(rate))) { _ in image }
            .write(to: scratch["b.\(format)"])
        for name in ["a", "b"] {
            let durations: [Double] = try ImageFile(contentsOf: scratch["\(name).\(format)"]).properties.frameDurations
            let length: Double = durations.reduce(0, +)
            #expect(durations.allSatisfy { (0.0105..<0.04).contains($0) })
            #expect((0.99...1.021).contains(length))
        }
    }

    @Test(arguments: [ClipFormat.mp4, .webm, .mov, .webp]) func lessQualityIsSmaller(_ format: ClipFormat) throws {
        let sizes: [Int] = try [0.1, 0.95].map { quality in
            try stage.export(clip, to: scratch["a.\(format)"], options: ExportOptions(quality: quality))
            return try Data(contentsOf: scratch["a.\(format)"]).count
        }
        #expect(sizes[0] < sizes[1])
    }

    @Test func x264RecordsThePresetAndQuality() throws {
        for (options, settings) in [
            (ExportOptions(), ["subme=2 ", "crf=18.0"]),
            (ExportOptions(quality: 0.5, preset: .slow), ["subme=8 ", "crf=28.0"]),
        ] {
            try stage.export(clip, to: scratch["a.mp4"], options: options)
            let text: String = String(decoding: try Data(contentsOf: scratch["a.mp4"]), as: UTF8.self)
            #expect(settings.allSatisfy { text.contains($0) })
        }
    }

    @Test func ratesAreRecoveredAsFractions() {
        var random: SeededGenerator = SeededGenerator(seed: 4)
        for _ in 0..<2_000 {
            let seconds: Int = Int.random(in: 1...2_000, using: &random)
            let frames: Int = Int.random(in: seconds...120 * seconds, using: &random)
            let rate: FrameRate = FrameRate(Double(frames) / Double(seconds))
            #expect(rate.frames * seconds == rate.seconds * frames)
        }
        #expect(FrameRate("0.01")?.description == "1/100" && FrameRate("29.97")?.description == "2997/100")
        #expect(["1/0", "0/0", "-30/-1", "1/2/3", "", "/", "nan"].allSatisfy { FrameRate($0) == nil })
    }

    /// Frames larger than the pipe are lent to it, so changing one too soon would show here.
    @Test func largeFramesArriveWholeAndOnlyChangesAreConverted() throws {
        try stage.resize(to: CGSize(width: 800, height: 600))
        var options: ExportOptions = ExportOptions()
        options.program = try scratch.script("slow", "sleep 0.2; exec cat")
        let encoder: Encoder = try Encoder(to: scratch["a.mp4"], framesPerSecond: 30, options: options)
        let renderer: ClipRenderer = try ClipRenderer(stage, clip, part: nil)
        var wanted: Data = Data()
        for index in renderer.indices {
            let (picture, changes): (Bitmap, [IntRect]) = try renderer.draw(index) { _ in }
            try encoder.append(picture, changes: changes)
            let fresh: PackedFrame = PackedFrame(.yuv420p, picture: picture.surface.bounds)
            fresh.update(from: picture.surface, in: [picture.surface.bounds])
            withExtendedLifetime(fresh) { wanted.append(contentsOf: fresh.bytes) }
        }
        #expect(encoder.convertedCount < 800 * 600 * 11 / 10)
        try encoder.finish()
        #expect(try Data(contentsOf: scratch["a.mp4"]) == wanted)
    }

    @Test func aPictureTakenDuringAnExportLosesNoChange() throws {
        var colors: [UInt8] = []
        try stage.exportRawFrames(of: clip) { frame in
            stage.rootLayer.backgroundColor = CGColor(srgbRed: CGFloat(frame.index) / 255, green: 0, blue: 0, alpha: 1)
            stage.rootLayer.removeAllAnimations()
            _ = try stage.image()
        } receive: {
            colors.append($0[$0.count - 4])
        }
        #expect(colors == [0, 1, 2, 3, 4, 5])
    }
}
