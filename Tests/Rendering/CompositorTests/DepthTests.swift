import AcetateCompositor
import AcetateLayers
import AcetateTestSupport
import Testing

@Suite struct DepthTests {
    @Test func zPositionOrdersSiblingsAndPerspectiveScalesThem() throws {
        let picture: Bitmap = try Rig.picture { root in
            root.sublayerTransform = .perspective(100)
            root.add(45, 45, 10, 10, .opaqueRed) { $0.zPosition = 50 }
            root.add(10, 10, 80, 80, .opaqueBlue) { $0.zPosition = -100 }
        }
        #expect(picture.inkBounds == IntRect(x: 30, y: 30, width: 40, height: 40))
        #expect([picture[39, 50], picture[40, 50]] == [.opaqueBlue, .opaqueRed])
    }

    @Test func aTurnedLayerIsATrapezoid() throws {
        let picture: Bitmap = try Rig.picture { root in
            root.sublayerTransform = .perspective(100)
            root.add(20, 30, 60, 40, .opaqueRed) {
                $0.transform = CATransform3DMakeRotation(.pi / 3, 0, 1, 0)
                $0.allowsEdgeAntialiasing = true
            }
        }
        let depth: Double = 30 * sin(.pi / 3)
        let near: Double = 100 / (100 - depth)
        let far: Double = 100 / (100 + depth)
        #expect(abs(picture.coveredArea - 15 * (near + far) * 20 * (near + far)) < 1)
    }

    @Test func onlyTransformLayersKeepTheirSublayersDepth() throws {
        for keepsDepth in [false, true] {
            let picture: Bitmap = try Rig.picture { root in
                root.add(keepsDepth ? CATransformLayer() : CALayer(), 0, 0, 100, 100).add(0, 0, 100, 100, .opaqueRed) {
                    $0.zPosition = 10
                }
                root.add(0, 0, 100, 100, .opaqueBlue) { $0.zPosition = 5 }
            }
            #expect(picture[50, 50] == (keepsDepth ? .opaqueRed : .opaqueBlue))
        }
    }

    @Test func crossingPlanesAreSplitWithoutASeam() throws {
        let picture: Bitmap = try Rig.picture { root in
            let space: CALayer = root.add(CATransformLayer(), 0, 0, 100, 100) {
                $0.transform = CATransform3DMakeRotation(0.3, 0, 0, 1)
            }
            for (angle, color): (Double, Pixel) in [(0.5, 0x8080_0000), (-0.5, 0x8000_0080)] {
                space.add(-100, -100, 300, 300, color) { $0.transform = CATransform3DMakeRotation(angle, 0, 1, 0) }
            }
        }
        // A positive turn about y takes the right side away from the viewer.
        #expect([picture[20, 50], picture[80, 50]] == [0xC080_0040, 0xC040_0080])
        #expect(picture.pixels.allSatisfy { $0.alpha == 0xC0 })
    }

    @Test func singleSidedLayersVanishFromBehindButNotInAMirror() throws {
        let picture: Bitmap = try Rig.picture { root in
            let turn: CATransform3D = CATransform3DMakeRotation(.pi, 0, 1, 0)
            root.add(0, 0, 10, 10, .opaqueRed) {
                $0.isDoubleSided = false
                $0.transform = turn
            }
            root.add(20, 0, 10, 10, .opaqueRed) { $0.transform = turn }
            root.add(40, 0, 10, 10, .opaqueRed) {
                $0.isDoubleSided = false
                $0.transform = CATransform3DMakeScale(-1, 1, 1)
            }
            root.add(CATransformLayer(), 60, 0, 10, 10) { $0.transform = turn }.add(0, 0, 10, 10, .opaqueRed) {
                $0.isDoubleSided = false
            }
        }
        #expect([5, 25, 45, 65].map { picture[$0, 5].alpha } == [0, 255, 255, 0])
    }

    @Test func whatIsBehindTheEyeIsCutAway() throws {
        let picture: Bitmap = try Rig.picture { root in
            root.sublayerTransform = .perspective(100)
            root.add(0, 0, 100, 100, .opaqueRed) { $0.zPosition = 150 }
            // A floor 20 below the eye, which runs from far behind it to 900 in front.
            root.add(-5000, -730, 10_100, 1600, .opaqueBlue) {
                $0.transform = CATransform3DMakeRotation(.pi / 2, 1, 0, 0)
            }
        }
        #expect(picture.inkBounds == IntRect(minX: 0, minY: 52, maxX: 100, maxY: 100))
        #expect(picture[50, 99] == .opaqueBlue)
    }
}
