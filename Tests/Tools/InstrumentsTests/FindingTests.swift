import Acetate
import AcetateTestSupport
import Testing

@Suite struct FindingTests {
    @Test(arguments: Finding.Kind.allCases) func aFaultIsFoundAndItsMendedTwinIsClean(kind: Finding.Kind) throws {
        let faulty: Profile = try .of { try FaultyScene(root: $0, isMended: false).build(kind) }
        #expect(faulty.findings.map(\.kind) == [kind])
        #expect(faulty.findings.first?.culprits.first?.layer.name == "culprit")
        #expect(try Profile.of { try FaultyScene(root: $0, isMended: true).build(kind) }.findings.map(\.kind) == [])
    }

    @Test func adviceOnAFlipBookNamesWhatWouldFit() throws {
        let profile: Profile = try .of { try FaultyScene(root: $0, isMended: false).build(.largeFlipBook) }
        // 80 frames of 915 × 915 pixels, and 64 of 4 MiB, are each just within 256 MiB.
        #expect("\(profile)".contains("915×915, or 64 frames"))
    }

    @Test func repeatsAreFoldedAndRankedByCost() throws {
        let profile: Profile = try .of { root in
            root.name = "root"
            root.addBox("faded", at: 0, side: 50).addBox(side: 10).superlayer?.opacity = 0.5
            let shelf: CALayer = root.addBox("shelf", at: 0, alpha: nil)
            for side: CGFloat in [30, 60, 40] { shelf.addBox(at: 90, side: side).shadowOpacity = 1 }
            return nil
        }
        #expect(profile.findings.map(\.kind) == [.shadowWithoutPath, .groupOpacity])
        #expect(profile.findings[0].culprits.map(\.layer.path) == [1, 2, 0].map { "root / shelf / CALayer[\($0)]" })
        #expect(profile.findings[1].cost == 50.0 * 50 / (200 * 200))
    }

    @Test func whatAcetateAvoidsIsStillReported() throws {
        let profile: Profile = try .of { try FaultyScene(root: $0, isMended: false).build(.clippedCorners) }
        #expect(profile.findings.map(\.costsAcetate) == [false])
        #expect(profile.peak(of: .offscreen) == 1 && profile.peak(of: .passes) == 0)
    }

    @Test func aMissedRasterisationIsAnOffscreenPass() throws {
        let missing: Profile = try .of { try FaultyScene(root: $0, isMended: false).build(.rasterizationMisses) }
        let hitting: Profile = try .of { try FaultyScene(root: $0, isMended: true).build(.stillSubtree) }
        #expect(missing.peak(of: .offscreen) == 1 && hitting.peak(of: .offscreen) == 0)
    }

    @Test(arguments: [false, true]) func opaqueDrawingShouldSaySo(isOpaque: Bool) throws {
        let profile: Profile = try .of { root in
            let layer: DrawnLayer = root.add(DrawnLayer())
            layer.drawing = { $0.fill(CGRect(x: 0, y: 0, width: 100, height: 100)) }
            layer.isOpaque = isOpaque
            layer.setNeedsDisplay()
            return nil
        }
        #expect(profile.findings.map(\.kind) == (isOpaque ? [] : [.needlessBlending]))
    }

    @Test func aDeferredImageIsDecodedTooLate() throws {
        let file: Data = try flatImage(side: 160).encoded(as: .jpeg)
        let profile: Profile = try .of { root in
            root.addBox(side: 160, alpha: nil).contents = try CGImage.load(
                data: file, options: ImageDecodingOptions(timing: .deferred))
            return nil
        }
        #expect(profile.findings.map(\.kind) == [.decodingOnAppThread] && profile.frames[0].times.lateDecoding > 0)
    }

    @Test(arguments: [20, 800]) func thePicturesOfParticlesCount(side: Int) throws {
        let profile: Profile = try .of { root in
            let cell: CAEmitterCell = CAEmitterCell()
            cell.contents = try flatImage(side: side)
            cell.scale = 20 / CGFloat(side)
            cell.birthRate = 30
            cell.lifetime = 1
            root.add(CAEmitterLayer()).emitterCells = [cell]
            return nil
        }
        #expect(profile.findings.map(\.kind) == (side == 20 ? [] : [.oversizedImage]))
        #expect(profile.frames[0].memory.images == 4 * side * side)
    }

    @Test func viewsAreNamedByTheirClass() throws {
        let label: UILabel = UILabel(frame: CGRect(x: 0, y: 0, width: 100, height: 30))
        let plain: UIView = UIView(frame: CGRect(x: 0, y: 0, width: 100, height: 100))
        let profile: Profile = try .of { root in
            root.sublayers = [plain.layer, label.layer]
            label.text = "Text"
            plain.setNeedsDisplay()
            return { label.frame.size.width = CGFloat(50 + $0) }
        }
        #expect(profile.findings.map(\.kind) == [.textResizing])
        #expect(profile.findings.first?.culprits.map(\.layer.label) == ["UILabel[1]"])
    }

    /// The first rasterises a root that keeps changing, the second has masks, and the others have no effects.
    @Test(
        .enabled(if: SharedFiles.areExpected),
        arguments: [
            ("LavaLamp", [.overdraw, .rasterizationMisses]), ("MOJOCARROT", [.mask]), ("SpinningGear", []),
            ("i_am_in", []),
        ] as [(String, [Finding.Kind])])
    func realDocumentsGetTheAdviceThatFits(name: String, kinds: [Finding.Kind]) throws {
        let document: Document = try Document(contentsOf: SharedFiles.url("caml/\(name)"))
        document.size = CGSize(width: 195, height: 422)
        let profile: Profile = try document.makeStage().profile(Clip(duration: 2, framesPerSecond: 5))
        #expect(profile.findings.map(\.kind).filter { $0 != .oversizedImage } == kinds)
        #expect(profile.findings.flatMap(\.culprits).allSatisfy { $0.layer.line != nil })
    }
}
