import AcetateCodecs
import AcetateOptimizer
import AcetateTestSupport
import Testing

struct ImageChangeTests {
    @Test func anImageShrinksToItsSizeOnScreenAndThenStays() throws {
        let shop: Workshop = try Workshop(layer("a.png"), assets: ["a.png": smooth(400)])
        let result: Optimization = try shop.optimize()
        #expect(try shop.imageSizes() == [[50, 50]] && shop.difference() < 1)
        #expect(result.before.memoryBytes == 4 * 400 * 400 && result.after.memoryBytes == 4 * 50 * 50)
        #expect(try shop.imageSizes(in: "In.ca") == [[400, 400]])
        #expect(try shop.optimize("Out.ca", to: "Again.ca").changes.isEmpty)
    }

    @Test func anImageThatIsLargeForOneFrameKeepsThatSize() throws {
        let times: String = "<keyTimes>\(reals(0, 0.7131, 0.7131 + 1 / 60 / 90, 1))</keyTimes>"
        let flash: String = loop(
            "transform.scale", reals(0.1, 1, 0.1), seconds: 90, #"calculationMode="discrete""#, body: times)
        let shop: Workshop = try Workshop(layer("a.png", side: 100, body: flash), assets: ["a.png": smooth(400)])
        try shop.optimize()
        #expect(try shop.imageSizes() == [[100, 100]] && shop.difference(at: [1, 0.7131 * 90 + 0.01]) < 1)
    }

    @Test func aLargeImageThatAppearsForOneFrameStays() throws {
        let times: String = "<keyTimes>\(reals(0, 0.4177, 0.4177 + 1 / 60 / 90, 1))</keyTimes>"
        let flash: String = loop("opacity", reals(0, 1, 0), seconds: 90, #"calculationMode="discrete""#, body: times)
        let shop: Workshop = try Workshop(
            layer("a.png", side: 100, #"opacity="0""#, body: flash), assets: ["a.png": smooth(400)])
        try shop.optimize()
        let moment: Double = 0.4177 * 90 + 0.01
        #expect(try shop.imageSizes() == [[100, 100]] && shop.difference(at: [moment]) < 1)
        #expect(try shop.document().makeStage().image(at: moment).requiredBitmap()[50, 100] != 0xFF00_0000)
    }

    @Test func anImageThatOnlyATransitionEnlargesKeepsThatSize() throws {
        let states: String = """
            <states><LKState name="Locked"/><LKState name="Unlock"><elements>
            <LKStateSetValue targetId="a" keyPath="transform.scale"><value type="real" value="0.5"/></LKStateSetValue>
            </elements></LKState></states>
            <stateTransitions><LKStateTransition fromState="*" toState="Unlock"><elements>
            <LKStateTransitionElement targetId="a" key="transform.scale">
            <animation type="CAKeyframeAnimation" keyPath="transform.scale" duration="1"><values>\(reals(1, 4, 0.5))</values></animation>
            </LKStateTransitionElement></elements></LKStateTransition></stateTransitions>
            """
        let shop: Workshop = try Workshop(
            layer("a.png", side: 25, #"id="a""#), root: states, assets: ["a.png": smooth(400)])
        try shop.optimize()
        #expect(
            try shop.imageSizes() == [[100, 100]] && shop.difference(at: [0.31, 0.52, 2], changingTo: "Unlock") < 1)
    }

    /// A flip, a turn, an anchor and a sublayer each change how the layer must make up for the crop.
    @Test(arguments: 0..<12) func clearMarginsGoAndThePictureStaysInPlace(seed: Int) throws {
        var random: SeededGenerator = SeededGenerator(seed: seed)
        let left: Int = .random(in: 5...60, using: &random)
        let top: Int = .random(in: 30...45, using: &random)
        let image: Data = try png(100) { x, y in
            (left..<left + 25).contains(x) && (top..<top + 20).contains(y)
                ? Pixel(alpha: 255, red: 255, green: UInt8(2 * x), blue: UInt8(2 * y)) : 0
        }
        let attributes: String =
            #"anchorPoint="0.\#(Int.random(in: 4...6, using: &random)) 0.3" transform="rotate(\#(90 * (seed % 3))deg)""#
        let child: String =
            seed % 4 < 2
            ? "" : #"<sublayers><CALayer bounds="0 0 9 9" position="50 50" backgroundColor="0 1 0"/></sublayers>"#
        let shop: Workshop = try Workshop(
            """
            <CALayer bounds="0 0 100 200" position="50 100" geometryFlipped="\(seed % 2)"><sublayers>
            \(layer("a.png", side: 100, attributes, body: child))</sublayers></CALayer>
            """, assets: ["a.png": image])
        let result: Optimization = try shop.optimize()
        #expect(result.kinds == [.cropped] && result.takenBack.isEmpty && result.after.memoryBytes < 4 * 40 * 60)
        #expect(try shop.difference() < 0.01)
    }

    @Test func whatIsNeverOnScreenIsCroppedWithRoomForParallax() throws {
        let shop: Workshop = try Workshop(layer("a.png", side: 400), assets: ["a.png": smooth(400)])
        try shop.optimize()
        let size: [Int] = try #require(try shop.imageSizes().first)
        #expect((120...135).contains(size[0]) && (240...255).contains(size[1]))
        #expect(try shop.difference() < 0.01)
    }

    @Test func equalFramesBecomeOneFile() throws {
        let names: [String] = (0..<6).map { "\($0).png" }
        let frames: [Data] = try [10, 10, 90, 90, 10, 200].map { try smooth(50, blue: $0) }
        let shop: Workshop = try Workshop(
            layer("0.png", body: flipBook(of: names, seconds: 6)),
            assets: Dictionary(uniqueKeysWithValues: zip(names, frames)))
        #expect(try shop.optimize().kinds.contains(.merged))
        #expect(try shop.imageSizes().count == 3 && shop.difference(at: [0.5, 1.5, 2.5, 3.5, 4.5, 5.5]) == 0)
    }

    @Test func aChangeThatShowsIsTakenBack() throws {
        // The nearest pixel is always a white one, where a smaller image would be grey.
        let stripes: Data = try png(500) { x, _ in x % 5 == 2 ? 0xFFFF_FFFF : 0xFF00_0000 }
        let shop: Workshop = try Workshop(
            layer("a.png", side: 100, #"minificationFilter="nearest""#), assets: ["a.png": stripes])
        let result: Optimization = try shop.optimize()
        #expect(result.takenBack.map(\.kind) == [.shrunk] && !result.kinds.contains(.shrunk))
        #expect(try shop.imageSizes() == [[500, 500]] && shop.difference() == 0)
    }

    @Test func aParticlesPictureShrinksAndKeepsItsSizeInPoints() throws {
        let shop: Workshop = try Workshop(
            """
            <CAEmitterLayer emitterPosition="20 100"><emitterCells>
            <CAEmitterCell birthRate="1" lifetime="2" velocity="30" scale="0.1"><contents type="CGImage" src="assets/a.png"/></CAEmitterCell>
            </emitterCells></CAEmitterLayer>
            """, assets: ["a.png": smooth(300)])
        #expect(try shop.optimize().after.memoryBytes <= 4 * 60 * 60)
        #expect(try shop.difference(at: [0.2, 7.7]) < 1)
    }

    @Test(arguments: [#""ef": [{"ty": 27, "nm": "Bulge"}], "ks": {"#, #""ks": {"r": {"k": 0, "x": "time"}, "#])
    func aLottieImageThatAnotherPlayerMayEnlargeStays(feature: String) throws {
        let text: String = """
            {"w": 100, "h": 200, "fr": 10, "ip": 0, "op": 10, "assets": [{"id": "a", "w": 400, "h": 400, "p": "a.png"}],
            "layers": [{"ty": 2, "refId": "a", \(feature) "s": {"k": [25, 25]}}}]}
            """
        let shop: Workshop = try Workshop(["in.json": Data(text.utf8), "a.png": smooth(400)])
        #expect(
            try shop.optimize("in.json", to: "out.json").changes.isEmpty
                && shop.imageSizes(in: "out.json") == [[400, 400]])
    }

    @Test func aLottieFileLosesWhatItNeverShows() throws {
        let source: String = "data:image/png;base64," + (try smooth(400)).base64EncodedString()
        let text: String = """
            {"v": "5.7.0", "w": 100, "h": 200, "fr": 10, "ip": 0, "op": 10, "mine": [1.5, "\\"é"],
            "assets": [{"id": "a", "w": 400, "h": 400, "p": "\(source)"}, {"id": "b", "w": 400, "h": 400, "p": "\(source)"}],
            "layers": [{"ty": 2, "refId": "a", "ks": {"s": {"k": [25, 25]}}}, {"ty": 2, "refId": "b", "hd": true}]}
            """
        let shop: Workshop = try Workshop(["in.json": Data(text.utf8)])
        let result: Optimization = try shop.optimize("in.json", to: "out.json")
        #expect(Set(result.kinds) == [.shrunk, .unseenLayer, .unusedAsset])
        #expect(try shop.imageSizes(in: "out.json") == [[100, 100]] && shop.difference(["in.json", "out.json"]) < 1)
        #expect(try shop.text("out.json").contains(#""mine":[1.5,"\"é"]"#))
    }
}
