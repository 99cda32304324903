import AcetateLayers
import AcetateTestSupport
import Testing

@Suite struct TextLayerTests {
    func label(_ string: String, width: Int = 120, height: Int = 60) -> CATextLayer {
        let layer: CATextLayer = CATextLayer()
        layer.frame = CGRect(x: 0, y: 0, width: width, height: height)
        layer.string = string
        layer.fontSize = 20
        return layer
    }

    @Test func textIsWhiteAndUprightAtTheTopEitherWayUp() throws {
        let down: CATextLayer = label("Tf")
        let up: CATextLayer = label("Tf")
        up.isGeometryFlipped = true
        let bitmap: Bitmap = try #require(down.drawn)
        #expect(bitmap.pixels.contains(.max) && bitmap.inkBounds.maxY == 18 && bitmap.inkBounds.minX == 0)
        #expect(PixelDifference(bitmap, try #require(up.drawn)).largest == 0)
    }

    @Test func alignmentWrappingAndTruncation() throws {
        let layer: CATextLayer = label("HH")
        layer.alignmentMode = .center
        let ink: IntRect = try #require(layer.drawn).inkBounds
        #expect(abs(ink.minX + ink.maxX - 120) <= 1)

        let cases: [(wraps: Bool, CATextLayerTruncationMode, String)] = [
            (true, .none, "1111 2222\n3333 4444\n5555"), (true, .end, "1111 2222\n3333 4444…"),
            (false, .end, "1111 2222…"),
        ]
        for (wraps, truncation, expected) in cases {
            let long: CATextLayer = label("1111 2222 3333 4444 5555")
            long.isWrapped = wraps
            long.truncationMode = truncation
            #expect(
                PixelDifference(try #require(long.drawn), try #require(label(expected).drawn)).largest == 0,
                "\(expected)")
        }
        #expect(label("a\nb").preferredFrameSize() == CGSize(width: 12, height: 45))
    }

    @Test func movingAndResizingShapeAndRasteriseNothing() throws {
        // A library to itself keeps other tests out of the counts.
        let library: FontLibrary = try FontLibrary(files: [TestFonts.sans])
        let layer: CATextLayer = library.perform { label("one two three four") }
        layer.isWrapped = true
        layer.alignmentMode = .center
        let first: Bitmap? = layer.drawn
        let work: [Int] = [library.shapingCount, library.rasterizedGlyphCount]
        layer.position.x += 0.3
        #expect(layer.drawn === first && work[0] == 1 && work[1] > 9)
        for width: CGFloat in [111, 112.5, 113.3] {
            layer.bounds.size.width = width
            layer.foregroundColor = CGColor(gray: width / 200, alpha: 1)
            #expect(layer.drawn?.width == Int(width.rounded(.up)))
        }
        #expect([library.shapingCount, library.rasterizedGlyphCount] == work)
    }

    @Test func colourAnimatesImplicitly() throws {
        let stage: Stage = try Stage(size: CGSize(width: 50, height: 50))
        let layer: CATextLayer = label("H")
        stage.perform { stage.rootLayer.addSublayer(layer) }
        stage.perform {
            CATransaction.setAnimationTimingFunction(CAMediaTimingFunction(name: .linear))
            layer.foregroundColor = CGColor(srgbRed: 1, green: 0, blue: 0, alpha: 1)
        }
        stage.advance(to: 0.05)
        #expect(layer.drawn?.pixels.contains(0xFFFF_CCCC) == true)
        stage.advance(to: 1)
        #expect(layer.drawn?.pixels.contains(0xFFFF_0000) == true)
    }
}
