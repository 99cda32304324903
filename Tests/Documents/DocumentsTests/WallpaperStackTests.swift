import Acetate
import AcetateTestSupport
import Testing

struct WallpaperStackTests {
    private static let keys: [String: String] = [
        "Back": "backgroundAnimationFileName", "Fore": "foregroundAnimationFileName",
        "Float": "floatingAnimationFileNameKey",
    ]

    private func files(in folder: String, _ trees: [String: String]) -> [String: Data] {
        let roles: String = trees.keys.map { "<key>\(Self.keys[$0] ?? "")</key><string>\($0).ca</string>" }.joined()
        var files: [String: Data] = Dictionary(
            uniqueKeysWithValues: trees.map { ("\(folder)/\($0).ca/main.caml", $1.data) })
        files["\(folder)/Wallpaper.plist"] =
            """
            <plist><dict><key>assets</key><dict><key>lockAndHome</key><dict><key>default</key><dict>\(roles)</dict></dict></dict></dict></plist>
            """.data
        return files
    }

    private func tree(_ color: String, bounds: String = "0 0 10 20") -> String {
        caml("", root: #"backgroundColor="\#(color)""#, bounds: bounds)
    }

    @Test func theFloatingTreeIsOnTop() throws {
        let trees: [String: String] = ["Back": tree("1 0 0"), "Fore": tree("0 0 1"), "Float": tree("0 1 0")]
        #expect(try Document(data: zipped(files(in: "A.wallpaper", trees))).makeStage().pixel(5, 5) == Color.green)
    }

    @Test func aWideBackgroundLeavesAWallpaperUpright() throws {
        let trees: [String: String] = ["Back": tree("1 0 0", bounds: "0 0 60 20"), "Float": tree("0 1 0")]
        #expect(try Document(data: zipped(files(in: "A.wallpaper", trees))).size == CGSize(width: 10, height: 20))
    }

    @Test func anyOfSeveralWallpapersIsRead() throws {
        let scratch: ScratchFolder = try ScratchFolder()
        try scratch.write(files(in: "A.wallpaper", ["Back": tree("1 0 0")]))
        try scratch.write(files(in: "B.wallpaper", ["Back": tree("0 0 1")]))
        let second: Document = try Document(contentsOf: scratch.url, wallpaper: 1)
        #expect(
            try second.wallpaperNames == ["A.wallpaper", "B.wallpaper"] && second.makeStage().pixel(5, 5) == Color.blue)
        #expect(failure { try Document(contentsOf: scratch.url, wallpaper: 2) }.contains("no wallpaper 3; it holds 2"))
    }
}
