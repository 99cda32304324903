import AcetateCodecs
import AcetateTestSupport
import Testing

struct DemoCommandTests {
    @Test func listsDemosAndNamesMistakes() {
        let listing: String = CommandResult(["demo"]).output
        #expect(listing.contains("chalkboard: ") && listing.contains("* recycled"))
        for (words, status, message) in [
            (["matirx"], 2, "did you mean 'matrix'"), (["sketch", "--variant", "x"], 2, "it has redrawn, shape"),
            (["sketch", "-o", "a.txt"], 2, "cannot tell the format"), (["--compare"], 2, "NAME is missing"),
            (["carousel", "--photos", "/no/such/folder", "--compare"], 1, "/no/such/folder: not a folder"),
        ] {
            let result: CommandResult = CommandResult(["demo"] + words)
            #expect(result.status == Int32(status) && result.errors.contains(message), "\(result.errors)")
        }
    }

    @Test func recordsTheScriptWithoutADisplay() throws {
        let folder: ScratchFolder = try ScratchFolder()
        for name in ["end.png", "all.webp"] {
            let words: [String] = ["demo", "sketch", "--size", "80x60", "--scale", "2", "--fps", "5", "--quality", "1"]
            #expect(CommandResult(words + ["-o", folder[name].path]).status == 0)
        }
        let animation: ImageFile = try ImageFile(contentsOf: folder["all.webp"])
        let pictures: [Bitmap] = try [
            animation.image(), animation.image(at: 17), CGImage.load(contentsOf: folder["end.png"]),
        ]
        .map { try $0.requiredBitmap() }
        #expect(pictures[2].width == 160 && PixelDifference(pictures[1], pictures[2]).largest == 0)
        #expect(PixelDifference(pictures[0], pictures[2]).share(over: 30) > 0.1)
    }

    @Test func comparesInATable() {
        let result: CommandResult = CommandResult([
            "demo", "sketch", "--compare", "--variant", "shape", "--size", "80x60",
        ])
        let rows: [[Substring]] = result.output.split(separator: "\n").map { $0.split(separator: " ") }
        #expect(rows.map(\.first) == ["variant", "shape"] && result.output.contains("offscreen"))
        #expect(rows.last?.compactMap { Double($0) }.count == 7 && rows.last?[2] != "0")
    }
}
