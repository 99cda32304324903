import CairoComparison
import Testing

/// Cairo samples coverage on a grid and resolves overlapping edges within a pixel, where Acetate sums exact areas,
/// so the two may differ along edges and, by more, where edges cross.
@Suite struct CairoAgreementTests {
    static let side: Int = 96
    let picture: CGImage = FigureMaker.picture(side: 40, isOpaque: false)

    func difference(_ figures: [Figure]) -> PixelDifference {
        let ours: Bitmap = Bitmap.drawn(width: Self.side, height: Self.side) {
            for figure in figures { figure.draw(in: $0) }
        }
        let theirs: Bitmap = Bitmap.drawn(width: Self.side, height: Self.side) { _ in }
        let cairo: CairoCanvas = CairoCanvas(theirs, tolerance: 0.01)
        for figure in figures { cairo.draw(figure) }
        return PixelDifference(ours, theirs)
    }

    @Test func shapesWithoutCrossingsAgreeAtEveryPixel() {
        let rect: CGRect = CGRect(x: 12.3, y: 17.6, width: 70.5, height: 55.2)
        let zigzag: CGMutablePath = CGMutablePath()
        zigzag.addLines(between: [
            CGPoint(x: 12, y: 20), CGPoint(x: 35, y: 75), CGPoint(x: 60, y: 25), CGPoint(x: 85, y: 60),
        ])
        let paths: [CGPath] = [
            CGPath(rect: rect, transform: nil), CGPath(ellipseIn: rect, transform: nil),
            CGPath(roundedRect: rect, cornerWidth: 14, cornerHeight: 9, transform: nil),
        ]
        let ramp: Figure.Ramp = Figure.Ramp([
            CGColor(srgbRed: 1, green: 0, blue: 0, alpha: 1), .white,
            CGColor(srgbRed: 0, green: 0, blue: 1, alpha: 0.4),
        ])
        var figures: [Figure] = [
            Figure(.image(picture, rect, isTiled: false)),
            // Cairo does not fit tiles to whole pixels, so these are on them already.
            Figure(.image(picture, rect.applying(CGAffineTransform(scaleX: 0.5, y: 0.6)).integral, isTiled: true)),
        ]
        for path in paths {
            figures += [
                Figure(.fill(path, .winding)),
                Figure(.fill(path, .winding), .linear(ramp, CGPoint(x: 20, y: 20), CGPoint(x: 70, y: 50))),
                Figure(.fill(path, .winding), .radial(ramp, CGPoint(x: 40, y: 40), 3, CGPoint(x: 50, y: 45), 40)),
            ]
        }
        for path in paths + [zigzag] {
            for (cap, join): (CGLineCap, CGLineJoin) in [(.butt, .miter), (.round, .round), (.square, .bevel)] {
                figures.append(Figure(.stroke(path, StrokeStyle(width: 7, cap: cap, join: join))))
            }
        }
        figures.append(Figure(.stroke(paths[1], StrokeStyle(width: 5, dashes: [14, 6, 3, 6], dashPhase: 4))))
        for (index, figure) in figures.enumerated() {
            for transform in [
                .identity, CGAffineTransform(translationX: 25, y: -8).rotated(by: 0.4).scaledBy(x: 0.9, y: 1.1),
            ] {
                var placed: Figure = figure
                placed.transform = transform
                let difference: PixelDifference = difference([placed])
                #expect(difference.largest <= 32 && difference.mean < 1, "figure \(index): \(difference)")
            }
        }
    }

    @Test func blendModesAgree() {
        let whole: CGRect = CGRect(x: 0, y: 0, width: 80, height: 80)
        for mode in CairoCanvas.sharedBlendModes {
            var top: Figure = Figure(
                .fill(CGPath(rect: whole.offsetBy(dx: 8, dy: 8), transform: nil), .winding),
                .color(CGColor(srgbRed: 0.8, green: 0.4, blue: 0.2, alpha: 0.8)))
            top.blend = mode
            let difference: PixelDifference = difference([
                Figure(.image(picture, CGRect(x: 20, y: 0, width: 40, height: 40), isTiled: false)), top,
            ])
            #expect(difference.largest <= 3, "\(mode): \(difference)")
        }
    }

    @Test(arguments: 0..<60) func randomDrawingsAgree(seed: Int) {
        var maker: FigureMaker = FigureMaker(seed: seed, field: Double(Self.side), size: 56)
        let difference: PixelDifference = difference((0..<6).map { _ in maker.anything(with: picture) })
        #expect(
            difference.mean < 1 && difference.share(over: 32) < 0.01, "\(difference), \(difference.share(over: 32))")
    }
}
