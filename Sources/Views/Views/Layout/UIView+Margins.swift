/// Which way a line of views runs.
public enum UIUserInterfaceLayoutDirection: Int, Sendable {
    case leftToRight, rightToLeft
}

/// Whether a view is mirrored where layout is from right to left. `playback` and `spatial` never are.
public enum UISemanticContentAttribute: Int, Sendable {
    case unspecified, playback, spatial, forceLeftToRight, forceRightToLeft
}

/// A view's margins, as they were given.
enum Margins {
    case standard
    case fixed(UIEdgeInsets)
    case directional(NSDirectionalEdgeInsets)
}

extension UIView {
    /// The margins with what the safe area, the superview and the controller add.
    final var effectiveMargins: UIEdgeInsets {
        var margins: UIEdgeInsets
        switch givenMargins {
        case .standard: margins = controller == nil ? UIEdgeInsets(top: 8, left: 8, bottom: 8, right: 8) : .zero
        case .fixed(let insets): margins = insets
        case .directional(let insets): margins = insets.resolved(for: effectiveUserInterfaceLayoutDirection)
        }
        if let controller, controller.viewRespectsSystemMinimumLayoutMargins {
            margins = margins.combined(with: controller.systemMinimumLayoutMargins.resolved(for: .leftToRight), max)
        }
        if insetsLayoutMarginsFromSafeArea { margins = margins.combined(with: safeAreaInsets, +) }
        guard preservesSuperviewLayoutMargins, let parent else { return margins }
        var inherited: UIEdgeInsets = overlap(with: parent.layoutMargins, of: parent)
        // Content that scrolls past a margin does not take it up.
        if parent is UIScrollView {
            inherited.top = 0
            inherited.bottom = 0
        }
        return margins.combined(with: inherited, max)
    }

    /// Works the safe area and the margins out again, here and wherever below they change as a result.
    package final func safeAreaDidChange() {
        let start: UIView = self
        walkHierarchy { view in view.refreshInsets() || view === start }
    }

    /// The same after a move, which matters only if something above has insets.
    final func followInsets() {
        guard
            knownSafeArea != .zero || preservesSuperviewLayoutMargins || controller != nil
                || parent?.knownSafeArea ?? .zero != .zero
        else { return }
        walkHierarchy { $0.refreshInsets() }
    }

    /// - Returns: Whether anything changed.
    private func refreshInsets() -> Bool {
        var inherited: UIEdgeInsets = parent.map { overlap(with: $0.safeAreaForSubviews, of: $0) } ?? .zero
        if let controller { inherited = inherited.combined(with: controller.extraSafeArea, +) }
        if inherited != inheritedSafeArea { observing("safeAreaInsets") { inheritedSafeArea = inherited } }
        let safeArea: UIEdgeInsets = safeAreaInsets
        let margins: UIEdgeInsets = layoutMargins
        let isSafeAreaNew: Bool = exchange(&knownSafeArea, with: safeArea) != safeArea
        let areMarginsNew: Bool = exchange(&knownMargins, with: margins) != margins
        guard isSafeAreaNew || areMarginsNew else { return false }
        _ = layoutEngine?.system.refreshGeometry(of: self, isOnlyPlace: false)
        setNeedsLayout()
        if isSafeAreaNew {
            (self as? UIScrollView)?.adjustContentInset()
            safeAreaInsetsDidChange()
            controller?.viewSafeAreaInsetsDidChange()
        }
        if areMarginsNew {
            layoutMarginsDidChange()
            controller?.viewLayoutMarginsDidChange()
        }
        return true
    }

    /// A scroll view keeps back what it has added to its content's insets.
    private var safeAreaForSubviews: UIEdgeInsets {
        guard let scroll = self as? UIScrollView else { return safeAreaInsets }
        return safeAreaInsets.combined(with: scroll.safeAreaAdjustment) { max($0 - $1, 0) }
    }

    /// How much of the superview's insets lies within this view.
    private func overlap(with insets: UIEdgeInsets, of parent: UIView) -> UIEdgeInsets {
        guard insets != .zero else { return .zero }
        let outer: CGRect = parent.backingLayer.bounds
        let inner: CGRect = untransformedFrame
        let gaps: UIEdgeInsets = UIEdgeInsets(
            top: inner.minY - outer.minY, left: inner.minX - outer.minX, bottom: outer.maxY - inner.maxY,
            right: outer.maxX - inner.maxX)
        return insets.combined(with: gaps) { inset, gap in gap > 0 ? max(inset - gap, 0) : inset }
    }

    /// For a change in the direction of layout, which leading and trailing depend on.
    final func layoutDirectionDidChange() {
        for constraint in constraints { constraintDidChange(constraint) }
        if case .directional = givenMargins { safeAreaDidChange() }
        setNeedsLayout()
    }

    /// The direction that a view with `attribute` has in an app that runs from left to right.
    public class func userInterfaceLayoutDirection(for attribute: UISemanticContentAttribute)
        -> UIUserInterfaceLayoutDirection
    { userInterfaceLayoutDirection(for: attribute, relativeTo: .leftToRight) }

    /// The direction that a view with `semanticContentAttribute` has where the rest runs in `layoutDirection`.
    public class func userInterfaceLayoutDirection(
        for semanticContentAttribute: UISemanticContentAttribute,
        relativeTo layoutDirection: UIUserInterfaceLayoutDirection
    ) -> UIUserInterfaceLayoutDirection {
        switch semanticContentAttribute {
        case .unspecified: layoutDirection
        case .forceRightToLeft: .rightToLeft
        case .playback, .spatial, .forceLeftToRight: .leftToRight
        }
    }

    /// A rectangle that was placed from left to right, as it lies in the view's own direction.
    package final func directed(_ rect: CGRect) -> CGRect {
        guard effectiveUserInterfaceLayoutDirection == .rightToLeft else { return rect }
        return CGRect(x: bounds.width - rect.maxX, y: rect.minY, width: rect.width, height: rect.height)
    }
}
