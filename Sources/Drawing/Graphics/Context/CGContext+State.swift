extension CGContext {
    /// Pushes a copy of the graphics state. The current path and the text matrix are not part of it.
    public func saveGState() { savedStates.append(state) }

    /// Pops the graphics state. A call without a matching save is ignored.
    public func restoreGState() {
        if savedStates.count > groups.last?.savedCount ?? 0 { state = savedStates.removeLast() }
    }

    /// From user space to the bitmap's, whose origin is at the bottom left.
    public var ctm: CGAffineTransform { state.transform.concatenating(.flipping(height: height)) }

    /// From user space to pixels counted from the top left.
    public var userSpaceToDeviceSpaceTransform: CGAffineTransform { state.transform }

    /// Applies `transform` to user space.
    public func concatenate(_ transform: CGAffineTransform) {
        let combined: CGAffineTransform = transform.concatenating(state.transform)
        if combined.isFinite { state.transform = combined }
    }

    /// Moves the origin of user space.
    public func translateBy(x: CGFloat, y: CGFloat) { concatenate(CGAffineTransform(translationX: x, y: y)) }
    /// Scales user space.
    public func scaleBy(x: CGFloat, y: CGFloat) { concatenate(CGAffineTransform(scaleX: x, y: y)) }
    /// Rotates user space, in radians.
    public func rotate(by angle: CGFloat) { concatenate(CGAffineTransform(rotationAngle: angle)) }

    /// The point in pixels.
    public func convertToDeviceSpace(_ point: CGPoint) -> CGPoint { point.applying(state.transform) }
    /// The size in pixels.
    public func convertToDeviceSpace(_ size: CGSize) -> CGSize { size.applying(state.transform) }
    /// The rectangle in pixels.
    public func convertToDeviceSpace(_ rect: CGRect) -> CGRect { rect.applying(state.transform) }
    /// The point in user space.
    public func convertToUserSpace(_ point: CGPoint) -> CGPoint { point.applying(state.transform.inverted()) }
    /// The size in user space.
    public func convertToUserSpace(_ size: CGSize) -> CGSize { size.applying(state.transform.inverted()) }
    /// The rectangle in user space.
    public func convertToUserSpace(_ rect: CGRect) -> CGRect { rect.applying(state.transform.inverted()) }

    /// Sets the width of strokes. A negative width is ignored.
    public func setLineWidth(_ width: CGFloat) { if width >= 0 { state.pen.width = width.native } }
    /// Sets how strokes end.
    public func setLineCap(_ cap: CGLineCap) { state.pen.cap = cap }
    /// Sets how strokes turn corners.
    public func setLineJoin(_ join: CGLineJoin) { state.pen.join = join }
    /// Sets the longest mitre, in line widths; sharper corners are bevelled.
    public func setMiterLimit(_ limit: CGFloat) { state.pen.miterLimit = limit.native }

    /// Sets painted and unpainted lengths, and how far into them a stroke starts. No lengths means a solid line.
    public func setLineDash(phase: CGFloat, lengths: [CGFloat]) {
        state.pen.dashPhase = phase.native
        state.pen.dashes = lengths.map(\.native)
    }

    /// Sets an opacity that multiplies all that is drawn.
    public func setAlpha(_ alpha: CGFloat) { if !alpha.isNaN { state.opacity = alpha.level } }
    /// Sets how drawing combines with what is there.
    public func setBlendMode(_ mode: CGBlendMode) { state.blend = BlendOperation(mode) }
    /// Turns antialiasing on or off in the graphics state.
    public func setShouldAntialias(_ shouldAntialias: Bool) { state.shouldAntialias = shouldAntialias }
    /// Allows or forbids antialiasing, whatever the graphics state says.
    public func setAllowsAntialiasing(_ allowsAntialiasing: Bool) { self.allowsAntialiasing = allowsAntialiasing }

    /// How images are resampled: `none` takes the nearest pixel, `low` is bilinear, and the rest also average
    /// when they shrink an image.
    public var interpolationQuality: CGInterpolationQuality {
        get { state.interpolationQuality }
        set { state.interpolationQuality = newValue }
    }

    /// Sets a shadow for all that is drawn, or with a nil colour removes it. The offset and the blur are in default
    /// user space, so the current transform does not change them.
    public func setShadow(offset: CGSize, blur: CGFloat, color: CGColor?) {
        let shift: Point = baseTransform.apply(toVector: Point(offset.width.native, offset.height.native))
        // The blur is twice a layer's shadow radius, which measures 0.93 of a standard deviation.
        let sigma: Double = blur.native * baseTransform.largestScale * 0.465
        state.shadow = color.flatMap { DrawingShadow(color: pixel(for: $0), offset: shift, sigma: sigma) }
    }

    /// Sets a shadow of black at a third of full opacity.
    public func setShadow(offset: CGSize, blur: CGFloat) {
        setShadow(offset: offset, blur: blur, color: CGColor(gray: 0, alpha: 1.0 / 3))
    }

    /// Where the next text goes: the translation of `textMatrix`.
    public var textPosition: CGPoint {
        get { textMatrix.translation.cgPoint }
        set {
            textMatrix.tx = newValue.x
            textMatrix.ty = newValue.y
        }
    }

    /// Sets how text is painted.
    public func setTextDrawingMode(_ mode: CGTextDrawingMode) { state.textMode = mode }
}
