import AcetateGraphics
import AcetateTestSupport
import Testing

@Suite struct SamplingTests {
    private static let placements: [Projection] = [
        Projection(tx: 3, ty: -2), Projection(tx: 2.3, ty: 1.6), Projection(a: 2.7, d: 3.1, tx: -4.2, ty: 0.4),
        Projection(a: -0.6, d: 0.45, tx: 30, ty: 3), Projection(a: 0.9, b: 0.5, c: -0.5, d: 0.9, tx: 12, ty: -3),
        Projection(a: 1.4, b: 0.1, c: 0.2, d: 1.1, tx: 2, ty: 1, wx: 0.01, wy: -0.005),
    ]

    @Test(arguments: placements) func bilinearSamplingMatchesTheReference(placement: Projection) throws {
        var random: SeededGenerator = SeededGenerator(seed: 1)
        let backdrop: Bitmap = random.noise()
        let image: Bitmap = random.noise(width: 24, height: 16)
        let window: IntRect = IntRect(x: 1, y: 1, width: 22, height: 15)
        let map: Projection = try #require(placement.inverse)
        let source: Ink.Source = try #require(Ink.Source(image, window: window, placement: placement, isSmooth: true))
        for tint: Pixel in [.max, 0x8080_4020] {
            let result: Bitmap = try #require(painted(backdrop) { $0.fill($1, with: Ink(source, tint: tint)) })
            let error: Double = Reference.error(of: result) { x, y in
                let sample: Color = Reference.sample(
                    image, window: window, at: map.apply(to: Point(Double(x), Double(y)) + 0.5))
                return Reference.over(sample * Reference.color(tint), Reference.color(backdrop.surface[x, y]))
            }
            // Positions are rounded to 1/128 of a pixel, which on noise is worth a level on each axis.
            #expect(error <= 3)
        }
    }

    @Test(arguments: placements.prefix(4)) func opaqueImagesAreCopiedOrFaded(placement: Projection) throws {
        var random: SeededGenerator = SeededGenerator(seed: 6)
        let backdrop: Bitmap = random.noise()
        let image: Bitmap = Bitmap.gradient(width: 40, height: 30)
        let map: Projection = try #require(placement.inverse)
        let source: Ink.Source = try #require(Ink.Source(image, placement: placement, isSmooth: true))
        for opacity: UInt8 in [255, 102] {
            let ink: Ink = Ink(source, tint: Pixel(opacity: opacity), isSourceOpaque: true)
            let result: Bitmap = try #require(painted(backdrop) { $0.fill($1, with: ink) })
            let error: Double = Reference.error(of: result) { x, y in
                let center: Point = map.apply(to: Point(Double(x), Double(y)) + 0.5)
                let sample: Color = Reference.sample(image, window: image.surface.bounds, at: center)
                return Reference.mix(Reference.color(backdrop.surface[x, y]), sample, Double(opacity) / 255)
            }
            #expect(error <= 1)
        }
    }

    @Test func nearestSamplingKeepsPixelsWhole() throws {
        var random: SeededGenerator = SeededGenerator(seed: 2)
        let image: Bitmap = random.noise(width: 13, height: 7)
        let source: Ink.Source = try #require(Ink.Source(image, placement: Projection(a: 3, d: 3), isSmooth: false))
        let result: Bitmap = try #require(painted(random.noise()) { $0.fill($1, with: Ink(source, blend: .copy)) })
        #expect(Reference.error(of: result) { Reference.color(image.surface[$0 / 3, $1 / 3]) } == 0)
    }

    @Test func repeatingImagesWrap() throws {
        var random: SeededGenerator = SeededGenerator(seed: 3)
        let tile: Bitmap = random.noise(width: 6, height: 5)
        for y in 0..<5 { tile.surface[5, y] = tile.surface[0, y] }
        for x in 0..<6 { tile.surface[x, 4] = tile.surface[x, 0] }
        var sampler: ImageSampler = ImageSampler(
            tile, window: tile.surface.bounds, map: Projection(tx: -10, ty: -8), isSmooth: true)
        sampler.repeats = true
        let result: Bitmap = try #require(
            painted(random.noise()) { $0.fill($1, with: Ink(.image(sampler), blend: .copy)) })
        #expect(Reference.error(of: result) { Reference.color(tile.surface[$0 % 5, $1 % 4]) } == 0)
    }

    @Test func trilinearSamplingAveragesFineDetail() throws {
        let checks: Bitmap = try #require(Bitmap(width: 128, height: 128))
        for index in checks.pixels.indices {
            checks.pixels[index] = (index + index / 128) % 2 == 0 ? .max : 0xFF00_0000
        }
        let source: Ink.Source = try #require(
            Ink.Source(checks, placement: Projection(a: 0.33, d: 0.33), isSmooth: true, mipmapBias: 0))
        var random: SeededGenerator = SeededGenerator(seed: 4)
        let result: Bitmap = try #require(painted(random.noise()) { $0.fill($1, with: Ink(source)) })
        #expect(Reference.error(of: result) { _, _ in Color(0.5, 0.5, 0.5, 1) } <= 1)
    }

    @Test(arguments: 0..<8) func turnedQuadsAreSampledAndCovered(seed: Int) throws {
        var random: SeededGenerator = SeededGenerator(seed: seed)
        let backdrop: Bitmap = random.noise(width: 41, height: 37)
        let image: Bitmap = random.noise(width: 16, height: 12)
        let angle: Double = seed == 0 ? Double.pi / 2 : random.double(0.1...6)
        let scale: Double = random.double(0.7...1.6)
        let placement: Projection = Projection(tx: -8, ty: -6).then(
            Projection(
                a: scale * cos(angle), b: scale * sin(angle), c: -scale * sin(angle), d: scale * cos(angle), tx: 20.3,
                ty: 18))
        let quad: Box = Box(image.surface.bounds)
        let map: Projection = try #require(placement.inverse)
        let blend: BlendOperation = seed % 2 == 0 ? .sourceOver : .plusLighter
        let ink: Ink = Ink(try #require(Ink.Source(image, placement: placement, isSmooth: true)), blend: blend)
        let result: Bitmap = try #require(painted(backdrop) { $0.fill(quad, placement: placement, on: $1, with: ink) })
        let corners: [Point] = (0..<4).map { placement.apply(to: quad.corner($0)) }
        for isEdge in [false, true] {
            let error: Double = Reference.error(of: result) { x, y in
                let area: Double = Reference.area(of: corners, inPixelAt: x, y)
                guard isEdge == (area > 1e-9 && area < 1 - 1e-9) else { return nil }
                let center: Point = map.apply(to: Point(Double(x), Double(y)) + 0.5)
                let sample: Color = Reference.sample(image, window: image.surface.bounds, at: center)
                return Reference.blend(sample * area, Reference.color(backdrop.surface[x, y]), blend)
            }
            // An image's edges fade by distance, which differs from area by up to 4.3% along a side, and more at a corner.
            #expect(error <= (isEdge ? 20 : 3))
        }
    }

    @Test func gradientsFollowTheirGeometry() throws {
        let ramp: GradientRamp = GradientRamp(stops: [(0, .black), (1, .white)])
        let cases: [(GradientSampler.Form, Projection, (Point) -> Double)] = [
            (.linear, Projection(a: 0.02, c: 0.03), { 0.02 * $0.x + 0.03 * $0.y }),
            (.linear, Projection(a: 0.04), { 0.04 * $0.x }),
            (.linear, Projection(a: 0, c: 0.06), { 0.06 * $0.y }),
            (.radial(startRadius: 2, endCenter: .zero, endRadius: 30), Projection(), { (hypot($0.x, $0.y) - 2) / 28 }),
            // Circles of radius 40 t about (20 t, 0).
            (
                .radial(startRadius: 0, endCenter: SIMD2(20, 0), endRadius: 40), Projection(),
                { (hypot(2 * $0.x, 3.0.squareRoot() * $0.y) - $0.x) / 60 }
            ),
            (.conic, Projection(tx: -18, ty: -9), { atan2(9 - $0.y, 18 - $0.x) / (2 * .pi) + 0.5 }),
        ]
        var random: SeededGenerator = SeededGenerator(seed: 5)
        for (form, map, position) in cases {
            let ink: Ink = Ink(.gradient(ramp.sampler(form, map: map)), isSourceOpaque: true)
            let result: Bitmap = try #require(painted(random.noise()) { $0.fill($1, with: ink) })
            let error: Double = Reference.error(of: result) { x, y in
                Color(SIMD3(repeating: position(Point(Double(x), Double(y)) + 0.5)), 1)
            }
            #expect(error <= 0.6, "\(form)")
        }
        withExtendedLifetime(ramp) {}
    }
}
