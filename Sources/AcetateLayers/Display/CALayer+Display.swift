@_exported import AcetateText

extension CALayer {
    /// Notes that `rect`, or everything if it is nil, must be drawn again.
    final func invalidateBackingStore(in rect: CGRect?) { extrasIfAny?.backingStore?.invalidate(rect) }

    package final var showsBackingStore: Bool {
        values.contents.map { $0 === extrasIfAny?.backingStore?.image } ?? false
    }
    /// How many pixels a backing store would have.
    package final var backingStorePixels: Int {
        BackingStore.Format(bounds: bounds, scale: values.details.contentsScale, pointsDown: true, isOpaque: false)?
            .pixels.area ?? 0
    }

    package final var drewNothing: Bool { extrasIfAny?.drewNothing ?? false }

    /// Called by the draw methods that stand in for none. Unlike an empty override, they cost an iPhone nothing.
    package final func noteNoDrawingCode() { modelLayer.extrasIfAny?.drewNothing = false }

    /// The work of `display()`.
    final func updateContents() {
        if let delegate { delegate.display(self) } else if type(of: self) != CALayer.self { drawContents() }
    }

    /// Has `draw(in:)` bring the backing store up to date. A layer that draws nothing has no store, and keeps any
    /// contents that were assigned to it.
    final func drawContents() {
        delegate?.layerWillDraw(self)
        let source: CALayer = layerToDraw
        let store: BackingStore = extrasIfAny?.backingStore ?? BackingStore()
        let showsStore: Bool = store.image != nil && store.image === values.contents
        if !showsStore { store.invalidate(nil) }
        // Set first, so that what `draw(in:)` itself invalidates is kept for the next time.
        (extras.backingStore, extras.drewNothing) = (store, true)

        let format: BackingStore.Format? = BackingStore.Format(
            bounds: values.bounds, scale: values.details.contentsScale, pointsDown: pointsDown, isOpaque: isOpaque)
        let redrawn: [IntRect]? = store.redraw(as: format, isAsynchronous: drawsAsynchronously, source.draw(in:))
        tree?.watcher?.didDraw(self, old: showsStore ? values.contents : nil, new: store.image, isWhole: redrawn == nil)
        if store.image == nil { extras.backingStore = nil } else { extras.drewNothing = false }
        if showsStore || store.image != nil, store.image !== values.contents {
            setDrawnContents(store.image, redrawnPixels: redrawn)
        }
    }
}
