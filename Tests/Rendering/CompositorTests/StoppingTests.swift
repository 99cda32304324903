import AcetateCompositor
import AcetateLayers
import AcetateTestSupport
import Synchronization
import Testing

/// Heavy frames ask often whether to stop, and one that was stopped anywhere leaves nothing wrong behind.
@Suite struct StoppingTests {
    enum Load: CaseIterable {
        case copies, meshes, crossingPlanes, backdrops, particles, overdraw, deepTree

        func build(in root: CALayer) {
            let replicator: CAReplicatorLayer = root.add(CAReplicatorLayer(), 0, 0, 100, 100)
            replicator.instanceTransform = CATransform3DMakeRotation(0.37, 0, 0, 1)
            let layer: CALayer = replicator.add(40, 10, 9, 9, 0x4020_1040)
            switch self {
            case .copies:
                replicator.instanceCount = 5000
                layer.animate("position.x", from: 0, to: 50)
            case .meshes:
                replicator.instanceCount = 4
                layer.setValue(CAMeshTransform.mirror, forKey: "meshTransform")
            case .crossingPlanes:
                replicator.instanceCount = 30
                layer.frame = root.bounds
                layer.transform = CATransform3DMakeRotation(0.5, 1, 0, 0)
            case .backdrops:
                replicator.instanceCount = 30
                layer.add(CABackdropLayer(), 0, 0, 30, 30) { $0.filters = [CAFilter.make("colorInvert")] }
            case .particles:
                let cell: CAEmitterCell = CAEmitterCell()
                cell.contents = CGImage.quarters(side: 2)
                cell.birthRate = 100_000
                cell.lifetime = 1
                cell.velocity = 50
                cell.emissionRange = 6
                layer.add(CAEmitterLayer(), 0, 0, 9, 9) { $0.emitterCells = [cell] }
            case .overdraw:
                for _ in 0..<5000 { root.add(0, 0, 100, 100, 0x0402_0103) }
            case .deepTree:
                let leaf: CALayer = (0..<100).reduce(layer) { parent, _ in parent.add(0, 0, 9, 9) }
                for index in 0..<2000 { leaf.add(Double(index % 50), 0, 3, 3, .opaqueRed) { $0.cornerRadius = 1 } }
            }
        }
    }

    /// Draws a frame that is stopped at the question after `allowed`, and returns how many were asked.
    private func draw(_ rig: Rig, allowing allowed: Int) -> (questions: Int, bitmap: Bitmap?) {
        let count: Atomic<Int> = Atomic(0)
        let frame: Frame? = try? rig.compositors[0].renderFrame(at: 0.5) {
            count.add(1, ordering: .relaxed).oldValue >= allowed
        }
        return (count.load(ordering: .relaxed), frame?.bitmap)
    }

    private func makeRig(_ load: Load) throws -> Rig {
        let rig: Rig = try Rig(variants: [{ $0.threadCount = 1 }])
        rig.edit { load.build(in: rig.root) }
        return rig
    }

    @Test(arguments: Load.allCases) func aStoppedFrameSpoilsNoLaterOne(load: Load) throws {
        let whole: (questions: Int, bitmap: Bitmap?) = draw(try makeRig(load), allowing: .max)
        let expected: Bitmap = try #require(whole.bitmap)
        #expect(whole.questions > 30)
        for allowed in [0, 1, 3, 7, 11, 15, whole.questions / 3, whole.questions - 4] {
            let rig: Rig = try makeRig(load)
            #expect(draw(rig, allowing: allowed).bitmap == nil, "after \(allowed) questions")
            let next: Bitmap = try rig.compositors[0].renderFrame(at: 0.5).bitmap
            #expect(next.mismatch(withPlain: expected) == nil, "after \(allowed) questions")
        }
    }
}
