extension CGContext {
    /// Paints the clip with a gradient that runs from one point to another.
    public func drawLinearGradient(
        _ gradient: CGGradient, start: CGPoint, end: CGPoint, options: CGGradientDrawingOptions
    ) {
        draw(gradient, .linear, origin: Point(start), axis: Point(end) - Point(start), options: options)
    }

    /// Paints the clip with circles that change from one circle to another.
    public func drawRadialGradient(
        _ gradient: CGGradient, startCenter: CGPoint, startRadius: CGFloat, endCenter: CGPoint, endRadius: CGFloat,
        options: CGGradientDrawingOptions
    ) {
        let shift: Point = Point(endCenter) - Point(startCenter)
        let radii: Point = Point(startRadius.native, endRadius.native)
        // The kernel works in floats, so the gradient is brought to about unit size.
        let unit: Double = shift.length + abs(radii.y - radii.x)
        guard radii.x >= 0, radii.y >= 0 else { return }
        let form: GradientSampler.Form = .radial(
            startRadius: Float(radii.x / unit), endCenter: SIMD2<Float>(shift / unit), endRadius: Float(radii.y / unit))
        draw(gradient, form, origin: Point(startCenter), axis: Point(unit, 0), options: options)
    }

    /// Paints the clip with a gradient that goes once round `center`, from `angle` towards larger angles.
    public func drawConicGradient(_ gradient: CGGradient, center: CGPoint, angle: CGFloat) {
        draw(
            gradient, .conic, origin: Point(center), axis: Point(angle: angle.native),
            options: [.drawsBeforeStartLocation, .drawsAfterEndLocation])
    }

    private func draw(
        _ gradient: CGGradient, _ form: GradientSampler.Form, origin: Point, axis: Point,
        options: CGGradientDrawingOptions
    ) {
        let placement: CGAffineTransform = CGAffineTransform(xAxis: axis, yAxis: axis.perpendicular, origin: origin)
            .concatenating(state.transform)
        guard placement.isFinite, let map = Projection(placement).inverse else { return }
        let ramp: GradientRamp = gradient.ramp(in: profile ?? .sRGB)
        var sampler: GradientSampler = ramp.sampler(form, map: map)
        sampler.extendsBefore = options.contains(.drawsBeforeStartLocation)
        sampler.extendsAfter = options.contains(.drawsAfterEndLocation)
        var bounds: IntRect = visibleArea
        if case .radial(let startRadius, let endCenter, let endRadius) = form, !sampler.extendsBefore,
            !sampler.extendsAfter
        {
            let dot: Box = Box(IntRect.empty)
            let circles: Box = dot.outset(by: Double(startRadius)).union(
                dot.outset(by: Double(endRadius)).offset(by: Point(endCenter)))
            bounds = bounds.intersection(placement.apply(to: circles).touchedPixels)
        }
        draw(.everything, within: bounds, paint: .gradient(ramp, sampler))
    }
}
