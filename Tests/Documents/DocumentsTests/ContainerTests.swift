import Acetate
import AcetateTestSupport
import Testing

struct ContainerTests {
    private func showing(_ source: String) -> Data { caml(#"<contents type="CGImage" src="\#(source)"/>"#).data }

    private func wallpaper(under top: String) throws -> [String: Data] {
        let roles: [String: String] = ["backgroundAnimationFileName": "z.ca", "floatingAnimationFileNameKey": "a.ca"]
        let list: Data = try PropertyListSerialization.data(
            fromPropertyList: ["assets": ["lockAndHome": ["default": roles]]], format: .binary, options: 0)
        let half: String =
            #"<sublayers><CALayer bounds="0 0 10 10" position="5 5" backgroundColor="0 1 0"/></sublayers>"#
        let folder: String = "\(top)descriptors/1/versions/1/contents/My.wallpaper"
        return [
            "\(folder)/Wallpaper.plist": list, "__MACOSX/Wallpaper.plist": "junk".data,
            "\(folder)/z.ca/main.caml": caml(
                "", root: #"backgroundColor="1 0 0" position="900 7""#, bounds: "0 0 30 30"
            ).data,
            "\(folder)/a.ca/main.caml": caml(half, bounds: "0 0 10 20").data,
        ]
    }

    @Test func aWallpapersTreesAreStackedAndEachFillsTheScreen() throws {
        let scratch: ScratchFolder = try ScratchFolder()
        try scratch.write(try wallpaper(under: ""))
        let documents: [Document] = [
            try Document(contentsOf: scratch.url), try Document(data: try zipped(try wallpaper(under: "Wrapped é/"))),
        ]
        for document in documents {
            #expect(document.isWallpaper && document.warnings.isEmpty && document.size == CGSize(width: 10, height: 20))
            document.size = CGSize(width: 40, height: 40)
            let stage: Stage = try document.makeStage()
            #expect(
                try [stage.pixel(0, 0), stage.pixel(39, 19), stage.pixel(0, 20), stage.pixel(39, 39)] == [
                    Color.red, Color.red, Color.green, Color.green,
                ])
        }
    }

    @Test func aSquareWallpaperShowsOnlyItsMiddle() throws {
        let middle: String =
            #"<sublayers><CALayer bounds="0 0 1170 2532" position="1588 1588" backgroundColor="0 1 0"/></sublayers>"#
        let square: Data = caml(middle, root: #"backgroundColor="1 0 0""#, bounds: "0 0 3176 3176").data
        let document: Document = try Document(
            data: try zipped(["Background.ca/main.caml": square, "Floating.ca/main.caml": square]))
        #expect(try Set(document.makeStage().bitmap().copyOfPixels) == [Color.green])
        document.size = CGSize(width: 400, height: 844)
        #expect(try document.makeStage().pixel(2, 0) == Color.red)
    }

    @Test func assetsAreFoundHoweverTheyAreSpelled() throws {
        let spellings: [(source: String, file: String)] = [
            ("assets/a%20b.png", "assets/a b.png"), ("./assets/a b.png", "assets/a b.png"),
            ("ASSETS\\A.PNG", "assets/a.png"),
            ("assets/100%.png", "assets/100%.png"), ("assets/%C3%A9.jpg", "assets/e\u{301}.jpg"),
            ("assets/../x.png", "x.png"),
        ]
        for (source, file) in spellings {
            let files: [String: Data] = [
                "It.ca/main.caml": showing(source), "It.ca/\(file)": try png(Color.blue), "It.ca/assets/_": Data(),
            ]
            let scratch: ScratchFolder = try ScratchFolder()
            try scratch.write(files)
            let backslashed: [String: Data] = Dictionary(
                uniqueKeysWithValues: files.map { ($0.replacing("/", with: "\\"), $1) })
            let documents: [Document] = [
                try Document(contentsOf: scratch["It.ca"]), try Document(contentsOf: scratch["It.ca/main.caml"]),
                try Document(data: try zipped(files)), try Document(data: try zipped(backslashed)),
            ]
            #expect(try documents.allSatisfy { try $0.makeStage().pixel(5, 5) == Color.blue }, "\(source)")
        }
    }

    @Test func assetsNeverComeFromOutsideTheBundle() throws {
        let scratch: ScratchFolder = try ScratchFolder()
        try scratch.write(["secret.png": try png(Color.red), "It.ca/main.caml": Data()])
        try FileManager.default.createSymbolicLink(
            at: scratch["It.ca/link.png"], withDestinationURL: scratch["secret.png"])
        try FileManager.default.createSymbolicLink(at: scratch["It.ca/up"], withDestinationURL: scratch.url)
        let secret: URL = scratch["secret.png"]
        for source in [
            "../secret.png", "%2E%2E/secret.png", "..\\secret.png", "link.png", "up/secret.png", secret.path,
            secret.absoluteString,
        ] {
            try scratch.write(["It.ca/main.caml": showing(source)])
            let document: Document = try Document(contentsOf: scratch["It.ca"])
            #expect(try document.warnings.count == 1 && document.makeStage().pixel(5, 5) == 0, "\(source)")
        }
    }

    @Test func layersShareOneDecodedImage() throws {
        let layers: String = ["a.png", "./a.png", "A.png"].map {
            #"<CALayer><contents type="CGImage" src="\#($0)"/></CALayer>"#
        }.joined()
        let document: Document = try Document(
            data: try zipped(["main.caml": caml("<sublayers>\(layers)</sublayers>").data, "a.png": try png(1)]))
        let images: Set<CGImage?> = Set(document.rootLayers[0].sublayers?.map { $0.contents as? CGImage } ?? [])
        #expect(images.count == 1 && images.first??.isDecoded == true && document.assets.count == 1)
    }

    @Test func archivesThatAreTooLargeOrBrokenAreRefused() throws {
        let archive: Data = try zipped([
            "main.caml": showing("big.png"), "big.png": Data(count: 1 << 20), "other": Data(),
        ])
        for (name, value) in [("entries", 2), ("fileBytes", 100_000), ("unpackedBytes", 100_000)] {
            var limits: DocumentLimits = DocumentLimits()
            limits.set(name, to: value)
            #expect(failure { try Document(data: archive, limits: limits) }.contains("'\(name)'"))
        }
        #expect(failure { try Document(data: archive.dropLast(30)) }.contains("damaged or incomplete"))
        #expect(failure { try Document(data: try zipped(["notes.txt": "a".data])) }.contains("no CAML document"))
    }

    @Test func aPipeIsNotWaitedFor() throws {
        let scratch: ScratchFolder = try ScratchFolder()
        mkfifo(scratch["main.caml"].path, 0o600)
        #expect(failure { try Document(contentsOf: scratch.url) }.contains("not a regular file"))
    }

    @Test func damagedFilesGiveAnErrorOrAPicture() throws {
        var random: SeededGenerator = SeededGenerator(seed: 2)
        let list: Data = try #require(try wallpaper(under: "").first { $0.value.starts(with: "bplist".utf8) }?.value)
        var refusals: Int = 0
        for original in [list, try zipped(try wallpaper(under: "")), StateTests.lamp.data] {
            for _ in 0..<150 {
                var data: Data = original
                for _ in 0..<random.int(1...3) {
                    data[random.int(0...data.count - 1)] = random.pick(Array("019-e. \u{7F}\0".utf8) + [0xAF, 0xDF])
                }
                do {
                    let document: Document = try Document(data: data)
                    for state in document.stateNames { try document.setState(state) }
                } catch is DocumentError {
                    refusals += 1
                }
            }
        }
        #expect(refusals > 150 && refusals < 450)
    }
}
