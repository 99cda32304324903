extension UIView {
    /// This view and its ancestors, innermost first.
    final var lineage: some Sequence<UIView> { sequence(first: self, next: \.parent) }

    final func place(of child: UIView) -> Int? { children.lastIndex { $0 === child } }

    /// - Parameter wantedPlace: Asked once `view` has left its old superview, which may be this one.
    final func insert(_ view: UIView, at wantedPlace: () -> Int) {
        guard !isDescendant(of: view) else { return }
        view.move(to: self) {
            let index: Int = min(max(wantedPlace(), 0), children.count)
            if index < children.count {
                backingLayer.insertSublayer(view.backingLayer, below: children[index].backingLayer)
            } else {
                backingLayer.addSublayer(view.backingLayer)
            }
            children.insert(view, at: index)
        }
    }

    /// Leaves the superview, runs `attach`, and tells everyone concerned in UIKit's order.
    final func move(to newParent: UIView?, attach: () -> Void) {
        guard newParent !== parent else {
            detach()
            return attach()
        }
        let newWindow: UIWindow? = newParent as? UIWindow ?? newParent?.window
        let changesWindow: Bool = newWindow !== window
        let (oldTraits, oldTint): (UITraitCollection, UIColor) = (traitCollection, tintColor)
        parent?.willRemoveSubview(self)
        if changesWindow { announceMove(to: newWindow) }
        willMove(toSuperview: newParent)
        detach()
        parent = newParent
        attach()
        if newParent != nil { announceTraits(changedFrom: oldTraits) }
        if tintColor != oldTint { announceTintColor() }
        if changesWindow { announceArrival(isInWindow: newWindow != nil) }
        didMoveToSuperview()
        newParent?.didAddSubview(self)
    }

    /// Lets go of the subviews one at a time, since releasing a deep tree by recursion would overflow the stack.
    /// Each view's subviews are held here while it goes, so that its own call finds nothing to do.
    final func releaseDescendants() {
        var orphans: [UIView] = exchange(&children, with: [])
        while var orphan = orphans.popLast() {
            if isKnownUniquelyReferenced(&orphan) { orphans += orphan.children }
        }
    }

    private func detach() {
        if let parent, let index = parent.place(of: self) { parent.children.remove(at: index) }
        backingLayer.removeFromSuperlayer()
    }

    private func announceMove(to newWindow: UIWindow?) {
        if newWindow != nil { controller?.viewWillAppear(false) } else { controller?.viewWillDisappear(false) }
        willMove(toWindow: newWindow)
        for child in children { child.announceMove(to: newWindow) }
    }

    private func announceArrival(isInWindow: Bool) {
        for child in children { child.announceArrival(isInWindow: isInWindow) }
        didMoveToWindow()
        guard let controller else { return }
        guard isInWindow else { return controller.viewDidDisappear(false) }
        layoutIfNeeded()
        controller.viewDidAppear(false)
    }

    final func announceTintColor() {
        tintColorDidChange()
        for child in children where child.ownTintColor == nil { child.announceTintColor() }
    }

    final func traits(overriding style: UIUserInterfaceStyle) -> UITraitCollection {
        let styles = lineage.dropFirst().lazy.map(\.overrideUserInterfaceStyle)
        return UITraitCollection(
            style: style != .unspecified ? style : styles.first { $0 != .unspecified } ?? .light,
            scale: backingLayer.enclosingStage?.scale ?? UIScreen.currentScale)
    }

    final func announceTraits(changedFrom old: UITraitCollection) {
        let new: UITraitCollection = traitCollection
        guard new != old else { return }
        new.performAsCurrent {
            refreshAppearance()
            traitCollectionDidChange(old)
        }
        setNeedsLayout()
        for child in children {
            let own: UITraitCollection = UITraitCollection(userInterfaceStyle: child.overrideUserInterfaceStyle)
            child.announceTraits(changedFrom: UITraitCollection(traitsFrom: [old, own]))
        }
    }
}
