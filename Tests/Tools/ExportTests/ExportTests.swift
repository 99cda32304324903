import AcetateExport
import AcetateTestSupport
import Testing

struct ExportTests {
    private let scratch: ScratchFolder
    private let stage: Stage
    private let clip: Clip = Clip(start: 1, duration: 0.4, framesPerSecond: 10)

    /// An orange that loses its green from time 1 to 1.4.
    init() throws {
        scratch = try ScratchFolder()
        stage = try Stage(size: CGSize(width: 31, height: 16))
        let fade: CABasicAnimation = CABasicAnimation(keyPath: "backgroundColor")
        fade.fromValue = CGColor(srgbRed: 1, green: 0.8, blue: 0.2, alpha: 1)
        fade.toValue = CGColor(srgbRed: 1, green: 0, blue: 0.2, alpha: 1)
        fade.beginTime = 1
        fade.duration = 0.4
        stage.rootLayer.add(fade, forKey: nil)
    }

    private var files: [String] {
        (try? FileManager.default.contentsOfDirectory(atPath: scratch.url.path).sorted()) ?? []
    }

    /// The colour of each frame, as ffmpeg decodes it.
    private func colors(of video: URL) throws -> [Pixel] {
        let ffmpeg: ToolRun = try ToolRun([
            "ffmpeg", "-v", "error", "-nostdin", "-i", "file:" + video.path, "-vf", "format=bgra,crop=1:1:8:8", "-f",
            "rawvideo", "-",
        ])
        return ffmpeg.bytes.withUnsafeBytes { bytes in
            stride(from: 0, to: bytes.count, by: 4).map { bytes.loadUnaligned(fromByteOffset: $0, as: Pixel.self) }
        }
    }

    private func isTheFade(_ colors: [Pixel], within levels: Int) -> Bool {
        colors.elementsEqual([0xFFFF_CC33, 0xFFFF_9933, 0xFFFF_6633, 0xFFFF_3333]) {
            PixelDifference.levels($0, $1) <= levels
        }
    }

    @Test(arguments: VideoFormat.allCases) func aVideoHasTheClipsFramesAndColours(_ format: VideoFormat) throws {
        let awkward: URL = scratch["-y pipe:1 %d 'é'.\(format)"]
        try stage.writeVideo(of: clip, to: awkward)
        let found: [Pixel] = try colors(of: awkward)
        #expect(
            isTheFade(found, within: 6) && files == [awkward.lastPathComponent],
            "\(found.map { String($0, radix: 16) })")
    }

    @Test func aVideoCanGoToMemory() throws {
        try stage.videoData(of: clip, as: .mp4).write(to: scratch["copy"])
        #expect(isTheFade(try colors(of: scratch["copy"]), within: 6))
    }

    @Test func picturesAreNumberedFromZero() throws {
        try stage.writeImages(of: clip, to: try #require(NumberedFiles(scratch["5%s-%02d.png"])))
        #expect(files == ["5%s-00.png", "5%s-01.png", "5%s-02.png", "5%s-03.png"])
        let pictures: [Bitmap] = try files.map { try CGImage.load(contentsOf: scratch[$0]).requiredBitmap() }
        #expect(isTheFade(pictures.map { $0.pixels[0] }, within: 1) && NumberedFiles(scratch["plain.png"]) == nil)
    }

    @Test func anExportThatIsStoppedLeavesTheOldFile() throws {
        try Data("old".utf8).write(to: scratch["a.mp4"])
        #expect(throws: CancellationError.self) {
            try stage.writeVideo(of: clip, to: scratch["a.mp4"]) { if $0.index == 3 { throw CancellationError() } }
        }
        #expect(try files == ["a.mp4"] && Data(contentsOf: scratch["a.mp4"]) == Data("old".utf8))
    }

    @Test func aFailingEncoderIsReportedAndLeavesNothing() throws {
        let programs: ScratchFolder = try ScratchFolder()
        let frame: CGImage = CGImage(bitmap: try #require(Bitmap(width: 1_000, height: 1_000)))
        let cases: [(script: String?, message: String)] = [
            (nil, "is not installed"), ("echo 'Unknown encoder' >&2; exit 1", "status 1; Unknown encoder"),
            ("cat >/dev/null; echo half; kill -9 $$", "signal 9"), ("cat >/dev/null", "wrote nothing"),
        ]
        for (index, (script, message)) in cases.enumerated() {
            let path: String = try script.map { try programs.script("\(index)", $0) } ?? programs["absent"].path
            let error: ExportError? = #expect(throws: ExportError.self) {
                let writer: VideoWriter = try VideoWriter(to: scratch["a.mp4"], framesPerSecond: 30, program: path)
                try writer.append(frame)
                try writer.finish()
            }
            #expect(error?.description.contains(message) == true && files.isEmpty, "\(error?.description ?? "")")
        }
    }

    @Test func senselessClipsAreRefused() {
        for clip in [
            Clip(duration: .nan), Clip(duration: .infinity), Clip(duration: 0), Clip(duration: 1, framesPerSecond: 0),
            Clip(start: .nan, duration: 1),
        ] {
            #expect(throws: ExportError.self) { try stage.writeVideo(of: clip, to: scratch["a.gif"]) }
        }
    }
}
