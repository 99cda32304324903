extension UIView {
    /// What a view takes from those above it. Each keeps a copy, so that asking costs the same at any depth.
    struct Inheritance {
        weak var window: UIWindow?
        var traits: UITraitOverrides = .standard
        var isTintDimmed: Bool = false
        var tintColor: UIColor = .systemBlue

        fileprivate func isSame(as other: Inheritance) -> Bool {
            window === other.window && traits == other.traits && isTintDimmed == other.isTintDimmed
                && tintColor === other.tintColor
        }
    }

    /// To be called when the superview has changed.
    final func takeInheritance() {
        walkHierarchy { view in
            let new: Inheritance = view.parent?.legacy ?? Inheritance()
            return !exchange(&view.inherited, with: new).isSame(as: new)
        }
    }

    /// To be called when something that subviews take from this view has changed.
    final func handDownInheritance() { for child in children { child.takeInheritance() } }

    private var legacy: Inheritance {
        Inheritance(
            window: self as? UIWindow ?? inherited.window, traits: overriding(inherited.traits),
            isTintDimmed: tintAdjustmentMode == .dimmed, tintColor: ownTintColor ?? inherited.tintColor)
    }

    final func announceTintColor(isDimming: Bool = false) {
        walkHierarchy { view in
            guard view === self || view.ownTintColor == nil || isDimming else { return false }
            view.tintColorDidChange()
            return true
        }
    }

    /// `traits`, as the view and its controller change them.
    final func overriding(_ traits: UITraitOverrides) -> UITraitOverrides {
        var result: UITraitOverrides = traits.overridden(by: (self as? UIWindow)?.sizeTraits)
        if let controller { result = controller.overriding(result) }
        result = result.overridden(by: ownTraits)
        sizeCategoryLimits?.clamp(&result.preferredContentSizeCategory)
        if case let style = overrideUserInterfaceStyle, style != .unspecified { result.userInterfaceStyle = style }
        return result
    }

    final var effectiveTraits: UITraitOverrides {
        var traits: UITraitOverrides = overriding(inherited.traits)
        if traits.displayScale == 0 {
            traits.displayScale = backingLayer.enclosingStage?.scale ?? UIScreen.currentScale
        }
        return traits
    }

    /// Runs a change of what the view overrides, and tells those whose traits it changes.
    final func changingTraits(_ change: () -> Void) {
        let old: UITraitCollection = traitCollection
        change()
        handDownInheritance()
        announceTraits(changedFrom: old)
    }

    final func announceTraits(changedFrom first: UITraitCollection) {
        var waiting: [(view: UIView, old: UITraitCollection)] = [(self, first)]
        while let (view, old) = waiting.popLast() {
            let new: UITraitCollection = view.traitCollection
            guard new != old else { continue }
            if new.layoutDirection != old.layoutDirection { view.layoutDirectionDidChange() }
            new.performAsCurrent {
                view.refreshAppearance()
                (view as? any TraitFollowing)?.followTraits()
                view.controller?.hearOfTraits(changedFrom: old)
                view.hearOfTraits(changedFrom: old)
            }
            view.setNeedsLayout()
            for child in view.children.reversed() {
                waiting.append((child, UITraitCollection(child.overriding(old.values))))
            }
        }
    }
}

/// The bounds that a view sets on Dynamic Type. It is a class, so that the many views without any stay small.
final class SizeCategoryLimits {
    let least: UIContentSizeCategory?
    let most: UIContentSizeCategory?

    init(least: UIContentSizeCategory?, most: UIContentSizeCategory?) {
        self.least = least == .unspecified ? nil : least
        self.most = most == .unspecified ? nil : most
    }

    func clamp(_ category: inout UIContentSizeCategory) {
        if let least { category = max(category, least) }
        if let most { category = min(category, most) }
    }
}

/// A built-in view that has to hear of new traits even if a subclass's `traitCollectionDidChange(_:)` does not say.
package protocol TraitFollowing: UIView {
    func followTraits()
}
