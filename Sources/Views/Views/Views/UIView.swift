/// A layer with layout, drawing and touches, under UIKit's names.
///
/// Views are not tied to the main thread, but unlike layers they are not thread-safe: where several threads share them,
/// each uses them inside `Stage.perform(_:)`.
///
/// Swift lets a subclass override only what the class body declares, so this file lists the whole interface and the
/// extensions beside it do the work.
open class UIView: UIResponder, CALayerDelegate {
    final let backingLayer: CALayer
    final let subviewList: EditableList<UIView> = EditableList()
    final var inherited: Inheritance = Inheritance()
    final weak var parent: UIView?
    final weak var controller: UIViewController?
    final var recognizers: [UIGestureRecognizer] = []
    final var ownTintColor: UIColor?
    /// Whether the layer's scale is the screen's while the view draws, which holds until another is assigned.
    final var followsScreenScale: Bool = true
    /// The last picture that `draw(_:)` made.
    final weak var drawnImage: CGImage?
    /// The scale that the view last gave its layer.
    final var appliedScale: CGFloat = 1

    /// The class of the backing layer: `CALayer` or a subclass.
    open class var layerClass: AnyClass { CALayer.self }

    /// The intrinsic width or height of a view that has none.
    public static let noIntrinsicMetric: CGFloat = -1

    /// A view with no superview.
    public init(frame: CGRect) {
        backingLayer = (Self.layerClass as? CALayer.Type ?? CALayer.self).makeLayerOfThisClass()
        super.init()
        backingLayer.frame = frame
        backingLayer.delegate = self
        backingLayer.setNeedsLayout()
        if type(of: self) != UIView.self { backingLayer.setNeedsDisplay() }
        if backingLayer is CATiledLayer { applyScale(UIScreen.currentScale) }
    }

    /// A view with an empty frame.
    public override convenience init() { self.init(frame: .zero) }

    /// Always fails, since views are not read from archives. It is here for subclasses that declare it.
    public required init?(coder: NSCoder) { nil }

    deinit { releaseDescendants() }

    /// The layer that shows the view. The view is its delegate.
    open var layer: CALayer { backingLayer }

    /// A number for `viewWithTag(_:)`.
    open var tag: Int = 0

    // MARK: Geometry

    /// The box around the view in its superview.
    open var frame: CGRect {
        get { backingLayer.frame }
        set { resizing { backingLayer.frame = newValue } }
    }

    /// The view's size, and the origin of its own coordinates.
    open var bounds: CGRect {
        get { backingLayer.bounds }
        set { resizing { backingLayer.bounds = newValue } }
    }

    /// The layer's position.
    open var center: CGPoint {
        get { backingLayer.position }
        set { backingLayer.position = newValue }
    }

    /// Acts on the view and its subviews, about the centre.
    open var transform: CGAffineTransform {
        get { backingLayer.affineTransform() }
        set { backingLayer.setAffineTransform(newValue) }
    }

    /// The layer's transform.
    open var transform3D: CATransform3D {
        get { backingLayer.transform }
        set { backingLayer.transform = newValue }
    }

    /// A point of this view in the coordinates of `view`. Nil stands for the window.
    open func convert(_ point: CGPoint, to view: UIView?) -> CGPoint {
        layer.convert(point, to: (view ?? window)?.layer)
    }

    /// A point of `view` in this view's coordinates.
    open func convert(_ point: CGPoint, from view: UIView?) -> CGPoint {
        layer.convert(point, from: (view ?? window)?.layer)
    }

    /// The box around a rectangle of this view, in the coordinates of `view`.
    open func convert(_ rect: CGRect, to view: UIView?) -> CGRect { layer.convert(rect, to: (view ?? window)?.layer) }

    /// The box around a rectangle of `view`, in this view's coordinates.
    open func convert(_ rect: CGRect, from view: UIView?) -> CGRect {
        layer.convert(rect, from: (view ?? window)?.layer)
    }

    // MARK: Hierarchy

    /// The view that holds this one.
    open var superview: UIView? { parent }

    /// From back to front.
    open var subviews: [UIView] { children }

    /// The window at the top of the hierarchy.
    open var window: UIWindow? { inherited.window }

    /// Puts `view` in front of the other subviews. A view that would come to contain itself is ignored.
    open func addSubview(_ view: UIView) { insert(view) { .max } }

    /// Puts `view` at a place counted from the back.
    open func insertSubview(_ view: UIView, at index: Int) { insert(view) { index } }

    /// Puts `view` just behind a subview.
    open func insertSubview(_ view: UIView, belowSubview siblingSubview: UIView) {
        insert(view) { place(of: siblingSubview) ?? .max }
    }

    /// Puts `view` just in front of a subview.
    open func insertSubview(_ view: UIView, aboveSubview siblingSubview: UIView) {
        insert(view) { place(of: siblingSubview).map { $0 + 1 } ?? .max }
    }

    /// Moves a subview to the front.
    open func bringSubviewToFront(_ view: UIView) { if view.parent === self { insert(view) { .max } } }

    /// Moves a subview to the back.
    open func sendSubviewToBack(_ view: UIView) { if view.parent === self { insert(view) { 0 } } }

    /// Takes the view out of its superview.
    open func removeFromSuperview() { if parent != nil { move(to: nil) { 0 } } }

    /// Whether this view is `view` or lies within it.
    open func isDescendant(of view: UIView) -> Bool { lineage.contains { $0 === view } }

    /// This view or the first descendant that has `tag`.
    open func viewWithTag(_ tag: Int) -> UIView? {
        var found: UIView?
        walkHierarchy { view in
            if found == nil, view.tag == tag { found = view }
            return found == nil
        }
        return found
    }

    /// Called when a subview has been added.
    open func didAddSubview(_ subview: UIView) {}
    /// Called before a subview is removed.
    open func willRemoveSubview(_ subview: UIView) {}
    /// Called before the superview changes.
    open func willMove(toSuperview newSuperview: UIView?) {}
    /// Called when the superview has changed.
    open func didMoveToSuperview() {}
    /// Called before the window changes.
    open func willMove(toWindow newWindow: UIWindow?) {}
    /// Called when the window has changed.
    open func didMoveToWindow() {}

    // MARK: Layout

    /// Which margins and sides share a change in the superview's size.
    open var autoresizingMask: AutoresizingMask = []

    /// Whether a change of size moves the subviews by their masks.
    open var autoresizesSubviews: Bool = true

    /// The size that the contents ask for.
    open var intrinsicContentSize: CGSize { CGSize(width: Self.noIntrinsicMetric, height: Self.noIntrinsicMetric) }

    /// Asks the superview to lay out again, since it may use `intrinsicContentSize`.
    open func invalidateIntrinsicContentSize() { parent?.setNeedsLayout() }

    /// The best size within `size`; by default, the size that the view has.
    open func sizeThatFits(_ size: CGSize) -> CGSize { bounds.size }

    /// Takes the size that `sizeThatFits(_:)` gives, and keeps the origin.
    open func sizeToFit() { frame.size = sizeThatFits(bounds.size) }

    /// Asks for `layoutSubviews()` in the next commit. Changing the bounds or the subviews does so too.
    open func setNeedsLayout() { backingLayer.setNeedsLayout() }

    /// Lays out now whatever has asked for it.
    open func layoutIfNeeded() { backingLayer.layoutIfNeeded() }

    /// Places the subviews. By default it does nothing.
    open func layoutSubviews() {}

    // MARK: Appearance

    /// Fills the bounds, behind what the view draws.
    open var backgroundColor: UIColor? {
        didSet { applyBackgroundColor() }
    }

    /// From 0 to 1.
    open var alpha: CGFloat {
        get { CGFloat(backingLayer.opacity) }
        set { backingLayer.opacity = Float(newValue) }
    }

    /// Hides the view and its subviews.
    open var isHidden: Bool {
        get { backingLayer.isHidden }
        set { backingLayer.isHidden = newValue }
    }

    /// A hint that is not needed here, since the compositor finds opaque pictures by itself.
    open var isOpaque: Bool = true

    /// Clips the contents and subviews to the bounds.
    open var clipsToBounds: Bool {
        get { backingLayer.masksToBounds }
        set { backingLayer.masksToBounds = newValue }
    }

    /// A view whose alpha limits what this one shows.
    open var mask: UIView? {
        didSet { backingLayer.mask = mask?.layer }
    }

    /// How the contents are fitted to the bounds.
    open var contentMode: ContentMode = .scaleToFill {
        didSet { applyContentMode() }
    }

    /// The pixels to a point in the view's drawing. It follows the screen until it is assigned.
    open var contentScaleFactor: CGFloat {
        get { backingLayer.contentsScale }
        set {
            followsScreenScale = false
            backingLayer.contentsScale = newValue
        }
    }

    /// The colour of controls and template images. Nil takes the superview's, and at the top, `systemBlue`.
    open var tintColor: UIColor! {
        get { ownTintColor ?? inherited.tintColor }
        set {
            guard exchange(&ownTintColor, with: newValue) != newValue else { return }
            handDownInheritance()
            announceTintColor()
        }
    }

    /// Called when `tintColor` has changed, here or above.
    open func tintColorDidChange() {}

    /// Makes this view and its subviews light or dark, whatever its superview is.
    open var overrideUserInterfaceStyle: UIUserInterfaceStyle = .unspecified {
        didSet {
            handDownInheritance()
            announceTraits(changedFrom: traits(overriding: oldValue))
        }
    }

    /// The appearance and the scale under which the view is shown.
    open var traitCollection: UITraitCollection { traits(overriding: overrideUserInterfaceStyle) }

    /// Called when `traitCollection` has changed.
    open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}

    // MARK: Drawing

    /// Draws `rect` of the view in the current context. A view that draws nothing has no bitmap.
    open func draw(_ rect: CGRect) { backingLayer.noteNoDrawingCode() }

    /// Asks for `draw(_:)` in the next commit.
    open func setNeedsDisplay() { backingLayer.setNeedsDisplay() }

    /// Asks for part of the view to be drawn again in the next commit.
    open func setNeedsDisplay(_ rect: CGRect) { backingLayer.setNeedsDisplay(rect) }

    /// Draws the view and its subviews over `rect` of the current context. False if there is none, or if a
    /// limit is passed.
    @discardableResult open func drawHierarchy(in rect: CGRect, afterScreenUpdates afterUpdates: Bool) -> Bool {
        drawSnapshot(over: rect, laysOut: afterUpdates)
    }

    /// Has the layer draw. Override it to assign the layer's contents instead.
    open func display(_ layer: CALayer) { drawContents(of: layer) }

    /// Called before the layer draws.
    open func layerWillDraw(_ layer: CALayer) {}

    /// Calls `draw(_:)` with `ctx` as the current context.
    open func draw(_ layer: CALayer, in ctx: CGContext) { ctx.whileCurrent { draw(ctx.boundingBoxOfClipPath) } }

    /// Calls `layoutSubviews()`.
    open func layoutSublayers(of layer: CALayer) { if layer === backingLayer { layOut() } }

    /// An animation inside `animate(withDuration:animations:)`, and `NSNull` outside it.
    open func action(for layer: CALayer, forKey event: String) -> (any CAAction)? {
        ViewAnimation.current?.action(for: layer, key: event) ?? NSNull()
    }

    // MARK: Touches

    /// Whether the view and its subviews can be touched.
    open var isUserInteractionEnabled: Bool = true

    /// Whether the view receives more than the first of several touches.
    open var isMultipleTouchEnabled: Bool = false

    /// The view's controller, or else its superview.
    open override var next: UIResponder? { controller ?? parent }

    /// The frontmost and deepest view that can be touched at a point of this one.
    open func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
        guard isUserInteractionEnabled, !isHidden, alpha > 0.01, self.point(inside: point, with: event) else {
            return nil
        }
        for child in children.reversed() {
            if let hit = child.hitTest(child.convert(point, from: self), with: event) { return hit }
        }
        return self
    }

    /// Whether a point of this view is within it.
    open func point(inside point: CGPoint, with event: UIEvent?) -> Bool { bounds.contains(point) }

    /// The recognisers that see the touches of this view and its subviews.
    open var gestureRecognizers: [UIGestureRecognizer]? {
        get { recognizers.isEmpty ? nil : recognizers }
        set {
            for recognizer in recognizers { removeGestureRecognizer(recognizer) }
            for recognizer in newValue ?? [] { addGestureRecognizer(recognizer) }
        }
    }

    /// Attaches a recogniser, taking it from any other view.
    open func addGestureRecognizer(_ gestureRecognizer: UIGestureRecognizer) {
        gestureRecognizer.view?.removeGestureRecognizer(gestureRecognizer)
        gestureRecognizer.attachedView = self
        recognizers.append(gestureRecognizer)
    }

    /// Detaches a recogniser.
    open func removeGestureRecognizer(_ gestureRecognizer: UIGestureRecognizer) {
        guard gestureRecognizer.attachedView === self else { return }
        gestureRecognizer.attachedView = nil
        recognizers.removeAll { $0 === gestureRecognizer }
    }

    /// Asked of the touched view, and of the recogniser's own, before a gesture begins.
    open func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool { true }

    // MARK: For the built-in subclasses

    /// Resolves again whatever depends on the traits.
    func refreshAppearance() {
        applyBackgroundColor()
        if drawnImage != nil { setNeedsDisplay() }
    }

    /// Names the view in profiles.
    open var accessibilityIdentifier: String?
}
