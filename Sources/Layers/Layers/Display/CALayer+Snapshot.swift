import AcetateCompositor

extension CALayer {
    /// Draws as `CALayer.render(in:)` does, for a caller that wants to know why nothing was drawn.
    ///
    /// - Throws: `RenderError` or `DrawingLimitError` if a limit is passed: that of the layer's stage, or else the default.
    public final func renderOrThrow(in ctx: CGContext) throws { try drawSnapshot(in: ctx) }

    /// For methods that Apple declares with no way to fail.
    @discardableResult package final func drawSnapshotOrComplain(in context: CGContext, asOnScreen: Bool = false)
        -> Bool
    {
        do {
            try drawSnapshot(in: context, asOnScreen: asOnScreen)
            return true
        } catch {
            guard !StopCondition.isMet else { return false }
            try? FileHandle.standardError.write(contentsOf: Data("Acetate: a layer was not drawn: \(error)\n".utf8))
            return false
        }
    }

    /// A compositor of its own draws the subtree once, on the context's pixel grid.
    ///
    /// - Parameter asOnScreen: Leaves out the ways in which Apple's `render(in:)` differs from the screen.
    private func drawSnapshot(in context: CGContext, asOnScreen: Bool = false) throws {
        let area: IntRect = context.visibleArea
        guard !area.isEmpty, context.state.transform.inverse != nil else { return }
        try modelLayer.displaySubtree()

        // The compositor keeps images upright, but in a context that shows the layer mirrored they must be mirrored too.
        let isMirrored: Bool = (context.state.transform.determinant > 0) != pointsDown
        let toArea: CGAffineTransform = CGAffineTransform(translationX: CGFloat(-area.minX), y: CGFloat(-area.minY))
        let toPicture: CGAffineTransform = isMirrored ? toArea.concatenating(.flipping(height: area.height)) : toArea
        var settings: RenderSettings = RenderSettings(
            width: area.width, height: area.height, viewTransform: context.state.transform.concatenating(toPicture))
        settings.followsCoreGraphics = !asOnScreen
        if let options = modelLayer.enclosingStage?.options { settings.adoptLimits(of: options) }
        let compositor: Compositor = try Compositor(settings: settings)

        let root: CALayer = modelLayer
        let commit: Commit = snapshot(keepsAnimations: asOnScreen) { layer, values in
            // Core Graphics has no depth, so there a transform layer is drawn like any other.
            if !asOnScreen, values.kind == .transform, values.hasBody { values.kind = .plain }
            if !asOnScreen { values.flags.insert(.allowsEdgeAntialiasing) }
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
        let frame: Frame = try compositor.renderFrame(at: time)
        guard !StopCondition.isMet else { throw RenderError.stopped }

        context.saveGState()
        context.state.transform = CGAffineTransform.flipping(height: area.height).concatenating(toPicture.inverted())
        context.draw(CGImage(bitmap: frame.bitmap), in: CGRect(x: 0, y: 0, width: area.width, height: area.height))
        context.restoreGState()
    }

    private func displaySubtree() throws {
        var layers: [CALayer] = []
        walkSubtree { layer in
            layers.append(layer)
            return layer.heldLayers
        }
        let budget: PixelBudget = PixelBudget(limit: nil)
        let stop: StopCondition? = StopCondition.current
        PixelBudget.$offStage.withValue(budget) {
            StopCondition.suspended {
                for layer in layers where layer.needsDisplay() { layer.displayIfNeeded(until: stop) }
            }
        }
        guard stop?.isMet != true else { throw RenderError.stopped }
        guard budget.hasRefused || layers.contains(where: { $0.state.contains(.wasRefused) }) else { return }
        throw DrawingLimitError(limit: (tree?.drawings.budget ?? budget).limit)
    }
}

extension LayerValues {
    fileprivate var hasBody: Bool { backgroundColor != nil || contents != nil || details.borderWidth > 0 }
}
