import AcetateCompositor
import AcetateGL
import AcetateTestSupport
import Testing

/// Counts what a frame asks of OpenGL ES.
@Suite(.serialized) struct GLWorkTests {
    private func rig(
        width: Int = 400, height: Int = 300, on device: GLDevice? = nil, _ build: (CALayer) -> Void
    ) throws -> (Rig, GLBackend) {
        let backend: GLBackend = GLBackend(on: try device ?? Self.device.get())
        let rig: Rig = try Rig(width: width, height: height, gl: backend)
        rig.edit { build(rig.root) }
        return (rig, backend)
    }

    private static let device: Result<GLDevice, GLError> = Result { () throws(GLError) in try GLDevice() }

    @Test func aMatrixOfAHundredThousandLayersTakesAFewDrawCalls() throws {
        let (rig, backend) = try rig(width: 1920, height: 1080) { root in
            root.sublayerTransform = .perspective(500)
            for depth in (0..<10).reversed() {
                let color: CGColor = Pixel(0xFF80_4000 + 20 * depth).color
                root.sublayers =
                    (root.sublayers ?? [])
                    + (0..<10_000).map { cell in
                        let layer: CALayer = CALayer()
                        layer.frame = CGRect(x: cell % 100 * 150, y: cell / 100 * 150, width: 100, height: 100)
                        layer.zPosition = CGFloat(-150 * depth)
                        layer.backgroundColor = color
                        return layer
                    }
            }
            root.animate("bounds.origin.x", from: 0, to: 170)
        }
        for time in [0, 0.31] {
            let record: FrameRecord = try rig.frames(at: time)[1].record
            #expect(record.layersInTree > 100_000 && record.drawItems > 1000)
            #expect((1...10).contains(backend.work.drawCalls) && backend.work.uploadedBytes == 0)
        }
        #expect(try rig.backendMismatch(at: 0.31) == nil)
    }

    @Test func aSteadyScrollUploadsNothing() throws {
        let photos: [CGImage] = (0..<3).map { CGImage(bitmap: .gradient(width: 60, height: 40, blue: 80 * $0)) }
        let disc: CGPath = CGPath(ellipseIn: CGRect(x: 0, y: 0, width: 20, height: 20), transform: nil)
        let (rig, backend) = try rig { root in
            for row in 0..<200 {
                let card: CALayer = root.add(20, Double(row * 60), 300, 50, .opaqueWhite) {
                    $0.shadowOpacity = 0.5
                    $0.shadowRadius = 6
                    $0.cornerRadius = 10
                    $0.cornerCurve = .continuous
                }
                card.add(12, 5, 60, 40) {
                    $0.contents = photos[row % 3]
                    $0.cornerRadius = 8
                    $0.masksToBounds = true
                }
                card.add(CAShapeLayer(), 200, 15, 20, 20) { $0.path = disc }
            }
            root.animate("bounds.origin.y", from: 0, to: 73.25 * 20, duration: 20)
        }
        let uploads: [Int] = try (0..<12).map { second in
            _ = try rig.frames(at: Double(second))
            #expect(backend.work.drawCalls <= 10)
            return backend.work.uploadedBytes
        }
        // A path needs one mask for each fraction of a pixel at which it is seen.
        #expect(uploads[0] >= 3 * 60 * 40 * 4 && uploads[4...].allSatisfy { $0 == 0 }, "\(uploads)")
        #expect(try rig.backendMismatch(at: 11.5) == nil)
    }

    @Test func onlyTheDirtyRectanglesOfABackingStoreGoUpAgain() throws {
        final class Paper: CALayer {
            var ink: Pixel = .opaqueRed

            override func draw(in ctx: CGContext) {
                ctx.setFillColor(ink.color)
                ctx.fill(bounds)
            }
        }
        let paper: Paper = Paper()
        let (rig, backend) = try rig { $0.add(paper, 0, 0, 400, 300).setNeedsDisplay() }
        _ = try rig.frames(at: 0)
        #expect(backend.work.uploadedBytes == 400 * 300 * 4)
        for strokes in [1, 1, 3, 1] {
            for stroke in 0..<strokes {
                rig.edit {
                    paper.ink += 0x2030
                    paper.setNeedsDisplay(CGRect(x: 100 * stroke + 10, y: Int(paper.ink.blue), width: 10, height: 5))
                }
            }
            #expect(try rig.backendMismatch() == nil)
            #expect(backend.work.uploadedBytes == strokes * 10 * 5 * 4 && backend.work.readBackBytes < 40_000)
        }
    }

    @Test func stagesShareATexture() throws {
        let photo: CGImage = CGImage(bitmap: .gradient(width: 60, height: 40))
        let uploads: [Int] = try (0..<2).map { _ in
            let (rig, backend) = try rig { root in
                for x in [0.0, 99] { root.add(x, 0, 60, 40) { $0.contents = photo } }
            }
            _ = try rig.frames(at: 0)
            return backend.work.uploadedBytes
        }
        #expect(uploads == [60 * 40 * 4, 0])
    }

    @Test func maskedGroupsAndParticlesAreBatched() throws {
        let image: CGImage = CGImage(bitmap: .gradient(width: 8, height: 8, fades: true))
        let (rig, backend) = try rig { root in
            for cell in 0..<24 {
                let group: CALayer = root.add(Double(cell % 6 * 64), Double(cell / 6 * 64), 50, 50, .opaqueRed)
                group.add(10, 10, 20, 20, .opaqueBlue)
                group.opacity = 0.7
                group.mask = CALayer().add(0, 0, 50, 50) { $0.contents = image }
            }
            let cell: CAEmitterCell = CAEmitterCell()
            cell.contents = image
            cell.birthRate = 1000
            cell.lifetime = 2
            cell.velocity = 130
            cell.emissionRange = 7
            root.add(CAEmitterLayer(), 0, 0, 400, 300) {
                $0.emitterCells = [cell]
                $0.emitterPosition = CGPoint(x: 200, y: 150)
            }
        }
        #expect(try rig.backendMismatch(at: 1) == nil)
        #expect(backend.work.drawCalls <= 10)
    }

    @Test func texturesKeepToTheirBudgetAndComeBack() throws {
        let device: GLDevice = try GLDevice(textureByteLimit: 300_000)
        let (rig, backend) = try rig(width: 100, height: 100, on: device) { root in
            for row in 0..<20 {
                root.add(0, Double(row * 100), 100, 100) {
                    $0.contents = CGImage(bitmap: .gradient(width: 100, height: 100, blue: UInt8(12 * row)))
                }
            }
            root.animate("bounds.origin.y", from: 0, to: 1900, duration: 19)
        }
        for second in Array(0..<20) + [0] {
            #expect(try rig.backendMismatch(at: Double(second)) == nil)
            #expect(backend.work.uploadedBytes == 40_000 && (40_000...300_000).contains(device.textureByteCount))
        }
        device.releaseMemory()
        #expect(device.textureByteCount == 0)
    }

    @Test(arguments: [false, true]) func aLostContextFailsOrHandsOverToTheCPU(fallsBack: Bool) throws {
        let device: GLDevice = try GLDevice()
        let reasons: Reasons = Reasons()
        let rig: Rig = try Rig(gl: GLBackend(on: device, onFailure: fallsBack ? reasons.add : nil))
        rig.edit {
            rig.root.add(0, 0, 50, 50, .opaqueRed) { $0.shouldRasterize = true }.animate("position.x", from: 25, to: 75)
        }
        #expect(try rig.backendMismatch() == nil)
        device.close()
        if fallsBack {
            #expect(try rig.backendMismatch(at: 0.5) == nil)
            #expect(reasons.all.withLock { $0 } == ["the OpenGL ES context was lost"])
        } else {
            #expect(throws: RenderError.backendFailed("the OpenGL ES context was lost")) { try rig.frames(at: 0.5) }
        }
    }

    private final class Reasons: Sendable {
        let all: Locked<[String]> = Locked([])

        func add(_ reason: String) { all.withLock { $0.append(reason) } }
    }
}
