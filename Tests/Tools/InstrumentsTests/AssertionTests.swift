import AcetateTestSupport
import AcetateTesting
import Testing

@Suite struct AssertionTests {
    private let scratch: ScratchFolder
    private let stage: Stage
    private let box: CALayer

    /// A translucent box that moves 100 points in a second.
    init() throws {
        scratch = try ScratchFolder()
        (stage, box) = try Stage.building { $0.addBox("box", at: 0, side: 20, alpha: 0.37) }
        let slide: CABasicAnimation = CABasicAnimation(keyPath: "position.x")
        slide.byValue = 100
        slide.duration = 1
        stage.perform { box.add(slide, forKey: nil) }
    }

    /// The failure's message, or the empty string.
    private func check(_ tolerance: SnapshotTolerance = SnapshotTolerance(levels: 0), record: Bool = false) -> String {
        do {
            try assertSnapshot(
                of: stage, at: 0.5, tolerance: tolerance, record: record, folder: scratch.url, test: "a/b()")
            return ""
        } catch {
            return "\(error)"
        }
    }

    private func change(_ edit: (CALayer) -> Void) {
        stage.perform {
            CATransaction.setDisableActions(true)
            edit(box)
        }
    }

    private var files: [String] {
        ((try? FileManager.default.contentsOfDirectory(atPath: scratch.url.path)) ?? []).sorted()
    }

    @Test func aMissingReferenceIsRecordedAndFailsOnce() throws {
        #expect(check().contains("recorded") && check().isEmpty && files == ["a_b-0.5s.png"])
        let recorded: Bitmap = try CGImage.load(contentsOf: scratch["a_b-0.5s.png"]).requiredBitmap()
        #expect(recorded.inkBounds == IntRect(x: 50, y: 0, width: 20, height: 20))
    }

    @Test func aChangeLeavesADifferenceImageUntilItIsRecorded() throws {
        _ = check()
        change { $0.position.y += 1 }
        #expect(check().contains("40 of 40000 pixels differ"))
        #expect(files == ["a_b-0.5s.actual.png", "a_b-0.5s.difference.png", "a_b-0.5s.png"])
        let marked: Bitmap = try CGImage.load(contentsOf: scratch["a_b-0.5s.difference.png"]).requiredBitmap()
        #expect([0, 10, 20, 21].map { marked.surface[60, $0] == 0xFFFF_0000 } == [true, false, true, false])
        #expect(check(record: true).contains("recorded") && check().isEmpty && files == ["a_b-0.5s.png"])
    }

    @Test func aToleranceAllowsSmallOrFewDifferences() throws {
        _ = check()
        change { $0.opacity = 0.9 }
        #expect([5, 12].map { check(SnapshotTolerance(levels: $0)).isEmpty } == [false, true])
        #expect([0.009, 0.011].map { check(SnapshotTolerance(share: $0)).isEmpty } == [false, true])
        try stage.resize(to: CGSize(width: 100, height: 200))
        #expect(check(SnapshotTolerance(share: 1)).contains("100×200"))
    }

    @Test func aBudgetFailsWithTheLayerToBlame() throws {
        try assertBudget([.offscreen: 0, .layers: 2], of: stage)
        change { $0.shadowOpacity = 1 }
        let failure: AssertionFailure? = #expect(throws: AssertionFailure.self) {
            try assertBudget([.offscreen: 0], of: stage)
        }
        #expect(
            ["AssertionTests.swift:", "offscreen is 1", "/ box"].allSatisfy {
                failure?.description.contains($0) == true
            })
    }
}
