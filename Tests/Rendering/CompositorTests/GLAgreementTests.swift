import AcetateCompositor
import AcetateGL
import AcetateTestSupport
import Testing

/// Holds OpenGL ES to the CPU. `Rig.picture` does the same for every scene of the other suites.
@Suite struct GLAgreementTests {
    private static let seeds: Range<Int> = RandomScene.seeds(usually: 16)

    private func compareRandomScenes(_ seeds: some Sequence<Int>, on device: GLDevice) throws {
        for seed in seeds {
            let rig: Rig = try Rig(
                width: RandomScene.side, height: RandomScene.side, scale: seed % 4 == 0 ? 2 : 1, isYUp: seed % 3 == 0,
                gl: GLBackend(on: device))
            var scene: RandomScene = rig.stage.perform { RandomScene(seed: seed, root: rig.root) }
            for step in 0..<6 {
                let mismatch: String? = try rig.backendMismatch(at: Double(step) / 10)
                #expect(mismatch == nil, "seed \(seed), step \(step)")
                if mismatch != nil { break }
                rig.edit { scene.disturb() }
            }
        }
    }

    @Test func randomScenesUnderRandomEdits() throws { try compareRandomScenes(Self.seeds, on: GLDevice.shared()) }

    @Test func framesAndPicturesLargerThanATexture() throws {
        try compareRandomScenes(Self.seeds.filter { $0 % 4 == 1 }, on: GLDevice(largestSide: 100))
    }

    @Test func anImageLargerThanATextureHasNoSeams() throws {
        let device: GLDevice = try GLDevice(largestSide: 64)
        let image: CGImage = CGImage(bitmap: .gradient(width: 300, height: 200, fades: true))
        for transform in [
            CATransform3DIdentity, CATransform3DMakeScale(3, -3, 1),
            CATransform3DRotate(.perspective(200), 0.7, 1, 1, 1),
        ] {
            let rig: Rig = try Rig(gl: GLBackend(on: device))
            rig.edit {
                rig.root.add(0, 0, 100, 100) {
                    $0.contents = image
                    $0.transform = transform
                }
            }
            #expect(try rig.backendMismatch() == nil)
        }
    }

    @Test func absurdNumbersDoNotSpoilLaterFrames() throws {
        for seed in Self.seeds {
            let rig: Rig = try Rig(
                width: RandomScene.side, height: RandomScene.side, variants: [{ $0.offscreenByteLimit = 16 << 20 }],
                gl: .shared())
            rig.stage.perform { _ = RandomScene(seed: seed, root: rig.root, mix: .absurd) }
            do { _ = try rig.frames(at: 0.1) } catch RenderError.offscreenTooLarge {}
            rig.edit {
                rig.root.removeAllAnimations()
                rig.root.sublayers = nil
                rig.root.backgroundColor = nil
            }
            #expect(try rig.frames(at: 1)[1].bitmap.inkBounds.isEmpty, "seed \(seed)")
        }
    }

    @Test func everyBlendModeAloneAndUnderARoundedClip() throws {
        let names: [String] =
            [
                "multiply", "screen", "overlay", "darken", "lighten", "colorDodge", "colorBurn", "softLight",
                "hardLight",
                "difference", "exclusion", "hue", "saturation", "color", "luminosity", "linearBurn", "subtract",
            ].map { $0 + "BlendMode" } + [
                "clear", "copy", "sourceIn", "sourceOut", "sourceAtop", "destOver", "destIn", "destOut", "destAtop",
                "xor",
                "plusD", "plusL",
            ]
        let pictures: [[Pixel]] = try names.map { name in
            let picture: Bitmap = try Rig.picture { root in
                root.contents = CGImage(bitmap: .gradient(width: 100, height: 100, fades: true))
                for radius in [0.0, 20] {
                    root.add(5, 3 + 2.4 * radius, 90, 45) {
                        $0.cornerRadius = radius
                        $0.masksToBounds = true
                    }
                    .add(0, 0, 90, 45, 0xC060_90B0) {
                        $0.compositingFilter = name
                        $0.cornerRadius = 8
                    }
                }
            }
            return Array(picture.pixels)
        }
        // Every name was understood.
        #expect(Set(pictures).count == BlendOperation.allCases.count - 1)
    }

    @Test func cornersAndBordersInPerspective() throws {
        for (radius, corners): (Double, CACornerMask) in [
            (12, CACornerMask(rawValue: 15)), (22, CACornerMask(rawValue: 15)), (60, .layerMinXMaxYCorner),
        ] {
            for curve in [CALayerCornerCurve.circular, .continuous] {
                let picture: Bitmap = try Rig.picture {
                    $0.add(10, 22, 80, 55, .opaqueBlue) {
                        $0.cornerRadius = radius
                        $0.cornerCurve = curve
                        $0.maskedCorners = corners
                        $0.borderWidth = 2.5
                        $0.transform = CATransform3DRotate(.perspective(150), 0.6, 1, -1, 0.4)
                    }
                }
                #expect(picture[50, 50] == .opaqueBlue)
            }
        }
    }

    /// Off the pixel grid, a narrow shadow is not stretched from a cached one.
    @Test func aBoxsShadowIsWorkedOutInOnePass() throws {
        let backend: GLBackend = try .shared()
        let rig: Rig = try Rig(gl: backend)
        rig.edit {
            rig.root.add(30.3, 20.6, 50, 40, .opaqueRed) {
                $0.cornerRadius = 12
                $0.shadowOpacity = 1
                $0.shadowRadius = 2.5
            }
        }
        #expect(try rig.frame().bitmap[55, 17].alpha > 60 && backend.work.drawCalls <= 5)
    }

    @Test func trilinearFilteringEvensOutStripes() throws {
        let stripes: Bitmap = try #require(Bitmap(width: 333, height: 301))
        for index in stripes.pixels.indices { stripes.pixels[index] = index % 333 % 2 == 0 ? .opaqueRed : .opaqueBlue }
        let picture: Bitmap = try Rig.picture {
            $0.add(10, 10, 60, 60) {
                $0.contents = CGImage(bitmap: stripes)
                $0.minificationFilter = .trilinear
            }
        }
        #expect(picture[30, 30].isNear(0xFF80_0080))
    }

    @Test(arguments: Overlay.allCases) func overlaysNeedNothingOfTheirOwn(overlay: Overlay) throws {
        let rig: Rig = try Rig(width: RandomScene.side, height: RandomScene.side, gl: .shared())
        rig.stage.perform { _ = RandomScene(seed: 2, root: rig.root) }
        for compositor in rig.compositors { compositor.probe = Probe(overlay: overlay, isProfiling: false) }
        #expect(try rig.backendMismatch() == nil)
    }
}
