import AcetateCompositor

extension CALayer {
    /// The work of `render(in:)`: a compositor of its own draws the subtree once, on the context's pixel grid.
    ///
    /// - Parameter asOnScreen: Leaves out the ways in which Apple's `render(in:)` differs from the screen.
    package final func drawSnapshot(in context: CGContext, asOnScreen: Bool = false) {
        let area: IntRect = context.visibleArea
        guard !area.isEmpty, context.state.transform.inverse != nil else { return }
        var waiting: [CALayer] = []
        modelLayer.walkSubtree { layer in
            if layer.needsDisplay() { waiting.append(layer) }
            return true
        }
        for layer in waiting { layer.displayIfNeeded() }

        // The compositor keeps images upright, but in a context that shows the layer mirrored they must be mirrored too.
        let isMirrored: Bool = (context.state.transform.determinant > 0) != pointsDown
        let toArea: CGAffineTransform = CGAffineTransform(translationX: CGFloat(-area.minX), y: CGFloat(-area.minY))
        let toPicture: CGAffineTransform = isMirrored ? toArea.concatenating(.flipping(height: area.height)) : toArea
        var settings: RenderSettings = RenderSettings(
            width: area.width, height: area.height, viewTransform: context.state.transform.concatenating(toPicture))
        settings.followsCoreGraphics = !asOnScreen
        guard let compositor = try? Compositor(settings: settings) else { return }

        let root: CALayer = modelLayer
        let commit: Commit = snapshot { layer, values in
            guard layer === root else { return }
            // This leaves the layer's own coordinates as the scene's.
            let bounds: CGRect = values.bounds
            values.position = CGPoint(
                x: bounds.minX + bounds.width * values.anchorPoint.x,
                y: bounds.minY + bounds.height * values.anchorPoint.y)
            values.transform = CATransform3DIdentity
            values.flags.remove(.geometryFlipped)
        }
        let time: Double = commit.time
        compositor.apply(commit)
        guard let frame = try? compositor.renderFrame(at: time) else { return }

        context.saveGState()
        context.state.transform = CGAffineTransform.flipping(height: area.height).concatenating(toPicture.inverted())
        context.draw(CGImage(bitmap: frame.bitmap), in: CGRect(x: 0, y: 0, width: area.width, height: area.height))
        context.restoreGState()
    }
}
