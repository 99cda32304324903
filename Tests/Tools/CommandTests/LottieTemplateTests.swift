import AcetateExport
import AcetateTestSupport
import Testing

struct LottieTemplateTests {
    private let scratch: ScratchFolder

    init() throws { scratch = try ScratchFolder() }

    /// Half a second at 10 frames a second: a bar in a slot's colour that fades in along the bottom, under text in a box.
    private func write(_ name: String, text: String = "Guest", accent: String = "1,0,0") throws {
        let json: String = """
            {"v":"5.7.0","fr":10,"ip":0,"op":5,"w":128,"h":64,"markers":[{"cm":"end","tm":3,"dr":2}],
            "slots":{"accent":{"p":{"a":0,"k":[\(accent)]}}},
            "fonts":{"list":[{"fName":"Sans","fFamily":"DejaVu Sans","fStyle":"Regular"}]},
            "layers":[
            {"ty":5,"nm":"title","ip":0,"op":5,"ks":{},"t":{"d":{"sid":"caption","k":[{"t":0,"s":
              {"t":"\(text)","f":"Sans","s":16,"lh":18,"j":0,"fc":[1,1,1],"sz":[100,24],"ps":[14,16]}}]}}},
            {"ty":4,"nm":"bar","ip":0,"op":5,"ks":{"o":{"a":1,"k":[
              {"t":0,"s":[0],"o":{"x":0,"y":0},"i":{"x":1,"y":1}},{"t":4,"s":[100]}]}},
              "shapes":[{"ty":"rc","p":{"a":0,"k":[64,56]},"s":{"a":0,"k":[128,16]},"r":{"a":0,"k":0}},
              {"ty":"fl","c":{"sid":"accent","a":0,"k":[1,0,0]},"o":{"a":0,"k":100}}]}]}
            """
        try Data(json.utf8).write(to: scratch[name])
    }

    private func frames(_ name: String, _ more: [String] = []) throws -> [[Pixel]] {
        let result: CommandResult = CommandResult(["render", scratch[name].path, "-o", "-"] + more)
        try #require(result.status == 0, "\(result.errors)")
        let pixels: [Pixel] = result.outputBytes.withUnsafeBytes { Array($0.bindMemory(to: Pixel.self)) }
        return stride(from: 0, to: pixels.count, by: 128 * 64).map { Array(pixels[$0...].prefix(128 * 64)) }
    }

    private func bar(in frames: [[Pixel]]) -> [Pixel] { frames.map { $0[56 * 128 + 64] } }

    @Test func layersAndSlotsAreSetAsIfTheFileWereEdited() throws {
        try write("card.json")
        try write("edited.json", text: "Ada", accent: "0,1,0")
        let wanted: [[Pixel]] = try frames("edited.json")
        let unset: [[Pixel]] = try frames("card.json")
        #expect(wanted.count == 5 && !wanted.elementsEqual(unset))
        for (text, color) in [("title.string", "accent"), ("caption", "bar.fillColor")] {
            #expect(
                try frames("card.json", ["--set", "\(text)=Ada", "--set", "\(color)=#00ff00"]).elementsEqual(wanted))
        }
        #expect(
            bar(in: try frames("card.json", ["--set", "bar.opacity=1"])) == Array(repeating: 0xFF00_00FF, count: 5))
        let info: String = CommandResult(["info", scratch["card.json"].path]).output
        #expect(info.contains("accent (colour) = 1 0 0") && info.contains("title.string (text) = Guest"))
    }

    @Test func rowsLeaveNothingBehindAndTextShrinks() throws {
        try write("card.json")
        let long: String = "Augusta Ada King, Countess of Lovelace"
        try Data("caption;accent;bar.opacity\n\(long);#0000ff;1\nGuest;;\n".utf8).write(to: scratch["rows.csv"])
        let words: [String] = ["render", scratch["card.json"].path, "--duration", "0.5", "-o"]
        let batch: [String] = [scratch.url.path + "/{row}.apng", "--data", scratch["rows.csv"].path, "--shrink-text"]
        #expect(
            CommandResult(words + batch).errors == "" && CommandResult(words + [scratch["plain.apng"].path]).status == 0
        )
        #expect(try Data(contentsOf: scratch["2.apng"]) == Data(contentsOf: scratch["plain.apng"]))
        let shrunk: [Pixel] = try MovieFile(scratch["1.apng"]).frames(pixelCount: 128 * 64)[0]
        #expect(shrunk[56 * 128 + 64] == 0xFF00_00FF && shrunk[41 * 128..<48 * 128].allSatisfy { $0.alpha == 0 })
        // At its own size the text wraps below its box, or is cut off there.
        let whole: [Pixel] = try frames("card.json", ["--set", "caption=\(long)"])[0]
        #expect(!whole[..<(48 * 128)].map(\.alpha).elementsEqual(shrunk[..<(48 * 128)].map(\.alpha)))
    }

    @Test func aMarkerGivesItsFrames() throws {
        try write("card.json")
        #expect(try frames("card.json", ["--marker", "end"]).elementsEqual(frames("card.json")[3...]))
        #expect(
            CommandResult(["render", scratch["card.json"].path, "-o", "-", "--marker", "x"]).errors.contains(
                "has 'end'"))
    }

    @Test func overFootageItPlaysOnceUnlessItLoops() throws {
        try write("card.json")
        let black: MovieFile = try MovieFile(
            making: scratch["black.mp4"], "-f lavfi -i color=black:s=128x64:r=10:d=0.8")
        for (more, wanted) in [([], [0, 1, 2, 3, 4, 4, 4, 4]), (["--loop"], [0, 1, 2, 3, 4, 0, 1, 2])] {
            // Raw frames have red where a `Pixel` has blue.
            let quarters: [Int] = bar(in: try frames("card.json", ["--over", black.url.path] + more)).map {
                (Int($0.blue) + 32) / 64
            }
            #expect(quarters == wanted)
        }
    }
}
