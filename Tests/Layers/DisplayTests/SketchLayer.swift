import AcetateLayers

/// Draws whatever it is given, and notes where it was asked to.
final class SketchLayer: CALayer {
    var sketch: (CGContext) -> Void = { _ in }
    var clips: [CGRect] = []

    convenience init(width: Int, height: Int, sketch: @escaping (CGContext) -> Void) {
        self.init()
        frame = CGRect(x: 0, y: 0, width: width, height: height)
        self.sketch = sketch
        setNeedsDisplay()
    }

    override func draw(in ctx: CGContext) {
        clips.append(ctx.boundingBoxOfClipPath)
        sketch(ctx)
    }
}

extension CALayer {
    /// The contents, brought up to date.
    var drawn: Bitmap? {
        displayIfNeeded()
        return (contents as? CGImage)?.bitmap
    }
}
