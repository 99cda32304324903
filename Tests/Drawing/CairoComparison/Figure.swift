@_exported import AcetateGraphics
@_exported import AcetateTestSupport

/// One thing to draw, described so that Acetate and Cairo can each draw it in their own usual way.
package struct Figure: Sendable {
    package enum Shape: Sendable {
        case fill(CGPath, CGPathFillRule)
        case stroke(CGPath, StrokeStyle)
        case image(CGImage, CGRect, isTiled: Bool)
    }

    package enum Paint: Sendable {
        case color(CGColor)
        case linear(Ramp, CGPoint, CGPoint)
        case radial(Ramp, CGPoint, CGFloat, CGPoint, CGFloat)
    }

    /// Evenly spaced colours.
    package struct Ramp: Sendable {
        let colors: [CGColor]
        let gradient: CGGradient?
        let options: CGGradientDrawingOptions

        package init(_ colors: [CGColor], extends: Bool = true) {
            self.colors = colors
            gradient = CGGradient(colorsSpace: nil, colors: colors, locations: nil)
            options = extends ? [.drawsBeforeStartLocation, .drawsAfterEndLocation] : []
        }
    }

    package var shape: Shape
    package var paint: Paint
    package var transform: CGAffineTransform = .identity
    package var clip: CGPath?
    package var blend: CGBlendMode = .normal

    package init(_ shape: Shape, _ paint: Paint = .color(.black)) {
        self.shape = shape
        self.paint = paint
    }

    package func draw(in context: CGContext) {
        context.saveGState()
        defer { context.restoreGState() }
        context.concatenate(transform)
        context.setBlendMode(blend)
        if let clip {
            context.addPath(clip)
            context.clip()
        }
        switch (shape, paint) {
        case (.image(let image, let rect, let isTiled), _): context.draw(image, in: rect, byTiling: isTiled)
        case (.fill(let path, let rule), .color(let color)):
            context.setFillColor(color)
            context.addPath(path)
            context.fillPath(using: rule)
        case (.fill(let path, let rule), _):
            context.addPath(path)
            context.clip(using: rule)
            drawGradient(in: context)
        case (.stroke(let path, let style), _):
            context.state.pen = style
            context.addPath(path)
            if case .color(let color) = paint {
                context.setStrokeColor(color)
                return context.strokePath()
            }
            context.replacePathWithStrokedPath()
            context.clip()
            drawGradient(in: context)
        }
    }

    private func drawGradient(in context: CGContext) {
        switch paint {
        case .color: break
        case .linear(let ramp, let start, let end):
            guard let gradient = ramp.gradient else { return }
            context.drawLinearGradient(gradient, start: start, end: end, options: ramp.options)
        case .radial(let ramp, let start, let startRadius, let end, let endRadius):
            guard let gradient = ramp.gradient else { return }
            context.drawRadialGradient(
                gradient, startCenter: start, startRadius: startRadius, endCenter: end, endRadius: endRadius,
                options: ramp.options)
        }
    }
}
