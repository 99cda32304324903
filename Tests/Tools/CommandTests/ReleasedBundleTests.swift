import AcetateCodecs
import AcetateTestSupport
import Foundation
import Testing

@Suite(.enabled(if: SharedFiles.areExpected)) struct ReleasedBundleTests {
    @Test(arguments: ["SpinningGear", "Spinning_Squares", "dark-change", "lower-third"])
    func aBundleFromVersion1LooksAsItDid(name: String) throws {
        let folder: ScratchFolder = try ScratchFolder()
        defer { withExtendedLifetime(folder) {} }
        let bundle: URL = SharedFiles.url("released/bundles/\(name).ca")
        let result: CommandResult = CommandResult(
            ["render", bundle.path, "--strict", "--size", "200x200", "--time", "2", "-o", folder["now.png"].path])
        try #require(result.status == 0, "\(result.errors)")
        let now: CGImage = try CGImage.load(contentsOf: folder["now.png"])
        let then: CGImage = try CGImage.load(contentsOf: SharedFiles.url("released/bundles/\(name).png"))
        // Not the same bytes, since text depends on the release of its font.
        #expect(PixelDifference(try #require(now.bitmap), try #require(then.bitmap)).mean < 0.25)
    }
}
