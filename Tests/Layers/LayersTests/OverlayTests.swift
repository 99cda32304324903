import AcetateLayers
import Testing

/// The scenes are grey, so a pixel's hue is the overlay's.
@Suite struct OverlayTests {
    private static let gray: RGBA = RGBA(red: 0.5, green: 0.5, blue: 0.5)

    private func hues(_ stage: Stage, at time: Double = 0, _ places: (x: Int, y: Int)...) throws -> [String] {
        let surface: Bitmap = try stage.frame(at: time).bitmap
        return places.map { x, y in
            let pixel: Pixel = surface.surface[x, y]
            let channels: [Int] = [Int(pixel.red), Int(pixel.green), Int(pixel.blue)]
            let least: Int = channels.min() ?? 0
            let raised: [Character] = zip("rgb", channels).filter { $1 > least + 40 }.map(\.0)
            return ["": "none", "r": "red", "g": "green", "b": "blue", "rg": "yellow", "rb": "magenta"][String(raised)]
                ?? String(raised)
        }
    }

    private func stage(_ overlay: Overlay, _ layers: CALayer...) throws -> Stage {
        let stage: Stage = try .showing()
        stage.perform { stage.rootLayer.sublayers = layers }
        stage.overlay = overlay
        return stage
    }

    private func box(_ x: CGFloat, _ edit: (CALayer) -> Void = { _ in }) -> CALayer {
        with(CALayer(x, 10, 20, 20, color: Self.gray), edit)
    }

    private func image(bitsPerComponent: Int = 8) throws -> CGImage {
        let bytes: Data = Data(repeating: 128, count: 200 * bitsPerComponent)
        let provider: CGDataProvider = try #require(CGDataProvider(data: bytes))
        return try #require(
            CGImage(
                width: 20, height: 20, bitsPerComponent: bitsPerComponent, bitsPerPixel: 4 * bitsPerComponent,
                bytesPerRow: 10 * bitsPerComponent, space: CGColorSpaceCreateDeviceRGB(),
                bitmapInfo: CGBitmapInfo(rawValue: CGImageAlphaInfo.noneSkipLast.rawValue),
                provider: provider, decode: nil, shouldInterpolate: true, intent: .defaultIntent))
    }

    @Test func offscreenMarksDocumentedCausesThatAcetateAvoids() throws {
        let clipped: CALayer = box(40) {
            $0.cornerRadius = 5
            $0.masksToBounds = true
        }
        clipped.addSublayer(CALayer(0, 0, 10, 10, color: .white))
        let stage: Stage = try stage(.offscreen, box(10) { $0.cornerRadius = 5 }, clipped)
        #expect(try hues(stage, (20, 20), (55, 25), (70, 20)) == ["none", "yellow", "none"])
        #expect(stage.recentFrames.last?.offscreenPasses == 0)
    }

    @Test func blendedTellsTranslucentFromOpaque() throws {
        let turned: CALayer = box(70) { $0.transform = CATransform3DMakeRotation(.pi / 4, 0, 0, 1) }
        let stage: Stage = try stage(.blended, box(10), box(40) { $0.opacity = 0.5 }, turned)
        #expect(try hues(stage, (20, 20), (50, 20), (80, 8), (69, 9)) == ["green", "red", "green", "none"])
    }

    @Test func rasterizedShowsHitsAndMisses() throws {
        let moving: CALayer = box(10)
        let changing: CALayer = box(40)
        moving.add(CABasicAnimation("position.y", by: 4), forKey: nil)
        changing.add(CABasicAnimation("cornerRadius", from: 0, to: 4), forKey: nil)
        moving.shouldRasterize = true
        changing.shouldRasterize = true
        let stage: Stage = try stage(.rasterized, moving, changing, box(70))
        #expect(try hues(stage, (20, 20), (50, 20), (80, 20)) == ["red", "red", "none"])
        #expect(try hues(stage, at: 0.5, (20, 20), (50, 20), (80, 20)) == ["green", "red", "none"])
    }

    @Test func updatedFlashesWhatChangedForOneFrame() throws {
        let changed: CALayer = box(70)
        changed.actions = ["backgroundColor": NSNull()]
        let stage: Stage = try stage(.updated, box(10), changed)
        _ = try stage.image()
        stage.perform { changed.backgroundColor = .white }
        #expect(try hues(stage, (20, 20), (80, 20)) == ["none", "yellow"])
        #expect(stage.nextChange(after: 0) == 0)
        #expect(try hues(stage, (20, 20), (80, 20)) == ["none", "none"])
        #expect(stage.nextChange(after: 0) == nil)
    }

    @Test func misalignedTellsOffGridFromScaled() throws {
        let layers: [CALayer] = [box(10), box(40.5), CALayer(70, 10, 25, 25)]
        for layer in layers { layer.contents = try image() }
        let stage: Stage = try stage(.misaligned, layers[0], layers[1], layers[2])
        #expect(try hues(stage, (20, 20), (50, 20), (80, 20)) == ["none", "magenta", "yellow"])
    }

    @Test func copiedMarksConvertedImages() throws {
        let plain: CGImage = try image()
        let deep: CGImage = try image(bitsPerComponent: 16)
        let stage: Stage = try stage(.copied, box(10) { $0.contents = plain }, box(40) { $0.contents = deep })
        #expect(try hues(stage, (20, 20), (50, 20)) == ["none", "blue"])
    }

    @Test func overdrawCountsHiddenLayersToo() throws {
        let bitmap: Bitmap = try stage(.overdraw, box(10), box(20), box(25)).frame().bitmap
        #expect([5, 15, 22, 27, 42].map { bitmap.surface[$0, 20].green / 24 } == [0, 1, 2, 3, 1])
    }

    @Test func switchingOffRestoresThePicture() throws {
        let stage: Stage = try stage(.blended, box(10))
        #expect(try hues(stage, (20, 20)) == ["green"])
        stage.overlay = nil
        #expect(try hues(stage, (20, 20)) == ["none"])
    }

    @Test func recentFramesAreTheLatestInOrder() throws {
        let stage: Stage = try .showing(box(10))
        for frame in 0..<300 { _ = try stage.frame(at: Double(frame)) }
        #expect(stage.recentFrames.map(\.time) == (60..<300).map(Double.init))
        #expect(stage.recentFrames.allSatisfy { $0.layersInTree == 2 && $0.redrawnPixels == 0 })
    }
}
