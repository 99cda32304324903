import Acetate
import AcetateTestSupport
import Testing

/// What an app does before each frame, given the frame's number.
typealias FrameWork = (Int) throws -> Void

extension Stage {
    /// A stage of 200 × 200 points, and what `build` returned after filling its root.
    static func building<Result>(_ build: (CALayer) throws -> Result) throws -> (stage: Stage, result: Result) {
        let stage: Stage = try Stage(size: CGSize(width: 200, height: 200))
        return (stage, try stage.perform { try build(stage.rootLayer) })
    }
}

extension Profile {
    /// Of twelve frames, without implicit animations.
    static func of(pictures: Int = 0, _ build: (CALayer) throws -> FrameWork?) throws -> Profile {
        let (stage, work): (Stage, FrameWork?) = try Stage.building(build)
        return try stage.profile(Clip(duration: 0.2), pictures: pictures) { frame in
            CATransaction.setDisableActions(true)
            try work?(frame.index)
        }
    }
}

extension CALayer {
    @discardableResult func add<Layer: CALayer>(
        _ layer: Layer = CALayer(), _ name: String? = nil, at x: CGFloat = 20, side: CGFloat = 100,
        alpha: CGFloat? = nil
    ) -> Layer {
        layer.name = name
        layer.frame = CGRect(x: x, y: x, width: side, height: side)
        layer.backgroundColor = alpha.map { CGColor(srgbRed: 0.2, green: 0.4, blue: 0.8, alpha: $0) }
        addSublayer(layer)
        return layer
    }

    @discardableResult func addBox(_ name: String? = nil, at x: CGFloat = 20, side: CGFloat = 100, alpha: CGFloat? = 1)
        -> CALayer
    {
        add(CALayer(), name, at: x, side: side, alpha: alpha)
    }
}

/// Draws with a closure.
final class DrawnLayer: CALayer {
    var drawing: (CGContext) -> Void = { _ in }

    override func draw(in ctx: CGContext) { drawing(ctx) }
}

func flatImage(side: Int, hasAlphaChannel: Bool = false) throws -> CGImage {
    let bitmap: Bitmap = try #require(Bitmap(width: side, height: side))
    bitmap.pixels.update(repeating: 0xFF33_6699)
    bitmap.pixelsDidChange(isOpaque: true)
    return CGImage(bitmap: bitmap, hasAlphaChannel: hasAlphaChannel)
}
