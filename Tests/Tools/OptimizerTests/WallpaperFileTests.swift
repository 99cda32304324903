import AcetateOptimizer
import AcetateTestSupport
import Testing

struct WallpaperFileTests {
    private static let tree: TreePath = ["descriptors", "A", "versions", "1", "contents", "W.wallpaper", "Back.ca"]

    private let shop: Workshop

    /// Two wallpapers, in the folder `In`.
    init() throws {
        shop = try Workshop(wallpaper(in: "In/descriptors/A", layer("a.png", #"name="first""#), image: smooth(400)))
        try shop.write(wallpaper(in: "In/descriptors/B", layer("a.png", #"name="second""#), image: smooth(300)))
    }

    private func files(_ name: String) throws -> DocumentFiles {
        try DocumentFiles(contentsOf: shop.scratch[name], limits: DocumentLimits())
    }

    private func changedPaths(in name: String) throws -> [TreePath] {
        let old: DocumentFiles = try files("In")
        let new: DocumentFiles = try files(name)
        #expect(new.paths == old.paths)
        return old.paths.filter { old[$0] != new[$0] }
    }

    @Test func aSavedWallpaperKeepsEveryFile() throws {
        let document: Document = try shop.document("In")
        _ = try document.makeStage()
        try document.writeWallpaper(to: shop.scratch["Out.tendies"])
        #expect(try changedPaths(in: "Out.tendies").isEmpty)
        #expect(try ToolRun(["python3", "-m", "zipfile", "-t", shop.scratch["Out.tendies"].path]).status == 0)
    }

    @Test func onlyATreeThatChangedIsWrittenAgain() throws {
        let document: Document = try shop.document("In")
        document.layer(named: "first")?.opacity = 0.5
        try document.writeWallpaper(to: shop.scratch["Out.tendies"])
        #expect(try changedPaths(in: "Out.tendies") == [Self.tree + ["main.caml"]])
        #expect(try shop.document("Out.tendies").layer(named: "first")?.opacity == 0.5)
    }

    @Test func aBundleBecomesAWallpaperWithADescriptor() throws {
        let bundle: Workshop = try Workshop(layer("a.png"), assets: ["a.png": smooth(50)])
        try bundle.document("In.ca").writeWallpaper(to: bundle.scratch["New.tendies"])
        let paths: [TreePath] = try DocumentFiles(contentsOf: bundle.scratch["New.tendies"], limits: DocumentLimits())
            .paths
        #expect(paths.allSatisfy { $0[0] == "descriptors" } && paths.count { $0.last == "main.caml" } == 2)
        #expect(paths.contains { $0.last == "com.apple.posterkit.provider.descriptor.identifier" })
        #expect(try bundle.document("New.tendies").isWallpaper && bundle.difference(["In.ca", "New.tendies"]) == 0)
    }

    @Test func everyWallpaperOfAFileIsOptimised() throws {
        try shop.optimize("In", to: "Out.tendies")
        #expect(try Set(changedPaths(in: "Out.tendies").compactMap(\.last)) == ["a.png", "main.caml"])
        let second: Document = try Document(contentsOf: shop.scratch["Out.tendies"], wallpaper: 1)
        #expect(second.layer(named: "second") != nil && second.assets.map(\.image?.width) == [50])
    }

    @Test func aTabletsWallpaperKeepsWhatLandscapeShows() throws {
        let tablet: Device = Device(name: "tablet", size: CGSize(width: 600, height: 1_200), scale: 0.125)
        try Optimizer(device: tablet).optimize(contentsOf: shop.scratch["In"]).write(to: shop.scratch["Out.tendies"])
        // Upright the tree is 75 pixels wide, and on its side 150. The image is half of that.
        #expect(try shop.imageSizes(in: "Out.tendies") == [[75, 75]])
    }

    @Test(arguments: ["In", "In/descriptors/Out.tendies", "Out.json", "Out.ca"])
    func anOutputOfAnotherKindOrInsideTheInputIsRefused(name: String) throws {
        let before: [TreePath] = try files("In").paths
        #expect(throws: (any Error).self) { try shop.optimize("In", to: name) }
        #expect(try files("In").paths == before && shop.imageSizes(in: "In") == [[400, 400]])
    }
}
