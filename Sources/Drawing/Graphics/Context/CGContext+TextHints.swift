/// How finely glyphs are placed.
struct GlyphPlacement {
    var isSubpixel: Bool = true
    var isQuantized: Bool = true
}

extension CGContext {
    /// Whether glyphs may lie between pixels.
    package var placesGlyphsBetweenPixels: Bool { state.glyphPlacement.isSubpixel && allowedGlyphPlacement.isSubpixel }

    /// Whether glyphs may move to the nearest quarter pixel, where their cached pictures serve.
    package var quantizesGlyphs: Bool { state.glyphPlacement.isQuantized && allowedGlyphPlacement.isQuantized }

    /// Lets glyphs lie between pixels, or moves each to the nearest.
    public func setShouldSubpixelPositionFonts(_ should: Bool) { state.glyphPlacement.isSubpixel = should }
    /// Allows or forbids glyphs between pixels, whatever the graphics state says.
    public func setAllowsFontSubpixelPositioning(_ allows: Bool) { allowedGlyphPlacement.isSubpixel = allows }
    /// Rounds glyphs' places to a quarter pixel, or draws each exactly, which is slower.
    public func setShouldSubpixelQuantizeFonts(_ should: Bool) { state.glyphPlacement.isQuantized = should }
    /// Allows or forbids that rounding, whatever the graphics state says.
    public func setAllowsFontSubpixelQuantization(_ allows: Bool) { allowedGlyphPlacement.isQuantized = allows }
    /// Has no effect here: text is antialiased in grey.
    public func setShouldSmoothFonts(_ should: Bool) {}
    /// Has no effect here: text is antialiased in grey.
    public func setAllowsFontSmoothing(_ allows: Bool) {}
}
