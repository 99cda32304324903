import Acetate
import AcetateTestSupport
import Testing

struct LottieInputTests {
    private func gzipped(_ data: Data) throws -> Data {
        let scratch: ScratchFolder = try ScratchFolder()
        try data.write(to: scratch["file"])
        let gzip: Process = try Process.run(URL(filePath: "/bin/gzip"), arguments: [scratch["file"].path])
        gzip.waitUntilExit()
        return try Data(contentsOf: scratch["file.gz"])
    }

    private func picture(folder: String, file: String) -> String {
        lottie(
            #"{"ty": 2, "nm": "Photo", "refId": "a"}"#,
            #""assets": [{"id": "a", "w": 10, "h": 10, "u": "\#(folder)", "p": "\#(file)"}]"#)
    }

    @Test func aTelegramStickerIsRead() throws {
        let packed: Data = try gzipped(lottie(solid()).data)
        #expect(try Document(data: packed).makeStage().pixel(5, 5) == Color.red)
        #expect(failure { try Document(data: packed.dropLast(9)) }.contains("damaged or cut short"))
    }

    @Test(arguments: [
        ("animations", "images", #""activeAnimationId": "b""#), ("a", "i", #""initial": {"animation": "b"}"#),
    ])
    func dotLottieHoldsSeveralAnimations(animations: String, images: String, initial: String) throws {
        let archive: Data = try zipped([
            "manifest.json": #"{"animations": [{"id": "a"}, {"id": "b"}], \#(initial)}"#.data,
            "\(animations)/a.json": picture(folder: "", file: "p.png").data,
            "\(animations)/b.json": lottie(solid("#0000ff")).data, "\(images)/p.png": try png(Color.green),
        ])
        let document: Document = try Document(data: archive)
        #expect(document.animationIDs == ["a", "b"])
        #expect(try document.makeStage().pixel(5, 5) == Color.blue)
        #expect(try Document(data: archive, animation: "a").makeStage().pixel(5, 5) == Color.green)
        #expect(failure { try Document(data: archive, animation: "c") }.hasSuffix("no animation 'c'; it has a, b"))
        #expect(failure { try Document(data: lottie("").data, animation: "c") }.contains("only a dotLottie"))
    }

    @Test func anExportZippedWithItsImagesIsRead() throws {
        let archive: Data = try zipped([
            "logo/data.json": picture(folder: "images/", file: "p.png").data, "logo/images/p.png": try png(Color.green),
        ])
        #expect(try Document(data: archive).makeStage().pixel(5, 5) == Color.green)
    }

    @Test func assetsAreFoundBesideTheFileAndNowhereElse() throws {
        let scratch: ScratchFolder = try ScratchFolder()
        try scratch.write(["in/images/p.png": try png(Color.green), "secret.png": try png(Color.red)])
        try FileManager.default.createSymbolicLink(
            at: scratch["in/link.png"], withDestinationURL: scratch["secret.png"])
        func read(_ folder: String, _ file: String) throws -> Document {
            try scratch.write(["in/a.json": picture(folder: folder, file: file).data])
            return try Document(contentsOf: scratch["in/a.json"])
        }
        #expect(try read("images/", "p.png").makeStage().pixel(5, 5) == Color.green)
        for (folder, file) in [
            ("../", "secret.png"), ("", scratch["secret.png"].path), ("", "link.png"),
            ("", "https://example.invalid/p.png"),
        ] {
            let document: Document = try read(folder, file)
            #expect(
                document.warnings.count == 1 && document.warnings[0].contains("$.assets[0]"), "\(document.warnings)")
            #expect(try document.makeStage().pixel(5, 5) == 0)
        }
    }

    @Test func aFontMayBeEmbeddedOrBesideTheFile() throws {
        let scratch: ScratchFolder = try ScratchFolder()
        let font: Data = try Data(contentsOf: TestFonts.sans)
        let text: String = String(decoding: try Feature.data("text-font"), as: UTF8.self)
        let installed: Bitmap = try Document(lottie: text).strip()
        let renamed: String = text.replacing("LiberationSans", with: "Own").replacing(
            "Liberation Sans", with: "Courier Own")
        #expect(
            try Document(lottie: renamed).warnings.first?.contains("the font 'Courier Own' is not installed") == true)
        let archive: Data = try zipped(["a.json": renamed.data, "fonts/Courier Own.ttf": font])
        #expect(PixelDifference(try Document(data: archive).strip(), installed).largest == 0)
        for path in ["own.ttf", "data:font/ttf;base64,\(font.base64EncodedString())"] {
            let carrying: String = renamed.replacing(#""ascent""#, with: #""fPath": "\#(path)", "ascent""#)
            try scratch.write(["own.ttf": font, "a.json": carrying.data])
            let document: Document = try Document(contentsOf: scratch["a.json"])
            #expect(document.warnings == [])
            #expect(PixelDifference(try document.strip(), installed).largest == 0)
        }
    }

    @Test func eachExpressionAndUnknownEffectGivesOneWarning() throws {
        let inner: String = solid(
            "#ff0000",
            """
            "nm": "Sky", "ks": {"r": {"k": 0, "x": "time"}},
            "ef": [{"ty": 27, "nm": "Ripple"}, {"ty": 27, "en": 0}, {"ty": 5, "mn": "ADBE Slider Control"}]
            """)
        let use: String = #"{"ty": 0, "refId": "a"}"#
        let document: Document = try Document(
            lottie: lottie("\(use), \(use)", #""assets": [{"id": "a", "layers": [\#(inner)]}]"#))
        #expect(
            document.warnings == [
                "test.json: $.assets[0].layers[0].ef[0]: in the layer 'Sky', the effect 'Ripple' is not drawn",
                "test.json: $.assets[0].layers[0].ks.r.x: in the layer 'Sky', an expression is not run",
            ])
        #expect(try document.makeStage().pixel(5, 5) == Color.red)
    }

    @Test(arguments: [
        (#"{"name": "x"}"#, "$: not a Lottie animation: 'layers' is missing"),
        (#"{"layers": [], "w": 1, "h": 1, "fr": 0}"#, "$.fr: must be from"),
        (#"{"layers": [], "w": 1, "h": 1, "fr": 1}"#, "$: 'op' is missing"),
        (lottie(solid("red", #""nm": "Sky""#)), "(in 'Sky')"),
        (lottie("7"), "$.layers[0]: expected an object, but found a number"),
        (lottie(solid("red")), "$.layers[0].sc: expected a colour"),
        (
            lottie(solid() + "," + solid("#000000", #""ks": {"p": {"k": [{"t": 0, "s": [1, {}]}]}}"#)),
            "$.layers[1].ks.p.k[0].s[1]: expected a number, but found an object"
        ),
        (lottie(solid("#000000", #""ind": 1, "parent": 1"#)), "$.layers[0].parent: the layer's parents form a circle"),
        (
            lottie(#"{"ty": 0, "refId": "a"}"#, #""assets": [{"id": "a", "layers": [{"ty": 0, "refId": "a"}]}]"#),
            "$.assets[0].layers[0].refId: the precomposition 'a' contains itself"
        ),
    ])
    func badInputGivesThePlaceAndTheCause(text: String, expected: String) {
        let message: String = failure { try Document(lottie: text) }
        #expect(message.hasPrefix("test.json: ") && message.contains(expected), "\(message)")
    }

    @Test(arguments: [("{\n\"w\": 1,\n\"é\" 2}", "3:5"), ("{\r\n\"w\": [1,\r\n2", "3:2")])
    func aSyntaxErrorHasItsLineAndColumn(text: String, place: String) {
        let message: String = failure { try Document(lottie: text) }
        #expect(message.hasPrefix("test.json:\(place): not valid JSON"), "\(message)")
    }

    @Test(arguments: ["initialTheme", "defaultTheme"]) func aThemeThatIsNotAppliedIsAWarning(key: String) throws {
        let archive: Data = try zipped([
            "manifest.json": #"{"animations": [{"id": "a", "\#(key)": "night"}, {"id": "b"}]}"#.data,
            "a/a.json": lottie("").data, "a/b.json": lottie("").data,
        ])
        #expect(try Document(data: archive).warnings.map { $0.contains("the theme 'night' is not applied") } == [true])
        #expect(try Document(data: archive, animation: "b").warnings.isEmpty)
    }

    private static func shapes(_ items: String) -> String {
        lottie(#"{"ty": 4, "shapes": [{"ty": "rc", "s": {"k": [4, 4]}}, \#(items)]}"#)
    }

    private static func tower(height: Int, uses: Int) -> String {
        let assets: [String] = (0..<height).map { level in
            let use: String = level + 1 < height ? #"{"ty": 0, "refId": "\#(level + 1)"}"# : solid()
            return #"{"id": "\#(level)", "layers": [\#(Array(repeating: use, count: uses).joined(separator: ","))]}"#
        }
        return lottie(#"{"ty": 0, "refId": "0"}"#, #""assets": [\#(assets.joined(separator: ","))]"#)
    }

    @Test(arguments: [
        (tower(height: 40, uses: 10), "'sharedObjects'"), (tower(height: 200, uses: 1), "'nestingDepth'"),
        (shapes(#"{"ty": "fl"}, {"ty": "rp", "c": {"k": 1e5}}"#), "'sharedObjects'"),
        (shapes(#"{"ty": "fl"}, {"ty": "rp", "c": {"k": 1e300}}"#), "'layers'"),
        (shapes(String(repeating: #"{"ty": "rp", "c": {"k": 100}}, "#, count: 5) + #"{"ty": "fl"}"#), "'pathSegments'"),
        (shapes(#"{"ty": "sr", "pt": {"k": [{"t": 0, "s": [5]}, {"t": 9, "s": [1e9]}]}}"#), "'pathSegments'"),
        (shapes(#"{"ty": "zz", "s": {"k": 1}, "r": {"k": 1e9}}, {"ty": "fl"}"#), "'pathSegments'"),
        (shapes(String(repeating: #"{"ty": "pb"}, "#, count: 1_000) + #"{"ty": "fl"}"#), "'nestingDepth'"),
        (
            lottie(
                solid("#000000", #""ind": 1, "tt": 1, "tp": 2"#) + ","
                    + solid("#000000", #""ind": 2, "tt": 1, "tp": 1"#)),
            "'nestingDepth'"
        ),
    ])
    func whatMultipliesMeetsALimit(text: String, limit: String) {
        var limits: DocumentLimits = DocumentLimits()
        limits.sharedObjects = 5_000
        let message: String = failure { try Document(lottie: text, limits: limits) }
        #expect(message.contains(limit) && message.contains("$."), "\(message)")
    }

    @Test func mattesAndPrecompositionsShareTheLimitOnNesting() {
        let chain: String = (0..<100).map {
            solid("#000000", #""ind": \#($0), "tt": 1, "tp": \#($0 + 1), "td": \#($0)"#)
        }
        .joined(separator: ",")
        let text: String = lottie(
            chain + #", {"ind": 100, "td": 1, "ty": 0, "refId": "a"}"#,
            #""assets": [{"id": "a", "layers": [\#(chain)]}]"#)
        #expect(failure { try Document(lottie: text) }.contains("'nestingDepth'"))
    }

    @Test func readingStopsAtItsDeadline() {
        var limits: DocumentLimits = DocumentLimits()
        limits.sharedObjects = .max
        limits.elements = .max
        limits.deadline = .now + .milliseconds(50)
        #expect(failure { try Document(lottie: Self.tower(height: 40, uses: 10), limits: limits) }.contains("deadline"))
    }

    @Test func bombsMeetALimit() throws {
        let padded: Data = lottie("", #""pad": [\#(String(repeating: "0,", count: 100_000))0]"#).data
        let archive: Data = try zipped(["manifest.json": #"{"animations": [{"id": "a"}]}"#.data, "a/a.json": padded])
        for data in [try gzipped(padded), archive] {
            var limits: DocumentLimits = DocumentLimits()
            limits.elements = 1_000
            #expect(failure { try Document(data: data, limits: limits) }.contains("'elements'"))
            limits.fileBytes = 10_000
            #expect(failure { try Document(data: data, limits: limits) }.contains("'fileBytes'"))
        }
    }

    /// A refusal is a right answer, and a trap or a hang is not. `Tests/Fuzzing` searches for longer.
    @Test(arguments: Feature.names) func oddValuesAreDrawnOrRefused(_ name: String) throws {
        let odd: [String] = ["0", "-1", "1e-300", "1e9", "-1e19", "1e308", "[]", "{}", "null", "\"\""]
        let text: [UInt8] = Array(try Feature.data(name))
        let starts: [Int] = text.indices.dropFirst().filter {
            (48...57).contains(text[$0]) && " [".utf8.contains(text[$0 - 1])
        }
        var random: SeededGenerator = SeededGenerator(seed: text.count)
        var drawn: Int = 0
        for _ in 0..<20 {
            let start: Int = try #require(starts.randomElement(using: &random))
            let end: Int = try #require(text[start...].firstIndex { ",]}\n".utf8.contains($0) })
            let changed: Data = Data(
                text[..<start] + odd[Int.random(in: odd.indices, using: &random)].utf8 + text[end...])
            do {
                let document: Document = try Document(data: changed)
                document.size = CGSize(width: 32, height: 32)
                _ = try? document.makeStage().image(at: 0.5)
                drawn += 1
            } catch let error as DocumentError {
                #expect(error.reason.hasPrefix("$") || error.reason.hasPrefix("not valid JSON"), "\(error)")
            }
        }
        #expect(drawn > 0)
    }
}
