import AcetateControls
import AcetateTestSupport
import Testing

struct DrawingTests {
    /// Red, green, blue and red again, a pixel each.
    private let stripes: UIImage = picture(4, 1) {
        for (x, color) in [UIColor.red, .green, .blue, .red].enumerated() { fill(rect(CGFloat(x), 0, 1, 1), color) }
    }

    @Test(arguments: 0..<20) func hueSurvivesARoundTrip(seed: Int) {
        var random: SeededGenerator = SeededGenerator(seed: seed)
        let given: [CGFloat] = (0..<3).map { _ in CGFloat(random.double(0.05...0.95)) }
        var hue: CGFloat = 0
        var saturation: CGFloat = 0
        var brightness: CGFloat = 0
        UIColor(hue: given[0], saturation: given[1], brightness: given[2], alpha: 1)
            .getHue(&hue, saturation: &saturation, brightness: &brightness, alpha: nil)
        #expect(zip(given, [hue, saturation, brightness]).allSatisfy { abs($0 - $1) < 1e-9 })
    }

    @Test func coloursAreSRGB() throws {
        let image: UIImage = picture(2, 1) {
            fill(rect(0, 0, 1, 1), UIColor(red: 0.2, green: 0.4, blue: 0.6, alpha: 1))
            fill(rect(1, 0, 1, 1), UIColor(hue: 1.0 / 3, saturation: 1, brightness: 1, alpha: 1))
        }
        #expect(try image.row(0) == [0xFF33_6699, .green])
        #expect(UIColor.white.cgColor.components == [1, 1])
    }

    @Test func arcsRunClockwiseWithYDown() {
        let arc: UIBezierPath = UIBezierPath(
            arcCenter: .zero, radius: 10, startAngle: 0, endAngle: .pi, clockwise: true)
        #expect(arc.contains(point(0, 5)) && !arc.contains(point(0, -5)))
        let tab: UIBezierPath = UIBezierPath(
            roundedRect: rect(0, 0, 20, 20), byRoundingCorners: .topRight, cornerRadii: CGSize(width: 8, height: 8))
        #expect([point(1, 1), point(19, 1), point(19, 19)].map(tab.contains) == [true, false, true])
    }

    @Test func aReversedSubpathCutsAHole() {
        let ring: UIBezierPath = UIBezierPath(rect: rect(0, 0, 30, 30))
        ring.append(UIBezierPath(ovalIn: rect(10, 10, 10, 10)).reversing())
        #expect(ring.contains(point(5, 5)) && !ring.contains(point(15, 15)))
        #expect(ring.reversing().reversing().cgPath == ring.cgPath)
    }

    @Test func capsKeepTheirSizeWhileTheMiddleIsTiled() throws {
        let tiled: UIImage = stripes.resizableImage(withCapInsets: UIEdgeInsets(top: 0, left: 1, bottom: 0, right: 1))
        let expected: [Pixel] = [.red, .green, .blue, .green, .blue, .green, .red]
        #expect(try picture(7, 1) { tiled.draw(in: rect(0, 0, 7, 1)) }.row(0) == expected)
        let view: UIImageView = UIImageView(image: tiled)
        view.frame = rect(0, 0, 7, 1)
        let screen: Screen = try Screen(showing: view)
        #expect(try (0..<7).map { try screen.pixel($0, 0) } == expected)
    }

    @Test func aStretchedImageIsSharedWithItsLayer() throws {
        let insets: UIEdgeInsets = UIEdgeInsets(top: 0, left: 1, bottom: 0, right: 2)
        let view: UIImageView = UIImageView(
            image: stripes.resizableImage(withCapInsets: insets, resizingMode: .stretch))
        view.frame = rect(0, 0, 30, 1)
        let screen: Screen = try Screen(showing: view)
        #expect(try [0, 14, 28, 29].map { try screen.pixel($0, 0) } == [.red, .green, .blue, .red])
        #expect(view.layer.contents as? CGImage === stripes.cgImage)
    }

    @Test func imagesAreTurnedTintedAndEncoded() throws {
        let turned: UIImage = UIImage(cgImage: try #require(stripes.cgImage), scale: 1, orientation: .right)
        #expect(turned.size == CGSize(width: 1, height: 4))
        let loaded: UIImage = try #require(turned.pngData().flatMap(UIImage.init(data:)))
        #expect(try [loaded.row(1), loaded.row(2)] == [[.green], [.blue]])
        #expect(try picture(2, 1) { fill(rect(1, 0, 1, 1), .red) }.withTintColor(.blue).row(0) == [0, .blue])
        #expect(UIImage(data: Data("no picture".utf8)) == nil && UIImage(named: "missing") == nil)
    }

    @Test func eachThreadHasItsOwnContexts() async throws {
        try await withThrowingTaskGroup { group in
            for width in 1...8 {
                group.addTask {
                    UIGraphicsBeginImageContextWithOptions(CGSize(width: width, height: 1), true, 2)
                    defer { UIGraphicsEndImageContext() }
                    let row: [Pixel]? = try UIGraphicsGetImageFromCurrentImageContext()?.row(1)
                    #expect(row == Array(repeating: 0xFF00_0000, count: 2 * width))
                }
            }
            try await group.waitForAll()
        }
    }

    @Test func stringsTakeFontsAndColoursAndDrawUpright() throws {
        let attributes: [NSAttributedString.Key: Any] = [
            .font: try #require(UIFont(name: "Helvetica", size: 40)), .foregroundColor: UIColor.red,
        ]
        // Helvetica's L is 556 thousandths of an em wide.
        #expect(abs("L".size(withAttributes: attributes).width - 22.24) < 0.1)
        let image: UIImage = picture(30, 50) { NSString(string: "L").draw(at: .zero, withAttributes: attributes) }
        #expect(try image.row(34).count { $0 == .red } > 3 * image.row(12).count { $0 == .red })
    }

    @Test func measuringAndEditingTextKeepNoAttributeAlive() {
        let census: Census = Census()
        do {
            let attributes: [NSAttributedString.Key: Any] = [NSAttributedString.Key("token"): census.makeToken()]
            #expect("L".size(withAttributes: attributes).width > 0)
            let field: UITextView = UITextView()
            field.typingAttributes = attributes
            field.insertText("typed")
            #expect(field.text == "typed" && field.sizeThatFits(CGSize(width: 99, height: 99)).height > 0)
        }
        CATransaction.flush()
        #expect(census.liveCount == 0)
    }

    @Test func aLayoutManagerDrawsOnlyTheRangeThatIsAskedFor() throws {
        let storage: NSTextStorage = NSTextStorage(
            string: "██", attributes: [.font: UIFont.systemFont(ofSize: 20), .foregroundColor: UIColor.red])
        let manager: NSLayoutManager = NSLayoutManager()
        let container: NSTextContainer = NSTextContainer()
        storage.addLayoutManager(manager)
        manager.addTextContainer(container)
        let second: NSRange = NSRange(location: 1, length: 1)
        let box: CGRect = manager.boundingRect(forGlyphRange: second, in: container)
        let image: UIImage = picture(80, 30) { manager.drawGlyphs(forGlyphRange: second, at: CGPoint(x: 10, y: 0)) }
        let row: [Bool] = try image.row(Int(box.midY)).map { $0 == .red }
        #expect(row[10 + Int(box.midX)] && !row[10 + Int(box.midX - box.width)])
        #expect(manager.glyphIndex(for: box.center, in: container) == 1)
    }

    @Test func aFieldsOwnTextRectangleIsNotItsEditingRectangle() {
        final class Padded: UITextField {
            override func textRect(forBounds bounds: CGRect) -> CGRect { bounds.insetBy(dx: 10, dy: 0) }
        }
        let bounds: CGRect = rect(0, 0, 100, 30)
        #expect(Padded().editingRect(forBounds: bounds) == bounds)
        #expect(Padded().placeholderRect(forBounds: bounds) == rect(10, 0, 80, 30))
    }

    @Test func aViewLimitsDynamicTypeForItsSubviews() {
        let view: UIView = UIView()
        let label: UILabel = UILabel()
        view.addSubview(label)
        view.traitOverrides.preferredContentSizeCategory = .accessibilityLarge
        view.maximumContentSizeCategory = .extraLarge
        #expect(label.traitCollection.preferredContentSizeCategory == .extraLarge)
        label.minimumContentSizeCategory = .extraExtraLarge
        #expect(label.traitCollection.preferredContentSizeCategory == .extraExtraLarge)
    }

    @Test func aLabelTruncatesAsItsParagraphStyleSays() {
        let style: NSMutableParagraphStyle = NSMutableParagraphStyle()
        style.lineBreakMode = .byTruncatingHead
        let label: UILabel = UILabel()
        label.attributedText = NSTextStorage(string: "Text", attributes: [.paragraphStyle: style])
        #expect(label.lineBreakMode == .byTruncatingHead)
    }

    @Test func aLabelWrapsToItsLineLimit() throws {
        let label: UILabel = UILabel()
        label.text = "one two three four five six"
        let line: CGFloat = label.intrinsicContentSize.height
        label.numberOfLines = 2
        let size: CGSize = label.sizeThatFits(CGSize(width: 50, height: 500))
        #expect(size.width <= 50 && abs(size.height - 2 * line) <= 2)
        label.frame = rect(0, 0, 100, 100)
        label.textAlignment = .right
        label.text = "H"
        let ink: IntRect = try #require(Screen(showing: label).stage.image().bitmap).inkBounds
        #expect(ink.minX > 80 && abs(ink.minY + ink.maxY - 100) <= 3)
    }
}
