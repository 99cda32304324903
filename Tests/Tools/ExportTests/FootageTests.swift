import AcetateTestSupport
import Testing

@testable import AcetateExport

struct FootageTests {
    private static let h264: String = "-c:v libx264 -preset veryfast -crf 4 -g 8 -bf 2"

    private let scratch: ScratchFolder

    init() throws { scratch = try ScratchFolder() }

    private func footage(_ name: String, _ arguments: String) throws -> Footage {
        try Footage(contentsOf: MovieFile(making: scratch[name], arguments).url)
    }

    private func pixel(of image: CGImage?, x: Int = 4, y: Int = 4) throws -> Pixel {
        try #require(image).requiredBitmap().surface[x, y]
    }

    @Test(arguments: ["mp4", "mkv", "ts"]) func anyTimeGivesItsFrameInAnyOrder(_ container: String) throws {
        let footage: Footage = try footage("a.\(container)", MovieFile.counting(rate: "10") + " " + Self.h264)
        #expect(abs(footage.duration - 4) < 0.11 && footage.framesPerSecond == 10 && footage.sound == nil)
        let source: FootageSource = FootageSource(footage)
        for number in 0..<40 {
            #expect(MovieFile.number(of: try pixel(of: source.image(at: Double(number) / 10))) == number)
        }
        #expect(source.startCount == 1)
        for (time, number) in [(2.39, 23), (1.6, 16), (1.55, 15), (-3, 0), (99, 39), (.nan, 0)] {
            #expect(MovieFile.number(of: try pixel(of: source.image(at: time))) == number, "at \(time)")
        }
    }

    /// Twenty frames in the first 2/3 s, then a hold until 2 s, then ten a second.
    @Test func aVariableRateIsHonoured() throws {
        let times: String = ",settb=1/600,setpts=if(lt(N\\,20)\\,20*N\\,60*N) -vsync passthrough -enc_time_base 1/600 "
        let footage: Footage = try footage("a.mov", MovieFile.counting(rate: "30") + times + Self.h264)
        #expect(footage.framesPerSecond == 30)
        let source: any VideoSource = footage.makeSource()
        for (time, number) in [(1.9, 19), (2, 20), (2.19, 21), (3.5, 35), (0.34, 10), (1.2, 19)] {
            #expect(MovieFile.number(of: try pixel(of: source.image(at: time))) == number, "at \(time)")
        }
    }

    @Test func aRecordingThatStatesNoLengthIsMeasured() throws {
        let footage: Footage = try footage("a.webm", MovieFile.counting(rate: "10") + " -c:v libvpx -live 1")
        #expect(abs(footage.duration - 4) < 0.01)
    }

    @Test(arguments: [
        ("bt709", "tv", "yuv420p", "bt709"), ("bt601", "tv", "yuv420p", "smpte170m"),
        ("bt601", "pc", "yuvj420p", "bt470bg"),
        ("bt709", "pc", "yuvj420p", "bt709"), ("bt601", "tv", "yuv420p", "unknown"),
        ("bt709", "tv", "yuv422p10le", "bt709"),
    ])
    func tagsAndRangeAreHonoured(_ matrix: String, _ range: String, _ layout: String, _ tag: String) throws {
        let filters: String =
            "format=rgb24,scale=out_color_matrix=\(matrix):out_range=\(range):flags=accurate_rnd,format=\(layout)"
        let footage: Footage = try footage(
            "a.mp4",
            "-f lavfi -i color=0x30C060:s=32x16:d=0.1,\(filters),setparams=colorspace=\(tag) -colorspace \(tag) -color_range \(range) \(Self.h264)"
        )
        #expect(PixelDifference.levels(try pixel(of: footage.makeSource().image(at: 0)), 0xFF30_C060) <= 3)
    }

    /// In BT.2408, 38% of the signal is 26 nits on both curves and white is 203, which makes level 100 of sRGB.
    @Test(arguments: ["arib-std-b67", "smpte2084"]) func highDynamicRangeIsMapped(_ curve: String) throws {
        let picture: String =
            "nullsrc=s=32x16:d=0.1,format=yuv420p10le,geq=lum=if(lt(X\\,16)\\,397\\,940):cb=512:cr=512"
        let tags: String =
            "setparams=range=tv:colorspace=bt2020nc:color_primaries=bt2020:color_trc=\(curve)"
            + " -colorspace bt2020nc -color_primaries bt2020 -color_trc \(curve)"
        let image: CGImage? = try footage("a.mov", "-f lavfi -i \(picture),\(tags) \(Self.h264)").makeSource().image(
            at: 0)
        #expect(PixelDifference.levels(try pixel(of: image), 0xFF64_6464) <= 5)
        #expect(try pixel(of: image, x: 28).green > 245)
    }

    @Test func rotationAndPixelShapeAreHonoured() throws {
        let picture: String = "color=black:s=32x16:d=0.1,drawbox=0:0:8:8:white:t=fill,setsar=2"
        let plain: Footage = try footage("plain.mp4", "-f lavfi -i \(picture) \(Self.h264)")
        #expect(plain.size == CGSize(width: 64, height: 16))
        // The track's matrix, as a phone held upright writes it: a quarter turn clockwise.
        var bytes: Data = try Data(contentsOf: scratch["plain.mp4"])
        var matrix: Data = Data()
        matrix.appendBig(4, 0, 0x1_0000, 0, -0x1_0000, 0, 0)
        let start: Int = try #require(bytes.firstRange(of: Data("tkhd".utf8))).upperBound + 40
        bytes.replaceSubrange(start..<start + matrix.count, with: matrix)
        try bytes.write(to: scratch["turned.mp4"])
        let turned: Footage = try Footage(contentsOf: scratch["turned.mp4"])
        let image: CGImage? = try turned.makeSource().image(at: 0)
        #expect(turned.size == CGSize(width: 16, height: 64))
        #expect(try pixel(of: image, x: 12, y: 11).green > 245 && pixel(of: image, x: 3, y: 11).green < 10)
    }

    @Test(arguments: [ClipFormat.mov, .webm]) func alphaComesBackIn(_ format: ClipFormat) throws {
        let tint: CGColor = CGColor(srgbRed: 1, green: 0.6, blue: 0.2, alpha: 0.5)
        try Stage(size: CGSize(width: 17, height: 17), options: Stage.Options(backgroundColor: tint))
            .export(Clip(duration: 0.05), to: scratch["a.\(format)"], options: ExportOptions(keepsAlpha: true))
        let image: CGImage? = try Footage(contentsOf: scratch["a.\(format)"]).makeSource().image(at: 0)
        #expect(PixelDifference.levels(try pixel(of: image), 0x8080_4D1A) <= 3)
    }

    @Test func aLayerShowsFramesByItsOwnTimingUnderItsMask() throws {
        let layer: VideoLayer = VideoLayer(try footage("a.mp4", MovieFile.counting(rate: "10") + " " + Self.h264))
        let stage: Stage = try Stage(size: CGSize(width: 32, height: 16))
        let mask: CALayer = CALayer()
        mask.frame = CGRect(x: 0, y: 0, width: 16, height: 16)
        mask.backgroundColor = .black
        layer.mask = mask
        layer.beginTime = 1
        layer.speed = 2
        layer.timeOffset = 0.5
        layer.duration = 2
        layer.repeatCount = .infinity
        stage.rootLayer.addSublayer(layer)
        #expect(try pixel(of: stage.image(at: 0.5)) == 0 && pixel(of: stage.image(at: 1), x: 20) == 0)
        for (time, number) in [(1, 5), (1.5, 15), (2, 5), (1.1, 7)] {
            #expect(MovieFile.number(of: try pixel(of: stage.image(at: time))) == number, "at \(time)")
        }
        #expect(throws: AtomicFile.Failure.self) { try stage.export(Clip(duration: 1), to: scratch["a.mp4"]) }
    }

    @Test func aLayerPlaysByARealClock() async throws {
        let footage: Footage = try footage("a.mp4", MovieFile.counting(rate: "100") + " " + Self.h264)
        let options: Stage.Options = Stage.Options(callbackQueue: DispatchQueue(label: "callbacks"))
        let stage: Stage = try Stage(size: footage.size, clock: .real, options: options)
        stage.perform {
            let layer: VideoLayer = VideoLayer(footage)
            layer.beginTime = CACurrentMediaTime() + 0.2
            stage.rootLayer.addSublayer(layer)
        }
        let (numbers, feed): (AsyncStream<Int>, AsyncStream<Int>.Continuation) = AsyncStream.makeStream()
        try stage.startRendering { feed.yield(MovieFile.number(of: $0.frame.bitmap.pixels[0])) }
        DispatchQueue.global().asyncAfter(deadline: .now() + 120) { feed.finish() }
        #expect(await numbers.contains(39))
        stage.stopRendering()
    }

    @Test func unusableFilesAreNamedWithTheCause() throws {
        _ = try MovieFile(making: scratch["sound.wav"], MovieFile.beeps(at: [0]))
        _ = try footage("real.ts", MovieFile.counting(rate: "10") + " " + Self.h264)
        try Data("hello".utf8).write(to: scratch["text.mp4"])
        try Data("ffconcat version 1.0\nfile real.ts\n".utf8).write(to: scratch["list.mp4"])
        mkfifo(scratch["pipe.mp4"].path, 0o600)
        let cases: [String: String] = [
            "sound.wav": "has no video", "text.mp4": "cannot read it", "list.mp4": "cannot read it",
            "pipe.mp4": "regular file", "absent.mp4": "No such file",
        ]
        for (name, cause) in cases {
            let said: String =
                #expect(throws: ExportError.self) { try Footage(contentsOf: scratch[name]) }?.description ?? ""
            #expect(said.contains(name) && said.contains(cause))
        }
    }

    @Test func footageThatIsCutShortFailsTheExport() throws {
        let picture: String = "-f lavfi -i testsrc2=s=64x64:d=4:r=10,format=yuv420p"
        _ = try footage("whole.mp4", "\(picture) \(Self.h264) -movflags +faststart")
        let bytes: Data = try Data(contentsOf: scratch["whole.mp4"])
        try bytes.prefix(bytes.count / 2).write(to: scratch["half.mp4"])
        let half: Footage = try Footage(contentsOf: scratch["half.mp4"])
        let stage: Stage = try Stage(root: VideoLayer(half), size: half.size)
        let error: ExportError? = #expect(throws: ExportError.self) {
            try stage.export(half.clip, to: scratch["a.mp4"])
        }
        #expect(error?.description.contains("cut short") == true && access(scratch["a.mp4"].path, F_OK) != 0)
    }
}
