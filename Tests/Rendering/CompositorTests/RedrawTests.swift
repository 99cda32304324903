import AcetateCompositor
import AcetateLayers
import AcetateTestSupport
import Testing

/// Changes whose effect reaches pixels that their layers' rectangles do not.
@Suite struct RedrawTests {
    private var blur: CAFilter { CAFilter.make("gaussianBlur", ["inputRadius": 5]) }

    /// `build` returns the change.
    private func check(name: String = #function, _ build: (CALayer) -> () -> Void) throws {
        let comparison: Comparison = try Comparison()
        var change: () -> Void = {}
        comparison.rig.edit { change = build(comparison.rig.root) }
        let before: Bitmap = try comparison.picture(at: 0, name: name)
        comparison.rig.edit(change)
        #expect(try comparison.picture(at: 0, name: name).difference(from: before) != nil)
    }

    @Test func aChangeUnderTheClippedPartOfABackdrop() throws {
        try check { root in
            root.backgroundColor = Pixel.opaqueWhite.color
            let mark: CALayer = root.add(55, 0, 20, 100, .opaqueBlack)
            root.add(0, 0, 50, 100) { $0.masksToBounds = true }.add(CABackdropLayer(), 0, 0, 100, 100) {
                $0.filters = [blur]
            }
            return { mark.isHidden = true }
        }
    }

    @Test func flippingTheAncestorOfARasterizedImage() throws {
        try check { root in
            let holder: CALayer = root.add(0, 0, 100, 100)
            holder.add(10, 10, 20, 20) {
                $0.contents = CGImage.quarters()
                $0.shouldRasterize = true
            }
            return { holder.isGeometryFlipped = true }
        }
    }

    @Test func theBlurredRimOfACoarseRasterization() throws {
        try check { root in
            let layer: CALayer = root.add(30, 30, 30, 30, .opaqueRed) {
                $0.shouldRasterize = true
                $0.rasterizationScale = 0.1
            }
            return { layer.isHidden = true }
        }
    }

    @Test func aSublayerJustOutsideAClipThatSharesItsLastPixel() throws {
        try check { root in
            let clip: CALayer = root.add(10, 10, 40.55, 40, .opaqueWhite) { $0.masksToBounds = true }
            let layer: CALayer = clip.add(40.6, 0, 20, 20, .opaqueBlack) { $0.allowsEdgeAntialiasing = true }
            return { layer.isHidden = true }
        }
    }

    @Test func aRasterizedLayerThatTakesThePlaceOfAnother() throws {
        let rig: Rig = try Rig()
        for color in [Pixel.opaqueRed, .opaqueGreen, .opaqueBlue] {
            rig.edit { rig.root.add(0, 0, 100, 100, color) { $0.shouldRasterize = true } }
            #expect(try rig.frame().bitmap[50, 50] == color)
            rig.edit { rig.root.sublayers = nil }
            _ = try rig.frame()
        }
    }

    @Test func theShadowOfAnEnormousPath() throws {
        let rig: Rig = try Rig()
        rig.edit {
            rig.root.add(0, 0, 9, 9) {
                $0.shadowOpacity = 1
                $0.shadowRadius = 4
                $0.shadowPath = CGPath(rect: CGRect(x: 30, y: 60, width: 40, height: 1e300), transform: nil)
            }
        }
        #expect(try rig.frame().bitmap.inkBounds.minY > 35)
    }

    @Test func enormousPerspectiveTermsLeaveNothingBehind() throws {
        let cells: [WritableKeyPath<CATransform3D, CGFloat>] = [\.m14, \.m24, \.m34, \.m44, \.m11, \.m13, \.m41]
        for seed in RandomScene.seeds(usually: 300) {
            var random: SeededGenerator = SeededGenerator(seed: seed)
            let rig: Rig = try Rig(width: 40, height: 40)
            var chain: [CALayer] = [rig.root]
            rig.edit {
                for _ in 0..<3 {
                    var matrix: CATransform3D = CATransform3DIdentity
                    for _ in 0..<random.int(0...2) {
                        matrix[keyPath: random.pick(cells)] = random.pick([-1, 1]) * pow(10, random.double(-3...40))
                    }
                    let layer: CALayer = chain[chain.count - 1].add(random.double(0...9), 4, 20, 20, 0x8000_0080)
                    layer.setValue(matrix, forKey: random.pick(["transform", "sublayerTransform"]))
                    layer.zPosition = random.pick([0, 0, 3])
                    layer.allowsEdgeAntialiasing = random.chance(0.5)
                    chain.append(layer)
                }
            }
            _ = try rig.frame()
            for layer in chain.dropFirst().reversed() {
                rig.edit { layer.backgroundColor = nil }
                _ = try rig.frame()
            }
            #expect(try rig.frame().bitmap.inkBounds.isEmpty, "seed \(seed)")
        }
    }

    @Test func planesThatCrossTwoBackdrops() throws {
        let picture: Bitmap = try Rig.picture { root in
            root.backgroundColor = Pixel.opaqueWhite.color
            for (y, angle) in [(5.0, 0.4), (55, -0.4)] {
                root.add(CABackdropLayer(), 10, y, 80, 38) {
                    $0.filters = [CAFilter.make("colorInvert"), CAFilter.make("gaussianBlur", ["inputRadius": 1])]
                    $0.transform = CATransform3DMakeRotation(angle, 0, 1, 0)
                }
            }
            root.add(0, 20, 100, 60, .opaqueRed)
        }
        // Each is in front of the red plane on one side.
        #expect([picture[25, 30], picture[75, 30]] == [0xFF00_FFFF, .opaqueRed])
        #expect([picture[25, 70], picture[75, 70]] == [.opaqueRed, 0xFF00_FFFF])
    }
}
