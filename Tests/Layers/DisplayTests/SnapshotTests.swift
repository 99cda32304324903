import AcetateLayers
import AcetateTestSupport
import Testing

@Suite struct SnapshotTests {
    func card() -> CALayer {
        let card: CALayer = CALayer()
        card.frame = CGRect(x: 0, y: 0, width: 60, height: 40)
        card.backgroundColor = CGColor(RGBA(red: 0, green: 0, blue: 1))
        card.cornerRadius = 8
        card.masksToBounds = true
        let label: CATextLayer = CATextLayer()
        label.frame = CGRect(x: 3, y: 5, width: 50, height: 24)
        label.string = "Fg"
        label.fontSize = 18
        card.addSublayer(label)
        return card
    }

    func snapshot(of layer: CALayer, yDown: Bool) -> Bitmap {
        .drawn(width: 60, height: 40) { context in
            if yDown { context.concatenate(.flipping(height: 40)) }
            layer.render(in: context)
        }
    }

    @Test func detachedTreeLooksAsOnAStageWhateverItsPlace() throws {
        let stage: Stage = try Stage(root: card(), size: CGSize(width: 60, height: 40))
        let expected: Bitmap = try #require(try stage.image().bitmap)
        let detached: CALayer = card()
        detached.position = CGPoint(x: 500, y: 9)
        detached.transform = CATransform3DMakeScale(3, 3, 1)
        let upright: Bitmap = snapshot(of: detached, yDown: true)
        #expect(PixelDifference(upright, expected).largest == 0 && upright.pixels.contains(.max))

        // With y up, all of it is upside down, as on iOS.
        let mirrored: Bitmap = snapshot(of: detached, yDown: false)
        #expect((0..<2400).allSatisfy { mirrored.surface[$0 % 60, $0 / 60] == upright.surface[$0 % 60, 39 - $0 / 60] })
    }

    @Test func contextsClipAndAlphaApply() {
        let bitmap: Bitmap = .drawn(width: 200, height: 100) { context in
            context.clip(to: CGRect(x: 100, y: 0, width: 100, height: 50))
            context.setAlpha(0.5)
            context.scaleBy(x: 2, y: 2)
            card().render(in: context)
        }
        #expect(
            bitmap.inkBounds == IntRect(x: 100, y: 50, width: 20, height: 50) && bitmap.surface[110, 60] == 0x8000_0080)
    }

    @Test func presentationShowsTheAnimation() throws {
        let stage: Stage = try Stage(root: card(), size: CGSize(width: 60, height: 40))
        let fade: CABasicAnimation = CABasicAnimation(keyPath: "opacity")
        fade.fromValue = 0
        fade.toValue = 1
        fade.duration = 1
        stage.perform { stage.rootLayer.add(fade, forKey: nil) }
        stage.advance(to: 0.2)
        #expect(snapshot(of: try #require(stage.rootLayer.presentation()), yDown: true)[50, 30].alpha == 51)
        #expect(snapshot(of: stage.rootLayer, yDown: true)[50, 30].alpha == 255)
    }
}
