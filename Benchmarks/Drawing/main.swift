import AcetateText
import CairoComparison

// Draws the same figures with CGContext and with Cairo, on one thread, and prints how many times as fast Acetate is.
// Arguments choose rows by the start of their names.

let side: Int = 1024
let wantedRatio: Double = 1.5

/// The shortest of several runs, which is the one that other work disturbed least. The two take turns.
func race(_ first: () -> Void, _ second: () -> Void) -> (Double, Double) {
    var best: (Double, Double) = (.infinity, .infinity)
    var spent: Double = 0
    var rounds: Int = 0
    // Seven runs of a quick row could all fall within one disturbance.
    while rounds < 7 || spent < 500 {
        let times: (Double, Double) = (Stopwatch.milliseconds(for: first), Stopwatch.milliseconds(for: second))
        best.0 = min(best.0, times.0)
        best.1 = min(best.1, times.1)
        spent += times.0 + times.1
        rounds += 1
    }
    return best
}

/// Returns whether the row met the target, and drew the picture that Cairo did.
func compare(_ name: String, prepare: (CGContext, CairoCanvas) -> (acetate: () -> Void, cairo: () -> Void)) -> Bool {
    let filters: ArraySlice<String> = CommandLine.arguments.dropFirst()
    guard filters.isEmpty || filters.contains(where: name.hasPrefix) else { return true }
    guard let theirs = Bitmap(width: side, height: side),
        let context = CGContext(
            data: nil, width: side, height: side, bitsPerComponent: 8, bytesPerRow: 0,
            space: CGColorSpaceCreateDeviceRGB(),
            bitmapInfo: CGImageAlphaInfo.premultipliedLast.rawValue)
    else { return false }
    let draws: (acetate: () -> Void, cairo: () -> Void) = prepare(context, CairoCanvas(theirs))
    draws.acetate()
    draws.cairo()
    let difference: Double = context.makeImage()?.bitmap.map { PixelDifference($0, theirs).mean } ?? .infinity
    let (acetate, cairo): (Double, Double) = race(draws.acetate, draws.cairo)
    print(
        name.padding(toLength: 18, withPad: " ", startingAt: 0)
            + String(format: "%9.2f %9.2f %7.1f× %11.2f", acetate, cairo, cairo / acetate, difference))
    return cairo / acetate >= wantedRatio && difference < 3
}

func compareFigures(_ name: String, size: Double, count: Int, make: (inout FigureMaker) -> Figure) -> Bool {
    compare("\(name) \(Int(size)) px") { context, cairo in
        var maker: FigureMaker = FigureMaker(seed: 1, field: Double(side), size: size)
        let figures: [Figure] = (0..<count).map { _ in make(&maker) }
        return (
            { for figure in figures { figure.draw(in: context) } }, { for figure in figures { cairo.draw(figure) } }
        )
    }
}

/// A page of lines, shaped beforehand for both. Glyphs are on whole pixels, as Cairo before 1.18 would put them anyway.
func compareText(size: Double) -> Bool {
    compare("text \(Int(size)) px") { context, cairo in
        let font: CTFont = CTFont("Liberation Sans", size: size)
        let words: String = String(repeating: "Sphinx of black quartz, judge my vow. ", count: 5)
        let line: CTLine = CTLineCreateWithAttributedString(
            NSAttributedString(string: words, attributes: [.font: font]))
        guard let run = CTLineGetGlyphRuns(line).first as? CTRun else { return ({}, {}) }
        var ids: [CGGlyph] = Array(repeating: 0, count: CTRunGetGlyphCount(run))
        var places: [CGPoint] = Array(repeating: .zero, count: ids.count)
        CTRunGetGlyphs(run, CFRange(), &ids)
        CTRunGetPositions(run, CFRange(), &places)
        let rows: [[CGPoint]] = stride(from: 0, to: Double(side), by: size * 1.25).map { y in
            places.filter { $0.x < Double(side) }.map { CGPoint(x: $0.x.rounded(), y: y.rounded()) }
        }
        let cairoRows: [() -> Void] = rows.map {
            cairo.prepareText(family: CTFontCopyFamilyName(font), size: size, glyphs: zip(ids, $0).map { ($0, $1) })
        }
        return (
            { for row in rows { CTFontDrawGlyphs(font, ids, row, row.count, context) } },
            { for row in cairoRows { row() } }
        )
    }
}

print("Cairo \(CairoCanvas.version), \(Kernels.best.name) kernels, \(side)×\(side) pixels")
print("                   Acetate ms  Cairo ms   ratio  mean levels apart")
var results: [Bool] = []
for (size, count): (Double, Int) in [(32, 3000), (256, 200)] {
    let pictures: [CGImage] = [true, false].map { FigureMaker.picture(side: Int(size), isOpaque: $0) }
    results.append(compareFigures("fills", size: size, count: count) { $0.fill() })
    results.append(compareFigures("strokes", size: size, count: count) { $0.stroke() })
    results.append(compareFigures("gradients", size: size, count: count) { $0.gradient() })
    results.append(compareFigures("images", size: size, count: count) { $0.image($0.random.pick(pictures)) })
}
results += [compareText(size: 14), compareText(size: 48)]
if results.contains(false) {
    print("A row is under \(wantedRatio)× Cairo's speed, or drew a different picture.")
    exit(1)
}
