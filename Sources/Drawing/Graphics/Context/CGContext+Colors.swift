extension CGContext {
    /// Sets the colour or pattern of fills.
    public func setFillColor(_ color: CGColor) {
        state.fillColor = color
        state.fillSpace = color.space
    }
    /// Sets the colour or pattern of strokes.
    public func setStrokeColor(_ color: CGColor) {
        state.strokeColor = color
        state.strokeSpace = color.space
    }

    /// Sets the colour of fills, in device RGB.
    public func setFillColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        setFillColor(CGColor(space: .deviceRGB, red, green, blue, alpha: alpha))
    }

    /// Sets the colour of strokes, in device RGB.
    public func setStrokeColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        setStrokeColor(CGColor(space: .deviceRGB, red, green, blue, alpha: alpha))
    }

    /// Sets the colour of fills, in device grey.
    public func setFillColor(gray: CGFloat, alpha: CGFloat) {
        setFillColor(CGColor(space: .deviceGray, gray, gray, gray, alpha: alpha))
    }
    /// Sets the colour of strokes, in device grey.
    public func setStrokeColor(gray: CGFloat, alpha: CGFloat) {
        setStrokeColor(CGColor(space: .deviceGray, gray, gray, gray, alpha: alpha))
    }

    /// Sets the space for `setFillColor(_:)` with components and for `setFillPattern`, and makes the fill black.
    public func setFillColorSpace(_ space: CGColorSpace) {
        state.fillColor = .black
        state.fillSpace = space
    }
    /// Sets the space for `setStrokeColor(_:)` with components and for `setStrokePattern`, and makes the stroke black.
    public func setStrokeColorSpace(_ space: CGColorSpace) {
        state.strokeColor = .black
        state.strokeSpace = space
    }

    /// Sets the colour of fills from the fill space's components and an alpha.
    public func setFillColor(_ components: UnsafePointer<CGFloat>) {
        if let color = CGColor(colorSpace: state.fillSpace, components: components) { setFillColor(color) }
    }

    /// Sets the colour of strokes from the stroke space's components and an alpha.
    public func setStrokeColor(_ components: UnsafePointer<CGFloat>) {
        if let color = CGColor(colorSpace: state.strokeSpace, components: components) { setStrokeColor(color) }
    }

    /// Fills with a pattern. The fill space must be a pattern space.
    public func setFillPattern(_ pattern: CGPattern, colorComponents components: UnsafePointer<CGFloat>) {
        if let color = CGColor(patternSpace: state.fillSpace, pattern: pattern, components: components) {
            setFillColor(color)
        }
    }

    /// Strokes with a pattern. The stroke space must be a pattern space.
    public func setStrokePattern(_ pattern: CGPattern, colorComponents components: UnsafePointer<CGFloat>) {
        if let color = CGColor(patternSpace: state.strokeSpace, pattern: pattern, components: components) {
            setStrokeColor(color)
        }
    }

    /// Moves patterns, in default user space.
    public func setPatternPhase(_ phase: CGSize) { state.patternPhase = phase }
}
