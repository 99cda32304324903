/// Supplies a layer's contents, layout and actions, in place of a subclass. Every method is optional.
public protocol CALayerDelegate: MessageReceiver {
    /// Assigns the layer's contents, in place of drawing them.
    func display(_ layer: CALayer)
    /// Called before the layer draws, in time to change how it does.
    func layerWillDraw(_ layer: CALayer)
    /// Draws the layer's contents.
    func draw(_ layer: CALayer, in ctx: CGContext)
    /// Places the layer's sublayers.
    func layoutSublayers(of layer: CALayer)
    /// The action for a key: nil to search on, or `NSNull` for none.
    func action(for layer: CALayer, forKey event: String) -> (any CAAction)?
}

extension CALayerDelegate {
    /// Has the layer draw.
    public func display(_ layer: CALayer) { if !notifyOptional("display(_:)", layer) { layer.drawContents() } }
    /// Does nothing.
    public func layerWillDraw(_ layer: CALayer) { notifyOptional("layerWillDraw(_:)", layer) }
    /// Does nothing.
    public func draw(_ layer: CALayer, in ctx: CGContext) {
        if !notifyOptional("draw(_:in:)", layer, ctx) { layer.noteNoDrawingCode() }
    }
    /// Does nothing.
    public func layoutSublayers(of layer: CALayer) { notifyOptional("layoutSublayers(of:)", layer) }
    /// Leaves the choice to the layer.
    public func action(for layer: CALayer, forKey event: String) -> (any CAAction)? {
        sendOptional("action(for:forKey:)", layer, event)
    }
}
