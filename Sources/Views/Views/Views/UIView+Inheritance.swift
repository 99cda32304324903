extension UIView {
    /// What a view takes from those above it. Each keeps a copy, so that asking costs the same at any depth.
    struct Inheritance {
        weak var window: UIWindow?
        var style: UIUserInterfaceStyle = .light
        var tintColor: UIColor = .systemBlue

        fileprivate func isSame(as other: Inheritance) -> Bool {
            window === other.window && style == other.style && tintColor === other.tintColor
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
        let style: UIUserInterfaceStyle = overrideUserInterfaceStyle
        return Inheritance(
            window: self as? UIWindow ?? inherited.window, style: style == .unspecified ? inherited.style : style,
            tintColor: tintColor ?? inherited.tintColor)
    }

    final func announceTintColor() {
        walkHierarchy { view in
            guard view === self || view.ownTintColor == nil else { return false }
            view.tintColorDidChange()
            return true
        }
    }

    final func traits(overriding style: UIUserInterfaceStyle) -> UITraitCollection {
        UITraitCollection(
            style: style == .unspecified ? inherited.style : style,
            scale: backingLayer.enclosingStage?.scale ?? UIScreen.currentScale)
    }

    final func announceTraits(changedFrom first: UITraitCollection) {
        var waiting: [(view: UIView, old: UITraitCollection)] = [(self, first)]
        while let (view, old) = waiting.popLast() {
            let new: UITraitCollection = view.traitCollection
            guard new != old else { continue }
            new.performAsCurrent {
                view.refreshAppearance()
                view.traitCollectionDidChange(old)
            }
            view.setNeedsLayout()
            for child in view.children.reversed() {
                let own: UITraitCollection = UITraitCollection(userInterfaceStyle: child.overrideUserInterfaceStyle)
                waiting.append((child, UITraitCollection(traitsFrom: [old, own])))
            }
        }
    }
}
