import Acetate
import AcetateGL
import AcetateTestSupport
import Testing

struct CompressedTextureTests {
    private func check(_ image: CGImage, staysCompressed: Bool) throws {
        let stage: Stage = try image.stage(drawnBy: .gl)
        let picture: Bitmap = try stage.pixels()
        #expect(image.isDecoded != staysCompressed)
        #expect(BackendTolerance.mismatch(cpu: try image.stage(drawnBy: .cpu).pixels(), gl: picture) == nil)
        #expect(Set(picture.pixels).count > 100)
    }

    @Test(arguments: [(0x9274, 8), (0x9276, 8), (0x9278, 16)]) func etc2IsNeverDecoded(format: Int, blockBytes: Int)
        throws
    {
        try check(.randomETC2(format: format, blockBytes: blockBytes), staysCompressed: true)
    }

    @Test func pvrtcIsDecodedUnlessTheDriverHasIt() throws {
        let data: Data = try CGImage(bitmap: .gradient(width: 32, height: 32, fades: true)).encoded(as: .pvr)
        let options: ImageDecodingOptions = ImageDecodingOptions(timing: .deferred)
        let isOffered: Bool = try GLContext().offers("GL_IMG_texture_compression_pvrtc")
        try check(.load(data: data, options: options), staysCompressed: isOffered)
    }

    @Test(
        .enabled(if: SharedFiles.areExpected),
        arguments: ["ldr.astc", "kueken7_rgba_astc8x5_srgb.ktx", "kueken7_rgb_etc1_unorm.ktx"])
    func otherPeoplesFiles(name: String) throws {
        let image: CGImage = try .load(
            contentsOf: SharedFiles.url("images/ktx/\(name)"), options: ImageDecodingOptions(timing: .deferred))
        try check(
            image,
            staysCompressed: try name.contains("etc") || GLContext().offers("GL_KHR_texture_compression_astc_ldr"))
    }
}
