import AcetateGraphics
import AcetateTestSupport
import Testing

@Suite struct SpriteTests {
    @Test(arguments: 0..<16) func aBatchLooksLikeItsQuadsDrawnOneByOne(seed: Int) throws {
        var random: SeededGenerator = SeededGenerator(seed: seed)
        let backdrop: Bitmap = random.noise(width: 61, height: 43)
        let images: [Bitmap] = [random.noise(width: 9, height: 7), random.noise(width: 4, height: 4)]
        let sources: [Box] = [Box(minX: 1, minY: 0.5, maxX: 8, maxY: 7), Box(images[1].surface.bounds)]
        let samplers: [SpriteSampler] = zip(images, sources).map {
            SpriteSampler(
                image: ImageSampler($0, window: $0.surface.bounds, map: Projection(), isSmooth: true),
                middle: SIMD2<Float>($1.center), size: SIMD2(Float($1.width), Float($1.height)))
        }
        let blend: BlendOperation = seed % 2 == 0 ? .sourceOver : .plusLighter
        let expected: Bitmap = try #require(backdrop.copy())
        let sprites: [Sprite] = try (0..<24).map { _ in
            let image: Int = random.int(0...1)
            let tint: Pixel = random.pixel()
            let angle: Double = random.double(0.1...6)
            let scale: Double = random.double(0.2...2)
            let squash: Double = random.double(-1...1)
            let placement: Projection = Projection(
                a: scale * cos(angle), b: scale * sin(angle), c: -squash * sin(angle), d: squash * cos(angle),
                tx: random.double(-4...64), ty: random.double(-4...46))
            let source: Ink.Source = try #require(Ink.Source(images[image], placement: placement, isSmooth: true))
            Painter.lend {
                $0.fill(
                    sources[image], placement: placement, on: expected.surface,
                    with: Ink(source, tint: tint, blend: blend))
            }
            return try #require(
                Sprite(
                    placement: placement, middle: sources[image].center,
                    bounds: placement.apply(to: sources[image]).touchedPixels, tint: tint, image: Int32(image)))
        }
        let result: Bitmap = try #require(
            painted(backdrop) { $0.draw(sprites[...], of: samplers, on: $1, isAdditive: blend == .plusLighter) })
        #expect(PixelDifference(result, expected).largest <= 2)
        #expect(PixelDifference(result, backdrop).share(over: 8) > 0.01)
        withExtendedLifetime(images) {}
    }

    @Test func whatIsLargeFarFlatShearedOrInPerspectiveIsNoSprite() {
        func isSprite(_ placement: Projection) -> Bool {
            Sprite(
                placement: placement, middle: Box.unit.center, bounds: placement.apply(to: .unit).touchedPixels,
                tint: .max, image: 0) != nil
        }
        #expect(isSprite(Projection(a: 32, d: 32)))
        let others: [Projection] = [
            Projection(a: 33), Projection(tx: 40_000), Projection(d: 0), Projection(c: 0.1), Projection(wx: 0.1),
        ]
        #expect(!others.contains(where: isSprite))
    }
}
