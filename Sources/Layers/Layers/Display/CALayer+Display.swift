@_exported import AcetateText

extension CALayer {
    /// Notes that `rect`, or everything if it is nil, must be drawn again.
    final func invalidateBackingStore(in rect: CGRect?) {
        if let extras = extrasIfAny { exclusively { _ in extras.backingStore?.invalidate(rect) } }
    }

    package final var showsBackingStore: Bool {
        exclusively { _ in storedValues.contents.map { $0 === extrasIfAny?.backingStore?.image } ?? false }
    }

    /// How many pixels a backing store would have.
    package final var backingStorePixels: Int {
        BackingStore.Format(bounds: bounds, scale: values.details.contentsScale, pointsDown: true, isOpaque: false)?
            .pixels.area ?? 0
    }

    package final var drewNothing: Bool { extrasIfAny?.drewNothing ?? false }

    /// Called by the draw methods that stand in for none. Unlike an empty override, they cost an iPhone nothing.
    package final func noteNoDrawingCode() { modelLayer.extrasIfAny?.drewNothing = false }

    /// Whether displaying the layer runs none of the app's code.
    final var drawsOnlyText: Bool { type(of: self) == CATextLayer.self && extrasIfAny?.delegate == nil }

    /// Called with no current condition. Only the engine's own drawing is cut short.
    ///
    /// - Returns: False if `stop` is met already, so that nothing was done.
    @discardableResult final func displayIfNeeded(until stop: StopCondition?) -> Bool {
        guard stop?.isMet != true else { return false }
        if let stop, drawsOnlyText { stop.apply { displayIfNeeded() } } else { displayIfNeeded() }
        return true
    }

    /// The work of `display()`.
    final func updateContents() {
        if let delegate { delegate.display(self) } else if type(of: self) != CALayer.self { drawContents() }
    }

    /// Has `draw(in:)` bring the backing store up to date. A layer that draws nothing has no store, and keeps any
    /// contents that were assigned to it.
    final func drawContents() {
        delegate?.layerWillDraw(self)
        let source: CALayer = layerToDraw
        exclusively { tree in redrawStore(with: source, on: tree) }
    }

    private func redrawStore(with source: CALayer, on tree: LayerTree?) {
        let store: BackingStore = extrasIfAny?.backingStore ?? BackingStore()
        let showsStore: Bool = store.image != nil && store.image === values.contents
        if !showsStore { store.invalidate(nil) }
        store.move(to: tree?.drawings.budget ?? PixelBudget.offStage)
        // Set first, so that what `draw(in:)` itself invalidates is kept for the next time.
        extras.backingStore = store
        extras.drewNothing = true

        let format: BackingStore.Format? = BackingStore.Format(
            bounds: values.bounds, scale: values.details.contentsScale, pointsDown: pointsDown, isOpaque: isOpaque)
        let redrawn: [IntRect]? = store.redraw(as: format, isAsynchronous: drawsAsynchronously, source.draw(in:))
        // The drawing code may have moved the layer.
        exclusively { tree in
            tree?.noteTaker?.didDraw(
                self, old: showsStore ? values.contents : nil, new: store.image, isWhole: redrawn == nil)
            if store.image == nil { extras.backingStore = nil }
            if store.image != nil || store.wasRefused { extras.drewNothing = false }
            if store.wasRefused { tree?.drawings.noteRefusal(of: self) } else { _ = tree?.drawings.forget(self) }
            if StopCondition.isMet || (store.wasRefused && tree == nil) {
                store.invalidate(nil)
                scheduleDisplay()
            }
            if store.wasRefused, tree == nil { PixelBudget.offStage?.noteRefusal() }
        }
        if showsStore || store.image != nil, store.image !== values.contents {
            setDrawnContents(store.image, redrawnPixels: redrawn)
        }
    }
}
