/// How text is painted, and whether it then clips.
public enum CGTextDrawingMode: Int32, Sendable {
    case fill, stroke, fillStroke, invisible, fillClip, strokeClip, fillStrokeClip, clip
}

/// What `saveGState()` saves.
package struct GraphicsState {
    /// From user space to pixels, with y down.
    package var transform: CGAffineTransform
    var clip: ClipRegion
    /// The box around the clip in pixels, before rounding.
    var clipBox: Box
    package var fillColor: CGColor = .black
    package var strokeColor: CGColor = .black
    var fillSpace: CGColorSpace = .deviceGray
    var strokeSpace: CGColorSpace = .deviceGray
    var patternPhase: CGSize = .zero
    package var pen: StrokeStyle = StrokeStyle()
    package var opacity: UInt8 = 255
    var blend: BlendOperation = .sourceOver
    var shadow: DrawingShadow?
    var shouldAntialias: Bool = true
    var interpolationQuality: CGInterpolationQuality = .default
    package var textMode: CGTextDrawingMode = .fill
    var glyphPlacement: GlyphPlacement = GlyphPlacement()

    init(transform: CGAffineTransform, clip: IntRect) {
        self.transform = transform
        self.clip = ClipRegion(clip)
        clipBox = Box(clip)
    }
}
