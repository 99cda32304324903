import Acetate
import AcetateTestSupport
import AcetateTesting
import Testing

struct LottieFeatureTests {
    @Test(arguments: Feature.names) func looks(_ name: String) throws {
        let document: Document = try Feature.document(name)
        #expect(document.warnings == [])
        // The outlines of an installed font vary a little with its version.
        let tolerance: SnapshotTolerance = SnapshotTolerance(levels: name == "text-font" ? 64 : 8, share: 0.005)
        try assertSnapshot(of: CGImage(bitmap: try document.strip()), named: name, tolerance: tolerance)
    }

    @Test(arguments: Feature.names) func framesAreTheSameInAnyOrder(_ name: String) throws {
        var random: SeededGenerator = SeededGenerator(seed: name.utf8.count)
        let times: [Double] = (0..<8).map { Double($0) / 8 }
        let ordered: Stage = try Feature.document(name).makeStage()
        let expected: [[Pixel]] = try times.map { try ordered.bitmap(at: $0).copyOfPixels }
        #expect(Set(expected).count > 1)
        let shuffled: Stage = try Feature.document(name).makeStage()
        for index in times.indices.shuffled(using: &random) {
            let pixels: [Pixel] = try shuffled.bitmap(at: times[index]).copyOfPixels
            #expect(zip(pixels, expected[index]).map(PixelDifference.levels).max() == 0, "at \(times[index])")
        }
    }

    @Test(arguments: Feature.names) func readsTheSameHoweverItWasSaved(_ name: String) throws {
        let sorted: Data = try JSONSerialization.data(
            withJSONObject: try JSONSerialization.jsonObject(with: try Feature.data(name)),
            options: [.sortedKeys, .prettyPrinted])
        let text: String = "\u{FEFF}" + String(decoding: sorted, as: UTF8.self).replacing("\n", with: "\r\n")
        #expect(PixelDifference(try Document(lottie: text).strip(), try Feature.document(name).strip()).largest == 0)
    }

    @Test(arguments: Feature.names) func convertsToCAMLOrSaysWhatIsLost(_ name: String) throws {
        let scratch: ScratchFolder = try ScratchFolder()
        let document: Document = try Feature.document(name)
        try document.writeBundle(to: scratch["saved.ca"])
        let saved: Document = try Document(contentsOf: scratch["saved.ca"])
        #expect(saved.warnings == [])
        let losesSomething: Bool = ["time-remap", "linear-gradient", "radial-gradient"].contains(name)
        #expect(document.bundleWarnings.contains { $0.contains("left out") } == losesSomething)
        let difference: PixelDifference = PixelDifference(try saved.strip(), try document.strip())
        #expect((difference.share(over: 24) < 0.005) != losesSomething, "\(difference)")
    }

    /// The dot crosses from x = 6 to x = 58 in the precomposition's first second.
    @Test(arguments: [
        ("precomposition", 0..<16, 0.5), ("precomposition", 16..<32, 0.2), ("precomposition", 32..<48, 0.25),
        ("time-remap", 32..<64, 0.5),
    ])
    func precompositionsKeepTheirOwnTime(name: String, rows: Range<Int>, seconds: Double) throws {
        let frame: Bitmap = try Feature.document(name).makeStage().bitmap(at: 0.5)
        #expect(abs(frame.centroid(ofRows: rows).x - (6 + 52 * seconds)) < 0.05)
    }

    @Test func remappedTimeRunsBackwardsForPresentationLayersToo() throws {
        let document: Document = try Feature.document("time-remap")
        let stage: Stage = try document.makeStage()
        #expect(abs(try stage.bitmap(at: 0.25).centroid(ofRows: 0..<32).x - 45) < 0.05)
        let dot: CALayer = try #require(try document["Backwards"].sublayers?[0].sublayers?[0])
        #expect(abs(try #require(stage.perform { dot.presentation() }).position.x - 45) < 1e-3)
    }

    /// The first mask has an opacity of 0.7, and the second has one of 0.6 at this time.
    @Test(arguments: [(16, 16, 0.88), (48, 16, 0.7), (16, 48, 0.6), (48, 48, 0.1)])
    func masksCombineByTheirModes(x: Int, y: Int, coverage: Double) throws {
        let pixel: Pixel = try Feature.document("masks-with-opacity").makeStage().pixel(x, y, at: 0.5)
        #expect(abs(Double(pixel.alpha) - 255 * coverage) < 2.5)
    }

    @Test func timeZeroIsTheInPointAndTheFileLoops() throws {
        let layers: String = solid("#ff0000", #""ip": 20, "op": 23"#) + "," + solid("#0000ff", #""ip": 23, "op": 26"#)
        let document: Document = try Document(
            lottie: lottie(layers, #""markers": [{"cm": "end", "tm": 23, "dr": 5}]"#, frames: #""ip": 20, "op": 28"#))
        #expect(document.loopDuration == 0.8)
        #expect(document.framesPerSecond == 10)
        #expect(document.markers.map { [$0.start, $0.duration] } == [[0.3, 0.5]])
        let stage: Stage = try document.makeStage()
        let loop: [Pixel] = [Color.red, Color.red, Color.red, Color.blue, Color.blue, Color.blue, 0, 0]
        #expect(try (0..<24).map { try stage.pixel(5, 5, at: Double($0) / 10) } == loop + loop + loop)
    }

    @Test func whatNeverChangesHasNoAnimationsOrSteps() throws {
        let still: String = #"{"k": [{"t": 0, "s": [40]}, {"t": 5, "s": [40]}]}"#
        let shapes: String = """
            {"ty": "gr", "nm": "Ring", "it": [{"ty": "el", "s": {"k": [8, 8]}}, {"ty": "tm", "e": \(still)},
                {"ty": "st", "w": \(still)}, {"ty": "fl"}, {"ty": "tr", "r": \(still)}]}
            """
        let document: Document = try Document(lottie: lottie(#"{"ty": 4, "nm": "Logo", "shapes": [\#(shapes)]}"#))
        #expect(!document.isEndless)
        let ring: CAShapeLayer = try #require(try document["Logo"].sublayers?.first as? CAShapeLayer)
        #expect(ring.name == "Ring" && ring.sublayers == nil && ring.animationKeys() == nil)
        #expect(ring.path?.isEmpty == false && ring.values.special.pathSteps.isEmpty)
    }

    @Test func cuttingArtworkToItsPageKeepsIt() throws {
        let page: String = #"{"ty": "rc", "s": {"k": [40, 40]}}"#
        let reversed: String = #"{"ty": "rc", "d": 3, "s": {"k": [40, 40]}}"#
        let shapes: String = """
            {"ty": "el", "s": {"k": [16, 16]}}, {"ty": "gr", "it": [\(page), \(reversed)]}, {"ty": "mm", "mm": 4},
            {"ty": "fl", "c": {"k": [1, 0, 0, 255]}}
            """
        let stage: Stage = try Document(lottie: lottie(#"{"ty": 4, "shapes": [\#(shapes)]}"#)).makeStage()
        #expect(try stage.pixel(2, 2) == Color.red && stage.pixel(8, 8) == 0)
    }

    @Test(.enabled(if: SharedFiles.areExpected)) func everyRealFileIsReadAndDrawn() throws {
        let folder: URL = SharedFiles.url("lottie")
        let paths: [String] = try FileManager.default.subpathsOfDirectory(atPath: folder.path).filter {
            $0.hasSuffix(".json") || $0.hasSuffix(".lottie") || $0.hasSuffix(".lot")
        }
        #expect(paths.count > 150)
        var drawn: Int = 0
        for path in paths {
            let document: Document = try Document(contentsOf: folder.appending(path: path))
            document.size = CGSize(width: 64, height: 64)
            let frame: Bitmap = try document.makeStage().bitmap(at: (document.loopDuration ?? 0) / 2)
            if frame.copyOfPixels.contains(where: { $0 != 0 }) { drawn += 1 }
        }
        #expect(drawn * 10 > paths.count * 9)
    }
}
