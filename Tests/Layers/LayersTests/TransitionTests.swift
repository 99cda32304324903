import AcetateLayers
import Testing

struct TransitionTests {
    private let red: RGBA = RGBA(red: 1, green: 0, blue: 0, alpha: 1)

    private func startPush(on layer: CALayer) {
        CATransaction.setDisableActions(true)
        let push: CATransition = CATransition()
        push.type = .push
        push.duration = 1
        layer.add(push, forKey: nil)
        layer.backgroundColor = .white
    }

    @Test func aTransitionShowsAgainAtAnEarlierTime() throws {
        let layer: CALayer = CALayer(0, 0, 100, 100, color: red)
        let stage: Stage = try .showing(layer)
        stage.perform { startPush(on: layer) }
        let rows: [[Pixel?]] = try [0.5, 2, 0.5].map { time in
            let image: CGImage = try stage.image(at: time)
            return [image[10, 50], image[90, 50]]
        }
        #expect(rows[0] == rows[2] && rows[0][0] != rows[0][1])
        #expect(rows[1] == [0xFFFF_FFFF, 0xFFFF_FFFF])
    }

    @Test func oldLooksCountTogetherAgainstTheOffscreenLimit() throws {
        var options: Stage.Options = Stage.Options()
        options.offscreenByteLimit = 200_000
        let stage: Stage = try .showing(options: options)
        let layers: [CALayer] = (0..<8).map { _ in CALayer(0, 0, 100, 100, color: red) }
        stage.perform { stage.rootLayer.sublayers = layers }
        // One after another they fit, since those that have ended make way.
        for layer in layers {
            stage.perform { startPush(on: layer) }
            _ = try stage.image(at: stage.time + 0.5)
            _ = try stage.image(at: stage.time + 1)
        }
        stage.perform { layers.forEach(startPush) }
        #expect(throws: RenderError.self) { try stage.image(at: stage.time + 0.5) }
        #expect(try stage.image(at: stage.time + 1)[50, 50] == 0xFFFF_FFFF)
    }
}
