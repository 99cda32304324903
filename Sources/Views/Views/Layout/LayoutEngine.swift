/// Auto Layout for one hierarchy. The view at the top holds it, and makes it when a view below first needs it.
final class LayoutEngine {
    /// `updateConstraints()` may ask for more updates. After this many rounds the rest wait for the next layout.
    private static let mostRounds: Int = 16

    let system: ConstraintSystem
    private var waitingViews: [Weak<UIView>] = []
    private var keepsRootSize: Bool = false
    private var isSettling: Bool = false

    init(root: UIView) {
        system = ConstraintSystem(root: root, measuresRoot: false)
        if !root.translatesAutoresizingMaskIntoConstraints { keepRootSize() }
    }

    /// A view with no superview keeps each side that its constraints leave open.
    func keepRootSize() {
        guard !exchange(&keepsRootSize, with: true) else { return }
        for axis in 0..<2 { system.aimRoot(at: nil, along: axis, priority: 0.5) }
    }

    func scheduleUpdate(of view: UIView) { waitingViews.append(Weak(view)) }

    /// Takes in the constraints of a hierarchy that has joined this one.
    func adopt(_ top: UIView) {
        var constraints: [NSLayoutConstraint] = []
        top.walkHierarchy { view in
            guard let state = view.layoutState else { return true }
            state.engine = self
            constraints += state.constraints.elements
            if state.needsUpdate { scheduleUpdate(of: view) }
            if !state.translatesMask { system.refreshContent(of: view) }
            view.setNeedsLayout()
            return true
        }
        for constraint in constraints.sorted(by: { $0.serial < $1.serial }) { system.add(constraint) }
    }

    /// Lets go of a hierarchy that is leaving, and deactivates the constraints that tie it to the rest.
    ///
    /// - Returns: Whether any of its views uses Auto Layout.
    func release(_ top: UIView) -> Bool {
        var members: [UIView] = []
        top.walkHierarchy { view in
            if view.layoutState != nil { members.append(view) }
            return true
        }
        let inside: Set<ObjectIdentifier> = Set(members.map(ObjectIdentifier.init))
        let items: [any LayoutItem] = members.flatMap { [$0] + ($0.layoutState?.guides ?? []) as [any LayoutItem] }
        for constraint in items.flatMap(\.mentioningConstraints) {
            guard let holder = constraint.holder, !inside.contains(ObjectIdentifier(holder)) else { continue }
            holder.removeConstraint(constraint)
        }
        for constraint in members.flatMap({ $0.layoutState?.constraints.elements ?? [] }) { system.remove(constraint) }
        for item in items { system.forget(item) }
        for view in members { view.layoutState?.engine = nil }
        return !members.isEmpty
    }

    /// Brings the solution up to date, and asks for layout of the views whose subviews it moves.
    func settle() {
        guard !isSettling, system.needsSolving || !waitingViews.isEmpty else { return }
        isSettling = true
        defer { isSettling = false }
        for _ in 0..<Self.mostRounds where !waitingViews.isEmpty {
            let views: [UIView] = exchange(&waitingViews, with: []).compactMap(\.object)
            // Subviews come before their superviews.
            let ranked: [(depth: Int, view: UIView)] = views.map { ($0.lineage.count { _ in true }, $0) }
            for (_, view) in ranked.sorted(by: { $0.depth > $1.depth }) { view.runConstraintUpdate() }
        }
        for item in system.solve() {
            let holder: UIView? = (item as? UIView)?.parent ?? item.layoutView
            holder?.layoutState?.hasFramesToApply = true
            holder?.setNeedsLayout()
        }
    }

    /// Gives the subviews of `view` their solved frames.
    func applyFrames(in view: UIView) {
        view.layoutState?.hasFramesToApply = false
        let scale: CGFloat = view.traitCollection.displayScale
        if view === system.root, system.decidesFrame(of: view), let size = system.solvedFrame(of: view)?.size {
            let snapped: CGSize = CGRect(origin: .zero, size: size).snapped(toScale: scale).size
            view.takeSolvedFrame(CGRect(origin: view.untransformedFrame.origin, size: snapped))
        }
        let zoomed: UIView? = (view as? UIScrollView).flatMap { $0.delegate?.viewForZooming(in: $0) }
        let zoom: CGFloat = zoomed?.transform.a ?? 1
        for child in view.children where system.decidesFrame(of: child) {
            guard var frame = system.solvedFrame(of: child)?.snapped(toScale: scale) else { continue }
            // Zooming scales a view from its corner.
            if child === zoomed {
                frame.origin = (Point(frame.origin) + Point(frame.size) * (zoom.native - 1) / 2).cgPoint
            }
            child.takeSolvedFrame(frame)
        }
        if let scroll = view as? UIScrollView, let guide = view.existingGuide(.scrollContent),
            let content = system.solvedFrame(of: guide)
        {
            scroll.contentSize = content.snapped(toScale: scale).size.applying(CGAffineTransform(scaleX: zoom, y: zoom))
        }
    }

    /// The size that the constraints within `view` give it, in a system of their own.
    static func fittingSize(of view: UIView, target: CGSize, priorities: [UILayoutPriority]) -> CGSize {
        view.updateConstraintsIfNeeded()
        let system: ConstraintSystem = ConstraintSystem(root: view, measuresRoot: true)
        for axis in 0..<2 {
            system.aimRoot(at: (0...1e6).clamping(target[axis]), along: axis, priority: priorities[axis])
        }
        var constraints: [NSLayoutConstraint] = []
        view.walkHierarchy { member in
            constraints += member.layoutState?.constraints.elements ?? []
            return true
        }
        for constraint in constraints.sorted(by: { $0.serial < $1.serial }) { system.add(constraint) }
        _ = system.solve()
        let size: CGSize = system.solvedFrame(of: view)?.size ?? .zero
        return CGRect(origin: .zero, size: size).snapped(toScale: view.traitCollection.displayScale).size
    }
}

extension LayoutItem {
    /// In the order of activation.
    var mentioningConstraints: [NSLayoutConstraint] {
        mentions.values.compactMap(\.object).sorted { $0.serial < $1.serial }
    }
}
