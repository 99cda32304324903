import Acetate
import AcetateTestSupport
import Testing

/// The steps of docs/tuning.md.
@Suite struct GuideTests {
    private func text(_ name: String) throws -> String {
        try String(contentsOf: SharedFiles.checkout.appending(path: "Examples/Profiling/\(name).caml"), encoding: .utf8)
    }

    private func stage(_ text: String) throws -> Stage { try Document(data: Data(text.utf8)).makeStage(scale: 0.5) }

    @Test func eachStepRemovesItsFindingsAndKeepsThePicture() throws {
        let slow: String = try text("Slow").replacing(#"rasterizationScale="3""#, with: #"rasterizationScale="0.5""#)
        let steps: [String] = [slow, slow.replacing(#"shouldRasterize="1""#, with: ""), try text("Fast")]
        let profiles: [Profile] = try steps.map { try stage($0).profile(Clip(duration: 0.2)) }
        #expect(profiles.map { $0.findings.map(\.kind) } == [[.rasterizationMisses], [.shadowWithoutPath, .mask], []])
        #expect(profiles.map { $0.peak(of: .offscreen) } == [1, 14, 0])
        #expect(4 * profiles[2].peak(of: .painted) < profiles[0].peak(of: .painted))
        let pictures: [Bitmap] = try steps.map { try stage($0).image(at: 1).requiredBitmap() }
        #expect(PixelDifference(pictures[0], pictures[2]).share(over: 4) < 0.001)
    }
}
