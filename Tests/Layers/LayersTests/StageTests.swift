import AcetateLayers
import AcetateTestSupport
import Testing

struct StageTests {
    /// A white square whose left edge goes from 0 to 80.
    private static func slider(duration: Double = 1) -> CALayer {
        with(CALayer(0, 0, 10, 10, color: .white)) {
            $0.add(CABasicAnimation("position.x", from: 5, to: 85, duration: duration), forKey: "slide")
        }
    }

    @Test func givesAPictureForAnyTimeInAnyOrder() throws {
        let stage: Stage = try .showing(Self.slider())
        let images: [CGImage] = try [0.5, 2, 0.25].map { try stage.image(at: $0) }
        #expect(images.map { $0.firstMark(inRow: 5) } == [40, 0, 20])
    }

    @Test func honoursScaleDirectionBackgroundAndResizing() throws {
        let options: Stage.Options = Stage.Options(isYUp: true, backgroundColor: .black)
        let stage: Stage = try Stage(size: CGSize(width: 10, height: 10), scale: 2, options: options)
        stage.rootLayer.addSublayer(CALayer(0, 0, 5, 5, color: .white))
        let image: CGImage = try stage.image()
        #expect([image[9, 10], image[9, 9], image[10, 10]] == [0xFFFF_FFFF, 0xFF00_0000, 0xFF00_0000])
        try stage.resize(to: CGSize(width: 30, height: 20), scale: 1)
        let resized: CGImage = try stage.image()
        #expect(
            resized.width == 30 && resized[4, 15] == 0xFFFF_FFFF && stage.rootLayer.frame.numbers == [0, 0, 30, 20])
    }

    @Test func refusesWhatCannotBeRendered() throws {
        for width: CGFloat in [0, -5, .nan, .infinity, 40_000] {
            #expect(throws: StageError.self) { try Stage(size: CGSize(width: width, height: 10)) }
        }
        let stage: Stage = try .showing()
        #expect(throws: StageError.unusableTime) { try stage.image(at: .nan) }
        #expect(throws: StageError.needsRealClock) { try stage.startRendering { _ in } }
    }

    @Test func aTreeKeepsItsAnimationsForTheNextStage() throws {
        let root: CALayer = Self.slider()
        for _ in 0..<2 {
            let stage: Stage = try Stage(root: root, size: CGSize(width: 100, height: 10))
            #expect(try [0.5, 3].map { try stage.image(at: $0).firstMark(inRow: 5) } == [40, 0])
        }
    }

    @Test func animationsGoOnWhileTheAppIsBlockedInsideATransaction() throws {
        let marker: CALayer = CALayer(0, 50, 10, 10, color: .white)
        let slider: CALayer = with(CALayer(0, 0, 10, 10, color: .white)) { layer in
            layer.add(with(CABasicAnimation("position.x", by: 80)) { $0.repeatCount = .infinity }, forKey: nil)
        }
        let stage: Stage = try .showing(slider, marker, clock: .real, options: .withOwnQueue)
        let seen: Locked<[[Int?]]> = Locked([])
        try stage.startRendering { frame in
            seen.withLock { $0.append([frame.image.firstMark(inRow: 5), frame.image.firstMark(inRow: 55)]) }
        }
        stage.perform {
            CATransaction.setDisableActions(true)
            marker.position.x += 30
            seen.withLock { $0 = [] }
            #expect(eventually { seen.withLock { Set($0.map { $0[0] }).count >= 5 } })
            marker.position.x += 30
        }
        #expect(eventually { seen.withLock { $0.last?[1] == 60 } })
        #expect(seen.withLock { Set($0.map { $0[1] }) } == [0, 60])
    }

    @Test func aStillStageDrawsOnlyAfterACommit() throws {
        let layer: CALayer = CALayer(0, 0, 10, 10, color: .white)
        let stage: Stage = try .showing(layer, clock: .real, options: .withOwnQueue)
        let frames: Locked<[(mark: Int?, changed: [CGRect])]> = Locked([])
        try stage.startRendering { frame in
            frames.withLock { $0.append((frame.image.firstMark(inRow: 5), frame.changedRects)) }
        }
        #expect(eventually { frames.withLock { $0.first?.changed == [stage.rootLayer.bounds] } })
        stage.perform { layer.position.x += 40 }
        #expect(eventually { frames.withLock { $0.last?.mark == 40 } && stage.nextChange(after: stage.time) == nil })
    }

    @Test func sixteenStagesRenderAtOnce() throws {
        let marks: Locked<[Int: [Int?]]> = Locked([:])
        for index in 0..<16 {
            Thread.detachNewThread {
                let found: [Int?]? = try? {
                    let layer: CALayer = Self.slider(duration: 80)
                    let stage: Stage = try .showing(layer)
                    return try (0..<20).map { step in
                        layer.cornerRadius = CGFloat(step % 2)
                        return try stage.image(at: Double(index + step)).firstMark(inRow: 5)
                    }
                }()
                marks.withLock { $0[index] = found ?? [] }
            }
        }
        #expect(eventually { marks.withLock { $0.count == 16 } })
        #expect(marks.withLock { $0.allSatisfy { $1 == Array($0..<$0 + 20) } })
    }

    @Test func anAsynchronousRenderCanBeCancelledOrRunOutOfTime() async throws {
        let stage: Stage = try .showing(Self.slider())
        await #expect(throws: StageError.deadlinePassed) { try await stage.render(deadline: .now) }
        stage.perform {
            // The task is cancelled after `render` has begun.
            CATransaction.setCompletionBlock { withUnsafeCurrentTask { $0?.cancel() } }
        }
        let cancelled: Task<CGImage, any Error> = Task { try await stage.render() }
        await #expect(throws: CancellationError.self) { try await cancelled.value }
        #expect(try await stage.render(at: 0.5, deadline: .now + .seconds(60)).firstMark(inRow: 5) == 40)
    }
}
