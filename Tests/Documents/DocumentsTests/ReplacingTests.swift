import Acetate
import AcetateTestSupport
import Testing

/// What saving and exporting do to the files that are already there.
struct ReplacingTests {
    private let scratch: ScratchFolder

    init() throws { scratch = try ScratchFolder() }

    private func document(showing name: String, in color: Pixel) throws -> Document {
        let main: String = caml(#"<contents type="CGImage" src="\#(name)"/>"#)
        return try Document(data: try zipped(["main.caml": main.data, name: try png(color)]))
    }

    private func files(in bundle: String) throws -> [String] {
        try FileManager.default.subpathsOfDirectory(atPath: scratch[bundle].path).sorted()
    }

    private func color(of bundle: String) throws -> Pixel {
        try Document(contentsOf: scratch[bundle]).makeStage().pixel(5, 5)
    }

    @Test func otherFilesSurviveAndKeepTheirNames() throws {
        let theirs: [String: Data] = [
            "A.ca/notes.txt": "mine".data, "A.ca/.git/HEAD": "head".data, "A.ca/assets/Dot.png": try png(Color.green),
        ]
        try scratch.write(theirs.merging(["A.ca/main.caml": Data()]) { $1 })
        for color in [Color.red, Color.blue] {
            try document(showing: "dot.png", in: color).writeBundle(to: scratch["A.ca"])
            #expect(try self.color(of: "A.ca") == color)
            #expect(try files(in: "A.ca/assets") == ["2-dot.png", "Dot.png"])
        }
        for (path, data) in theirs { #expect(try Data(contentsOf: scratch[path]) == data) }
    }

    @Test func anAssetOfAnEarlierSaveGoesUnlessItWasEdited() throws {
        try document(showing: "a.png", in: Color.red).writeBundle(to: scratch["A.ca"])
        try document(showing: "b.png", in: Color.red).writeBundle(to: scratch["A.ca"])
        #expect(try files(in: "A.ca") == ["assets", "assets/b.png", "index.xml", "main.caml"])
        try scratch.write(["A.ca/assets/b.png": try png(Color.green)])
        try CALayer(withFrameOf: 4).writeBundle(to: scratch["A.ca"])
        #expect(try files(in: "A.ca/assets") == ["b.png"])
    }

    @Test func aBundleIsSavedInItsOwnPlace() throws {
        try scratch.write([
            "A.ca/main.caml": caml(#"<contents src="assets/a.png"/>"#).data, "A.ca/assets/a.png": try png(Color.red),
        ])
        let document: Document = try Document(contentsOf: scratch["A.ca"])
        document.rootLayers[0].name = "edited"
        try document.writeBundle(to: scratch["A.ca"])
        #expect(try Document(contentsOf: scratch["A.ca"]).layer(named: "edited") != nil)
        #expect(try files(in: "A.ca/assets") == ["a.png"] && color(of: "A.ca") == Color.red)
    }

    @Test func aWallpaperDoesNotReplaceOneOfItsTrees() throws {
        try scratch.write(["W/background.ca/main.caml": caml("").data, "W/floating.ca/main.caml": caml("").data])
        let document: Document = try Document(contentsOf: scratch["W"])
        #expect(failure { try document.writeBundle(to: scratch["W/background.ca"]) }.contains("overwrite the input"))
    }

    @Test func assetsAreNotWrittenThroughALink() throws {
        try scratch.write(["A.ca/main.caml": "old".data, "elsewhere/x": Data()])
        try FileManager.default.createSymbolicLink(at: scratch["A.ca/assets"], withDestinationURL: scratch["elsewhere"])
        let document: Document = try document(showing: "a.png", in: Color.red)
        #expect(failure { try document.writeBundle(to: scratch["A.ca"]) }.contains("assets is not a folder"))
        #expect(try files(in: "elsewhere") == ["x"] && Data(contentsOf: scratch["A.ca/main.caml"]) == "old".data)
    }

    @Test func noExportOfAStageReplacesItsDocumentsFiles() throws {
        try scratch.write(["a.caml": caml(#"<contents src="1.png"/>"#).data, "1.png": try png(Color.red)])
        let stage: Stage = try Stage(size: CGSize(width: 4, height: 4))
        let layer: CALayer = try Document(contentsOf: scratch["a.caml"]).layer
        stage.perform { stage.rootLayer.addSublayer(layer) }
        let numbered: NumberedFiles = try #require(NumberedFiles(scratch["%d.png"]))
        let messages: [String] = [
            failure { try stage.writeImage(at: 0, to: scratch["1.png"]) },
            failure { try stage.writeImages(of: Clip(duration: 1), to: numbered) },
            failure { try stage.writeVideo(of: Clip(duration: 1), to: scratch["a.caml"], as: .gif) },
        ]
        #expect(messages.allSatisfy { $0.contains("overwrite the input") }, "\(messages)")
        #expect(try files(in: ".") == ["1.png", "a.caml"])
        #expect(failure { try stage.image().write(to: scratch["x"], mask: scratch["x"]) }.contains("another output"))
    }
}

extension CALayer {
    fileprivate convenience init(withFrameOf side: CGFloat) {
        self.init()
        frame = CGRect(x: 0, y: 0, width: side, height: side)
    }
}
