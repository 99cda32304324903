import AcetateCompositor
import AcetateLayers
import Testing

/// What a frame takes beside its offscreen pictures is limited too.
@Suite struct WorkingMemoryTests {
    private func expectRefusal(width: Int = 100, height: Int = 100, _ build: (CALayer) -> Void) throws {
        let rig: Rig = try Rig(width: width, height: height, variants: [{ $0.offscreenByteLimit = 64 << 20 }])
        rig.edit { build(rig.root) }
        #expect(throws: RenderError.offscreenTooLarge(width: 0, height: 0, byteLimit: 64 << 20)) { try rig.frame() }
        rig.edit { rig.root.sublayers = nil }
        #expect(try rig.frame().bitmap.inkBounds.isEmpty)
    }

    private func replicator(in root: CALayer, count: Int) -> CALayer {
        root.add(CAReplicatorLayer(), 0, 0, 9, 9) { $0.instanceCount = count }
    }

    @Test func theTrianglesOfCopiedMeshes() throws {
        try expectRefusal {
            replicator(in: $0, count: 1000).add(0, 0, 64, 64, .opaqueRed) {
                $0.setValue(CAMeshTransform.mirror, forKey: "meshTransform")
            }
        }
    }

    @Test func theListsThatBackdropsDrawAgain() throws {
        try expectRefusal { root in
            for _ in 0..<5000 { root.add(0, 0, 64, 64, 0x0101_0101) }
            replicator(in: root, count: 500).add(CABackdropLayer(), 0, 0, 64, 64) {
                $0.filters = [CAFilter.make("colorInvert")]
            }
        }
    }

    @Test func theRoundingUpOfManyTinyPictures() throws {
        try expectRefusal {
            replicator(in: $0, count: 5000).add(0, 0, 1, 1, .opaqueRed) { $0.filters = [CAFilter.make("colorInvert")] }
        }
    }

    @Test func theScratchSpaceOfNestedGroups() throws {
        try expectRefusal(width: 2000, height: 64) { root in
            _ = (0..<400).reduce(root) { parent, _ in parent.add(0, 0, 2000, 64, 0x8080_0000) { $0.opacity = 0.99 } }
        }
    }

    @Test func theBinsOfManyTallItems() throws {
        try expectRefusal(width: 8, height: 16000) {
            replicator(in: $0, count: 70_000).add(0, 0, 8, 16000, 0x0101_0101)
        }
    }
}
