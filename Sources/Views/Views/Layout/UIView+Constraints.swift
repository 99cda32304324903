import Synchronization

/// What a view keeps for Auto Layout. A view that takes no part in it has none.
final class ViewLayoutState {
    let constraints: EditableList<NSLayoutConstraint> = EditableList()
    var mentions: [ObjectIdentifier: Weak<NSLayoutConstraint>] = [:]
    var guides: [UILayoutGuide] = []
    /// Held only by the view at the top of the hierarchy.
    var ownedEngine: LayoutEngine?
    weak var engine: LayoutEngine?
    var translatesMask: Bool = true
    var needsUpdate: Bool = true
    var hasFramesToApply: Bool = false
    /// Whether the rules that use the view's edges and baselines have to be written again.
    var hasShapeChanged: Bool = false
    var isTakingFrame: Bool = false
    /// The geometry that the engine last heard of.
    var knownBounds: CGRect = .zero
    var knownCenter: CGPoint = .zero
}

extension UIView: LayoutItem {
    private static let activations: Atomic<Int> = Atomic(0)

    final var layoutView: UIView? { self }
    final var layoutEngine: LayoutEngine? { layoutState?.engine }

    final var mentions: [ObjectIdentifier: Weak<NSLayoutConstraint>] {
        get { layoutState?.mentions ?? [:] }
        _modify {
            let state: ViewLayoutState = joinAutoLayout()
            yield &state.mentions
        }
    }

    /// The class, with what tells this view from others of it.
    package final var layoutName: String {
        let kind: String = "\(type(of: self))"
        if let name = accessibilityIdentifier ?? backingLayer.name { return "\(kind) '\(name)'" }
        if let text = (self as? UILabel)?.text ?? (self as? UIButton)?.currentTitle {
            return "\(kind) '\(text.prefix(24))'"
        }
        if let controller { return "\(type(of: controller)).view" }
        guard let parent, let index = parent.place(of: self) else { return kind }
        return "\(kind)[\(index) in \(parent.controller.map { "\(type(of: $0)).view" } ?? "\(type(of: parent))")]"
    }

    /// Gives the view its state, and its hierarchy an engine.
    @discardableResult final func joinAutoLayout() -> ViewLayoutState {
        if let layoutState, layoutState.engine != nil { return layoutState }
        let state: ViewLayoutState = layoutState ?? ViewLayoutState()
        layoutState = state
        state.knownBounds = backingLayer.bounds
        state.knownCenter = backingLayer.position
        guard let engine = lineage.lazy.compactMap(\.layoutEngine).first(where: { _ in true }) else {
            (Array(lineage).last ?? self).startEngine()
            parent?.joinAutoLayout()
            return state
        }
        state.engine = engine
        if state.needsUpdate { engine.scheduleUpdate(of: self) }
        // Every view above one that takes part does too, so that a move finds the engine without a search.
        for view in lineage.dropFirst().prefix(while: { $0.layoutEngine == nil }) {
            view.layoutState = view.layoutState ?? ViewLayoutState()
            view.layoutState?.engine = engine
            engine.scheduleUpdate(of: view)
        }
        setNeedsLayout()
        return state
    }

    /// For a view with no superview.
    final func startEngine() {
        let state: ViewLayoutState = layoutState ?? ViewLayoutState()
        layoutState = state
        let engine: LayoutEngine = LayoutEngine(root: self)
        state.ownedEngine = engine
        engine.adopt(self)
    }

    /// To be called before the superview changes.
    final func leaveEngine() {
        guard let state = layoutState else { return }
        // The engine of a whole hierarchy is simply dropped.
        if state.ownedEngine.take() == nil { _ = state.engine?.release(self) }
    }

    /// To be called when the superview has changed.
    final func enterEngine() {
        guard layoutState != nil else { return }
        guard let parent else { return startEngine() }
        if parent.layoutEngine == nil {
            // A new engine takes in the whole hierarchy, which this view is now part of.
            let wasRunning: Bool = parent.lineage.contains { $0.layoutEngine != nil }
            parent.joinAutoLayout()
            guard wasRunning else { return }
        }
        parent.layoutEngine?.adopt(self)
    }

    final func hold(_ constraint: NSLayoutConstraint) {
        let state: ViewLayoutState = joinAutoLayout()
        for item in constraint.items {
            item.layoutView?.joinAutoLayout()
            item.mentions[ObjectIdentifier(constraint)] = Weak(constraint)
        }
        constraint.holder = self
        constraint.serial = Self.activations.add(1, ordering: .relaxed).newValue
        state.constraints.append(constraint)
        state.engine?.system.add(constraint)
        setNeedsLayout()
    }

    final func drop(_ constraint: NSLayoutConstraint) {
        guard constraint.holder === self else { return }
        constraint.holder = nil
        for item in constraint.items { item.mentions[ObjectIdentifier(constraint)] = nil }
        layoutEngine?.system.remove(constraint)
        layoutEngine?.system.refreshContent(of: self)
        layoutState?.constraints.remove(constraint)
        setNeedsLayout()
    }

    final func constraintDidChange(_ constraint: NSLayoutConstraint) {
        layoutEngine?.system.refresh(constraint)
        setNeedsLayout()
    }

    /// - Parameter changesShape: Whether baselines, margins or the source of the frame may have changed too.
    package final func contentDidChange(changesShape: Bool = true) {
        guard let state = layoutState else { return }
        if changesShape { state.hasShapeChanged = true }
        state.engine?.system.refreshContent(of: self)
        (parent ?? self).setNeedsLayout()
    }

    /// Tells the engine of a frame or a scroll offset that it did not choose.
    final func noteGeometry() {
        guard let state = layoutState, let engine = state.engine else { return }
        let bounds: CGRect = backingLayer.bounds
        let old: CGRect = exchange(&state.knownBounds, with: bounds)
        let hasMoved: Bool = exchange(&state.knownCenter, with: backingLayer.position) != backingLayer.position
        guard hasMoved || old != bounds else { return }
        if !state.translatesMask, !state.isTakingFrame, hasMoved || old.size != bounds.size {
            parent?.layoutState?.hasFramesToApply = true
        }
        let readsSize: Bool = state.translatesMask || parent == nil || existingGuide(.readableContent) != nil
        let isOnlyPlace: Bool = old.size == bounds.size || !readsSize
        if engine.system.refreshGeometry(of: self, isOnlyPlace: isOnlyPlace) { setNeedsLayout() }
    }

    final func takeSolvedFrame(_ solved: CGRect) {
        guard solved != untransformedFrame else { return }
        layoutState?.isTakingFrame = true
        defer { layoutState?.isTakingFrame = false }
        center = solved.center
        if bounds.size != solved.size { bounds.size = solved.size }
    }

    final func runConstraintUpdate() {
        guard layoutState?.needsUpdate == true else { return }
        if let controller { controller.updateViewConstraints() } else { updateConstraints() }
        layoutState?.needsUpdate = false
    }

    final func existingGuide(_ role: UILayoutGuide.Role) -> UILayoutGuide? {
        layoutState?.guides.first { $0.role == role }
    }

    final func guide(_ role: UILayoutGuide.Role) -> UILayoutGuide {
        if let guide = existingGuide(role) { return guide }
        let guide: UILayoutGuide = UILayoutGuide()
        guide.role = role
        addLayoutGuide(guide)
        return guide
    }

    final func commonAncestor(with other: UIView) -> UIView? {
        if other === self || other.parent === self { return self }
        if let parent, parent === other || parent === other.parent { return parent }
        let line: Set<ObjectIdentifier> = Set(lineage.map(ObjectIdentifier.init))
        return other.lineage.first { line.contains(ObjectIdentifier($0)) }
    }

    /// Whether constraints say anything of the view's size.
    package final var isSizedByConstraints: Bool {
        layoutState?.constraints.isEmpty == false
            || children.contains { $0.translatesAutoresizingMaskIntoConstraints && $0.followsSuperviewsSize }
    }

    private var followsSuperviewsSize: Bool {
        !autoresizingMask.isDisjoint(with: [.flexibleWidth, .flexibleHeight]) && isSizedByConstraints
    }

    /// The smallest size, for `systemLayoutSizeFitting(_:)`.
    public static let layoutFittingCompressedSize: CGSize = .zero
    /// A very large size, for `systemLayoutSizeFitting(_:)`.
    public static let layoutFittingExpandedSize: CGSize = CGSize(width: 10_000, height: 10_000)

    /// The area within `layoutMargins`.
    public var layoutMarginsGuide: UILayoutGuide { guide(.margins) }
    /// The area within `safeAreaInsets`.
    public var safeAreaLayoutGuide: UILayoutGuide { guide(.safeArea) }
    /// The middle of the area within `layoutMargins`, at most 672 points wide.
    public var readableContentGuide: UILayoutGuide { guide(.readableContent) }
    /// The same as `safeAreaLayoutGuide`, since no keyboard is ever on screen.
    public var keyboardLayoutGuide: UILayoutGuide { guide(.safeArea) }

    /// Whether the constraints allow the view more than one frame.
    public var hasAmbiguousLayout: Bool {
        layoutEngine?.settle()
        return !translatesAutoresizingMaskIntoConstraints && layoutEngine?.system.isAmbiguous(self) == true
    }
}
