import AcetateImageLoading
import AcetateTestSupport
import Testing

/// One 32×32 layer on a stage with a manual clock. Its placeholder's mark is 99.
struct Screen {
    let stage: Stage
    let layer: CALayer = CALayer()
    let pipeline: ImagePipeline
    let options: LayerImageOptions

    init(_ pipeline: ImagePipeline) throws {
        self.pipeline = pipeline
        options = LayerImageOptions(placeholder: try CGImage.load(data: picture(99)), pipeline: pipeline)
        stage = try Stage(size: CGSize(width: 32, height: 32))
        layer.frame = stage.rootLayer.bounds
        stage.rootLayer.addSublayer(layer)
        stage.advance(by: 0)
    }

    var image: CGImage? { layer.contents as? CGImage }
    var mark: UInt8? { image?.mark }

    func load(_ url: URL) { stage.perform { layer.loadImage(from: url, options: options) } }

    /// Waits until the pipeline has the image, and lets a frame pass.
    func settle(_ url: URL, side: Int = 32) throws {
        var request: ImageRequest = ImageRequest(url: url, scaling: .fill(width: side, height: side))
        request.loadsAnimation = side == 32
        try pipeline.load(request).wait()
        // The layer's task is answered first, unless this one found the image in memory just before that.
        pipeline.drain()
        stage.advance(by: 1.0 / 60)
    }
}

struct LayerLoadingTests {
    private let bench: Bench
    private let screen: Screen
    private let gate: Gate = Gate()

    init() throws {
        bench = try Bench()
        screen = try Screen(
            bench.pipeline {
                $0.concurrentDecodes = 1
                $0.animationBudget = 3 * 16 * 16 * 4
            })
    }

    @Test func aPlaceholderFadesToTheImageAtDisplaySize() throws {
        let url: URL = try bench.file("a.png", picture(1, width: 200, height: 100))
        screen.pipeline.block(until: gate)
        screen.load(url)
        screen.stage.advance(by: 1)
        #expect(screen.mark == 99 && screen.layer.animationKeys() == nil)
        gate.open()
        try screen.settle(url)
        #expect(screen.mark == 1 && screen.image?.width == 64 && screen.layer.animationKeys() == [kCATransition])
        screen.load(bench.folder["other.png"])
        #expect(screen.mark == 99 && screen.layer.animationKeys() == nil)
    }

    @Test func aPreviewShowsWhileMovingAndTheFullImageAtRest() throws {
        let url: URL = try bench.file("a.png", picture(1))
        screen.layer.prefersImagePreview = true
        screen.load(url)
        try screen.settle(url, side: 8)
        screen.pipeline.block(until: gate)
        screen.layer.prefersImagePreview = false
        #expect(screen.image?.width == 8)
        gate.open()
        try screen.settle(url)
        #expect(screen.image?.width == 32)
        screen.layer.prefersImagePreview = true
        screen.load(url)
        #expect(screen.image?.width == 32)
    }

    @Test func waitingDeliversTheImageOrTheError() throws {
        var outcomes: [Bool] = []
        screen.layer.loadImage(from: try bench.file("a.png", picture(1)), options: screen.options) {
            outcomes.append((try? $0.get()) != nil)
        }
        try screen.layer.waitForImage()
        #expect(screen.mark == 1 && screen.layer.animationKeys() == nil)
        screen.layer.loadImage(from: bench.folder["none.png"], options: screen.options) {
            outcomes.append((try? $0.get()) != nil)
        }
        #expect(throws: ImageError.self) { try screen.layer.waitForImage() }
        screen.stage.advance(by: 1)
        #expect(screen.mark == 99 && outcomes == [true, false])
    }

    /// The first fits in the budget, and the second is decoded as it plays.
    @Test(arguments: [[1, 2, 3], [1, 2, 3, 4, 5]] as [[UInt8]]) func animationsPlayTheirLoopsAndStop(marks: [UInt8])
        throws
    {
        let data: Data = try animation(marks, loopCount: 2)
        screen.load(try bench.file("a.png", data))
        try screen.layer.waitForImage()
        #expect(screen.pipeline.memoryCache.totalCost == data.count + (marks.count == 3 ? 3 : 1) * 16 * 16 * 4)
        let shown: [UInt8?] = (0..<2 * marks.count + 2).map { step in
            screen.stage.advance(to: 0.07 + 0.1 * Double(step))
            return screen.mark
        }
        #expect(shown == marks + marks + [marks.last, marks.last])
    }

    @Test func assigningContentsStopsAnAnimation() throws {
        screen.load(try bench.file("a.png", animation([1, 2])))
        try screen.layer.waitForImage()
        screen.layer.contents = nil
        screen.stage.advance(by: 1)
        #expect(screen.image == nil)
    }
}
