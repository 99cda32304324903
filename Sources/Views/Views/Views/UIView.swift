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
    package final weak var controller: UIViewController?
    final var layoutState: ViewLayoutState?
    final var hasUpdatedConstraints: Bool = false
    final var hasTakenAppearance: Bool = false
    final var givenMargins: Margins = .standard
    final var inheritedSafeArea: UIEdgeInsets = .zero
    /// The insets of which the view was last told.
    final var knownSafeArea: UIEdgeInsets = .zero
    final var knownMargins: UIEdgeInsets = UIEdgeInsets(top: 8, left: 8, bottom: 8, right: 8)
    final var largeContent: LargeContent = LargeContent()
    final var chosenCorners: UICornerConfiguration?
    final var ownTraits: UITraitOverrides?
    final var sizeCategoryLimits: SizeCategoryLimits?
    private var ownTintAdjustment: TintAdjustmentMode = .automatic
    /// Hugging across and down, and then resistance.
    package final var contentPriorities: SIMD4<Float> = SIMD4(250, 250, 750, 750)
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

    /// A name that has no effect here, since no state is restored.
    open var restorationIdentifier: String?

    // MARK: Geometry

    /// The box around the view in its superview.
    open var frame: CGRect {
        get { backingLayer.frame }
        set { resizing("frame") { backingLayer.frame = newValue } }
    }

    /// The view's size, and the origin of its own coordinates.
    open var bounds: CGRect {
        get { backingLayer.bounds }
        set { resizing("bounds") { backingLayer.bounds = newValue } }
    }

    /// The layer's position.
    open var center: CGPoint {
        get { backingLayer.position }
        set { resizing("center") { backingLayer.position = newValue } }
    }

    /// Acts on the view and its subviews, about the centre.
    open var transform: CGAffineTransform {
        get { backingLayer.affineTransform() }
        set { observing("transform") { backingLayer.setAffineTransform(newValue) } }
    }

    /// The layer's transform.
    open var transform3D: CATransform3D {
        get { backingLayer.transform }
        set { backingLayer.transform = newValue }
    }

    /// The layer's anchor point.
    open var anchorPoint: CGPoint {
        get { backingLayer.anchorPoint }
        set { backingLayer.anchorPoint = newValue }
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

    /// Swaps the places of two subviews. An index that does not exist is ignored.
    open func exchangeSubview(at index1: Int, withSubviewAt index2: Int) {
        let all: [UIView] = children
        guard all.indices.contains(index1), all.indices.contains(index2) else { return }
        insert(all[max(index1, index2)]) { min(index1, index2) }
        insert(all[min(index1, index2)]) { max(index1, index2) }
    }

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

    /// Has constraints, and the superview's layout, use `intrinsicContentSize` again.
    open func invalidateIntrinsicContentSize() {
        contentDidChange()
        parent?.setNeedsLayout()
        if let stack = parent as? UIStackView, stack.distribution == .fillProportionally { stack.rearrange() }
    }

    /// The best size within `size`; by default, the size that the view has.
    open func sizeThatFits(_ size: CGSize) -> CGSize { bounds.size }

    /// Takes the size that `sizeThatFits(_:)` gives, and keeps the origin.
    open func sizeToFit() { frame.size = sizeThatFits(bounds.size) }

    /// Asks for `layoutSubviews()` in the next commit. Changing the bounds or the subviews does so too.
    open func setNeedsLayout() { backingLayer.setNeedsLayout() }

    /// Lays out now whatever has asked for it.
    open func layoutIfNeeded() {
        settleConstraints()
        backingLayer.layoutIfNeeded()
    }

    /// Places the subviews. Those with constraints have their frames already.
    open func layoutSubviews() {}

    // MARK: Constraints

    /// Whether `updateConstraints()` is called even if nothing else in the hierarchy uses constraints.
    open class var requiresConstraintBasedLayout: Bool { false }

    /// Whether the frame and the autoresizing mask place the view, as they do at first, or its constraints do.
    open var translatesAutoresizingMaskIntoConstraints: Bool {
        get { layoutState?.translatesMask ?? true }
        set {
            guard newValue != layoutState?.translatesMask ?? true else { return }
            joinAutoLayout().translatesMask = newValue
            if parent == nil, !newValue { layoutEngine?.keepRootSize() }
            contentDidChange()
        }
    }

    /// The active constraints that the view holds, in the order of activation.
    open var constraints: [NSLayoutConstraint] { layoutState?.constraints.elements ?? [] }

    /// Activates a constraint between items within this view, and holds it.
    open func addConstraint(_ constraint: NSLayoutConstraint) { constraint.activate(in: self) }
    /// Adds each, in order.
    open func addConstraints(_ constraints: [NSLayoutConstraint]) { constraints.forEach(addConstraint) }
    /// Deactivates a constraint, if this view holds it.
    open func removeConstraint(_ constraint: NSLayoutConstraint) { drop(constraint) }
    /// Removes each.
    open func removeConstraints(_ constraints: [NSLayoutConstraint]) { constraints.forEach(removeConstraint) }

    /// The active constraints along an axis that name this view.
    open func constraintsAffectingLayout(for axis: NSLayoutConstraint.Axis) -> [NSLayoutConstraint] {
        mentioningConstraints.filter { $0.isActive && $0.firstAttribute.axis == axis.rawValue }
    }

    /// Asks for `updateConstraints()` before the next layout.
    open func setNeedsUpdateConstraints() {
        let state: ViewLayoutState = joinAutoLayout()
        if !exchange(&state.needsUpdate, with: true) { state.engine?.scheduleUpdate(of: self) }
        setNeedsLayout()
    }

    /// Whether `updateConstraints()` is due.
    open func needsUpdateConstraints() -> Bool { layoutState?.needsUpdate ?? false }

    /// Calls `updateConstraints()` now wherever it is due in this view, subviews first.
    open func updateConstraintsIfNeeded() {
        var due: [UIView] = []
        walkHierarchy { view in
            if type(of: view).requiresConstraintBasedLayout { view.joinAutoLayout() }
            if view.layoutState?.needsUpdate == true { due.append(view) }
            return true
        }
        for view in due.reversed() { view.runConstraintUpdate() }
    }

    /// A place to change many constraints at once, before layout.
    open func updateConstraints() {}

    /// The guides that the view owns.
    open var layoutGuides: [UILayoutGuide] { layoutState?.guides ?? [] }

    /// Takes a guide, from any other view.
    open func addLayoutGuide(_ layoutGuide: UILayoutGuide) {
        guard layoutGuide.owner !== self else { return }
        layoutGuide.owner?.removeLayoutGuide(layoutGuide)
        layoutGuide.owner = self
        joinAutoLayout().guides.append(layoutGuide)
    }

    /// Lets go of a guide, and deactivates its constraints.
    open func removeLayoutGuide(_ layoutGuide: UILayoutGuide) {
        guard layoutGuide.owner === self else { return }
        NSLayoutConstraint.deactivate(layoutGuide.mentioningConstraints)
        layoutEngine?.system.forget(layoutGuide)
        layoutState?.guides.removeAll { $0 === layoutGuide }
        layoutGuide.owner = nil
    }

    /// How strongly the view resists being larger than `intrinsicContentSize`; 250 by default.
    open func contentHuggingPriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority {
        UILayoutPriority(contentPriorities[axis.rawValue])
    }

    /// Sets how strongly the view resists being larger than `intrinsicContentSize`.
    open func setContentHuggingPriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis) {
        contentPriorities[axis.rawValue] = priority.rawValue
        contentDidChange(changesShape: false)
    }

    /// How strongly the view resists being smaller than `intrinsicContentSize`; 750 by default.
    open func contentCompressionResistancePriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority {
        UILayoutPriority(contentPriorities[2 + axis.rawValue])
    }

    /// Sets how strongly the view resists being smaller than `intrinsicContentSize`.
    open func setContentCompressionResistancePriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis) {
        contentPriorities[2 + axis.rawValue] = priority.rawValue
        contentDidChange(changesShape: false)
    }

    /// The parts of the frame, such as a shadow, that constraints do not count.
    open var alignmentRectInsets: UIEdgeInsets { .zero }

    /// What constraints place, for a frame.
    open func alignmentRect(forFrame frame: CGRect) -> CGRect { frame.inset(by: alignmentRectInsets) }

    /// The frame, for what constraints place.
    open func frame(forAlignmentRect alignmentRect: CGRect) -> CGRect {
        alignmentRect.inset(by: UIEdgeInsets.zero.combined(with: alignmentRectInsets, -))
    }

    /// The view, this one or a descendant, whose first baseline is this one's.
    open var forFirstBaselineLayout: UIView { forLastBaselineLayout }
    /// The view, this one or a descendant, whose last baseline is this one's.
    open var forLastBaselineLayout: UIView { forBaselineLayout() }
    /// The older way to lend baselines. By default it is the view itself.
    open func forBaselineLayout() -> UIView { self }

    /// The size nearest to `targetSize` that the constraints within the view allow. No frame changes.
    open func systemLayoutSizeFitting(_ targetSize: CGSize) -> CGSize {
        fittingSize(targetSize, priorities: [.fittingSizeLevel, .fittingSizeLevel])
    }

    /// The same, where each side of `targetSize` has a priority of its own.
    open func systemLayoutSizeFitting(
        _ targetSize: CGSize, withHorizontalFittingPriority horizontalFittingPriority: UILayoutPriority,
        verticalFittingPriority: UILayoutPriority
    ) -> CGSize { fittingSize(targetSize, priorities: [horizontalFittingPriority, verticalFittingPriority]) }

    // MARK: Margins

    /// The space to leave around content: 8 points at first, with the safe area added.
    open var layoutMargins: UIEdgeInsets {
        get { effectiveMargins }
        set {
            givenMargins = .fixed(newValue)
            safeAreaDidChange()
        }
    }

    /// The margins, in the direction of layout.
    open var directionalLayoutMargins: NSDirectionalEdgeInsets {
        get { NSDirectionalEdgeInsets(effectiveMargins, for: effectiveUserInterfaceLayoutDirection) }
        set {
            givenMargins = .directional(newValue)
            safeAreaDidChange()
        }
    }

    /// Whether the margins grow to cover the superview's.
    open var preservesSuperviewLayoutMargins: Bool = false { didSet { safeAreaDidChange() } }
    /// Whether the safe area is added to the margins.
    open var insetsLayoutMarginsFromSafeArea: Bool = true { didSet { safeAreaDidChange() } }
    /// How much of each edge bars, or the edges of the screen, cover.
    open var safeAreaInsets: UIEdgeInsets { inheritedSafeArea }

    /// Called when `layoutMargins` has changed.
    open func layoutMarginsDidChange() {}
    /// Called when `safeAreaInsets` has changed.
    open func safeAreaInsetsDidChange() {}

    /// Whether the view's own content is mirrored. Subviews do not inherit it; they inherit the trait.
    open var semanticContentAttribute: UISemanticContentAttribute = .unspecified {
        didSet { if semanticContentAttribute != oldValue { layoutDirectionDidChange() } }
    }

    /// Which way leading and trailing run in this view.
    open var effectiveUserInterfaceLayoutDirection: UIUserInterfaceLayoutDirection {
        let isMirrored: Bool = overriding(inherited.traits).layoutDirection == .rightToLeft
        return Self.userInterfaceLayoutDirection(
            for: semanticContentAttribute, relativeTo: isMirrored ? .rightToLeft : .leftToRight)
    }

    // MARK: Appearance

    /// Fills the bounds, behind what the view draws.
    open var backgroundColor: UIColor? {
        willSet { if isObserved { willChangeValue(forKey: "backgroundColor") } }
        didSet {
            applyBackgroundColor()
            if isObserved { didChangeValue(forKey: "backgroundColor") }
        }
    }

    /// From 0 to 1.
    open var alpha: CGFloat {
        get { CGFloat(backingLayer.opacity) }
        set { observing("alpha") { backingLayer.opacity = Float(newValue) } }
    }

    /// Hides the view and its subviews.
    open var isHidden: Bool {
        get { backingLayer.isHidden }
        set {
            if newValue != backingLayer.isHidden { (parent as? UIStackView)?.rearrange() }
            observing("hidden") { backingLayer.isHidden = newValue }
        }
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
        get { tintAdjustmentMode == .dimmed ? .systemGray : ownTintColor ?? inherited.tintColor }
        set {
            guard exchange(&ownTintColor, with: newValue) != newValue else { return }
            handDownInheritance()
            announceTintColor()
        }
    }

    /// Whether `tintColor` is grey, here and below. It is never `automatic` when read.
    open var tintAdjustmentMode: TintAdjustmentMode {
        get { ownTintAdjustment != .automatic ? ownTintAdjustment : inherited.isTintDimmed ? .dimmed : .normal }
        set {
            guard exchange(&ownTintAdjustment, with: newValue) != newValue else { return }
            handDownInheritance()
            announceTintColor(isDimming: true)
        }
    }

    /// The effects that were added. They have no effect here, since nothing tilts.
    open var motionEffects: [UIMotionEffect] = []
    /// Adds one to `motionEffects`.
    open func addMotionEffect(_ effect: UIMotionEffect) { motionEffects.append(effect) }
    /// Takes one from `motionEffects`.
    open func removeMotionEffect(_ effect: UIMotionEffect) { motionEffects.removeAll { $0 === effect } }

    /// Called when `tintColor` has changed, here or above.
    open func tintColorDidChange() {}

    /// Makes this view and its subviews light or dark, whatever its superview is.
    open var overrideUserInterfaceStyle: UIUserInterfaceStyle {
        get { ownTraits?.userInterfaceStyle ?? .unspecified }
        set { traitOverrides.userInterfaceStyle = newValue }
    }

    /// Traits for this view and its subviews, whatever its superview has.
    public var traitOverrides: UITraitOverrides {
        get { ownTraits ?? UITraitOverrides() }
        set { changingTraits { ownTraits = newValue } }
    }

    /// The smallest size of Dynamic Type for this view and its subviews.
    open var minimumContentSizeCategory: UIContentSizeCategory? {
        get { sizeCategoryLimits?.least }
        set {
            changingTraits { sizeCategoryLimits = SizeCategoryLimits(least: newValue, most: sizeCategoryLimits?.most) }
        }
    }

    /// The largest size of Dynamic Type for this view and its subviews.
    open var maximumContentSizeCategory: UIContentSizeCategory? {
        get { sizeCategoryLimits?.most }
        set {
            changingTraits { sizeCategoryLimits = SizeCategoryLimits(least: sizeCategoryLimits?.least, most: newValue) }
        }
    }

    /// A line for debugging, for each view from this one up: its class, and the size of Dynamic Type that it has.
    open var appliedContentSizeCategoryLimitsDescription: String {
        sequence(first: self, next: \.superview)
            .map { "\(type(of: $0)): \($0.traitCollection.preferredContentSizeCategory.rawValue)" }.joined(
                separator: "\n")
    }

    /// The conditions under which the view is shown.
    open var traitCollection: UITraitCollection { UITraitCollection(effectiveTraits) }

    /// Called when `traitCollection` has changed.
    open func traitCollectionDidChange(_ previousTraitCollection: UITraitCollection?) {}

    // MARK: Drawing

    /// Has no effect here: what is drawn again is always cleared first.
    open var clearsContextBeforeDrawing: Bool = true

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

    /// A view that shows a picture of this one as it is now, stretched to its bounds. Nil if this one has no area.
    open func snapshotView(afterScreenUpdates afterUpdates: Bool) -> UIView? {
        resizableSnapshotView(from: bounds, afterScreenUpdates: afterUpdates, withCapInsets: .zero)
    }

    /// The same for a part of the view, with edges that do not stretch.
    open func resizableSnapshotView(
        from rect: CGRect, afterScreenUpdates afterUpdates: Bool, withCapInsets capInsets: UIEdgeInsets
    ) -> UIView? { makeSnapshotView(of: rect, laysOut: afterUpdates, caps: capInsets) }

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

    /// Whether a touch here keeps other touches from the window's other views, and the reverse.
    open var isExclusiveTouch: Bool = false

    /// A name by which tests find it.
    open var accessibilityIdentifier: String? {
        get { identification }
        set { identification = newValue }
    }

    /// Has no effect here, since nothing has focus.
    open var canBecomeFocused: Bool { false }
    /// Always false.
    open var isFocused: Bool { false }
    /// Is never called here.
    open func focusItems(in rect: CGRect) -> [any UIFocusItem] { [] }

    /// The interactions that were added.
    open var interactions: [any UIInteraction] = []

    /// Attaches an interaction, taking it from any other view.
    open func addInteraction(_ interaction: any UIInteraction) {
        interaction.view?.removeInteraction(interaction)
        interaction.willMove(to: self)
        interactions.append(interaction)
        interaction.didMove(to: self)
    }

    /// Detaches an interaction.
    open func removeInteraction(_ interaction: any UIInteraction) {
        guard interactions.contains(where: { $0 === interaction }) else { return }
        interaction.willMove(to: nil)
        interactions.removeAll { $0 === interaction }
        interaction.didMove(to: nil)
    }

    /// Has the first responder resign, if it is within this view. False if it refuses, which `force` overrules.
    @discardableResult open func endEditing(_ force: Bool) -> Bool {
        guard let view = (self as? UIWindow ?? window)?.firstResponder as? UIView, view.isDescendant(of: self) else {
            return true
        }
        if !view.resignFirstResponder(), force { view.window?.firstResponder = nil }
        return !view.isFirstResponder
    }

    /// The view's controller, or else its superview.
    open override var next: UIResponder? { controller ?? parent }

    /// The frontmost and deepest view that can be touched at a point of this one.
    open func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
        guard isUserInteractionEnabled, !isHidden, alpha > 0.01, self.point(inside: point, with: event) else {
            return nil
        }
        for child in children.reversed() {
            let local: CGPoint =
                UIViewPropertyAnimator.shownPlace(of: point, in: child) ?? child.convert(point, from: self)
            if let hit = child.hitTest(local, with: event) { return hit }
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

    /// The properties and methods that can be reached by name.
    open override class var builtInMethods: [ObjCMethod] { super.builtInMethods + viewMethods }

    // MARK: For the built-in subclasses

    /// Resolves again whatever depends on the traits.
    func refreshAppearance() {
        applyBackgroundColor()
        if drawnImage != nil { setNeedsDisplay() }
    }
}
