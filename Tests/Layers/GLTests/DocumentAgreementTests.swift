import Acetate
import AcetateTestSupport
import Testing

struct DocumentAgreementTests {
    /// Set `ACETATE_TEST_FULL_SIZE` to draw at each document's own size.
    private static let isFullSize: Bool = ProcessInfo.processInfo.environment["ACETATE_TEST_FULL_SIZE"] != nil

    private func compare(_ url: URL, height: CGFloat) throws {
        let pictures: [[Bitmap]] = try [RenderBackend.cpu, .gl].map { backend in
            let document: Document = try Document(contentsOf: url)
            let stage: Stage = try document.makeStage(
                scale: Self.isFullSize ? 1 : min(1, height / document.size.height),
                options: Stage.Options(backend: backend))
            if let state = document.stateNames.last { try document.setState(state, at: 2) }
            return try withExtendedLifetime(document) { try [1.3, 2.2].map(stage.pixels) }
        }
        for (cpu, gl) in zip(pictures[0], pictures[1]) {
            #expect(BackendTolerance.mismatch(cpu: cpu, gl: gl) == nil, "\(url.lastPathComponent)")
        }
    }

    @Test(.enabled(if: SharedFiles.areExpected), arguments: SharedFiles.documents)
    func otherPeoplesDocumentsAgree(_ name: String) throws {
        try compare(SharedFiles.url("caml/\(name)"), height: 160)
    }

    @Test(.enabled(if: TestPython.isExpected)) func theYardsticksBundlesAgree() throws {
        let folder: ScratchFolder = try ScratchFolder()
        let script: URL = SharedFiles.checkout.appending(path: "Benchmarks/Yardstick/bundles.py")
        try Process.run(TestPython.program, arguments: ["-B", script.path, folder.url.path]).waitUntilExit()
        let names: [String] = try FileManager.default.contentsOfDirectory(atPath: folder.url.path)
        #expect(names.count == 9)
        for name in names { try compare(folder[name], height: 270) }
    }
}
