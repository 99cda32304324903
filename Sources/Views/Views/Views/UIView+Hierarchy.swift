extension UIView: ListElement {
    package final var children: [UIView] { subviewList.elements }

    /// This view and its ancestors, innermost first.
    package final var lineage: some Sequence<UIView> { sequence(first: self, next: \.parent) }

    /// Visits this view and its descendants, parents first and without recursion. `visit` says whether to go deeper.
    package final func walkHierarchy(_ visit: (UIView) -> Bool) {
        guard visit(self) else { return }
        var waiting: [UIView] = children.reversed()
        while let view = waiting.popLast() {
            if visit(view) { waiting += view.children.reversed() }
        }
    }

    package final func place(of child: UIView) -> Int? { child.parent === self ? subviewList.index(of: child) : nil }

    /// - Parameter wantedPlace: Asked once `view` has left its old superview, which may be this one.
    final func insert(_ view: UIView, at wantedPlace: () -> Int) {
        if canHold(view) { view.move(to: self, at: wantedPlace) }
    }

    /// Changes the superview, and tells everyone concerned in UIKit's order.
    final func move(to newParent: UIView?, at wantedPlace: () -> Int) {
        guard newParent !== parent else { return link(to: newParent, at: wantedPlace) }
        let newWindow: UIWindow? = newParent as? UIWindow ?? newParent?.window
        let changesWindow: Bool = newWindow !== window
        let oldTraits: UITraitCollection = traitCollection
        let oldTint: UIColor? = tintColor
        parent?.willRemoveSubview(self)
        (parent as? UIStackView)?.stopArranging(self)
        if changesWindow { announceMove(to: newWindow) }
        willMove(toSuperview: newParent)
        // Those who were told may have put the new superview inside this view, which then stays where it is.
        let isPossible: Bool = newParent?.canHold(self) ?? true
        if isPossible { link(to: newParent, at: wantedPlace) }
        if newParent != nil { announceTraits(changedFrom: oldTraits) }
        if tintColor != oldTint { announceTintColor() }
        followInsets()
        if changesWindow { announceArrival() }
        didMoveToSuperview()
        if isPossible { newParent?.didAddSubview(self) }
    }

    /// Lets go of the subviews one at a time, since releasing a deep tree by recursion would overflow the stack.
    /// Each view's subviews are held here while it goes, so that its own call finds nothing to do.
    final func releaseDescendants() {
        var orphans: [UIView] = subviewList.takeAll()
        for orphan in orphans { orphan.takeInheritance() }
        while var orphan = orphans.popLast() {
            if isKnownUniquelyReferenced(&orphan) { orphans += orphan.children }
        }
    }

    private func canHold(_ view: UIView) -> Bool {
        // A view with no subviews is nobody's ancestor, which spares building a deep tree a walk at every step.
        view.subviewList.isEmpty ? view !== self : !lineage.contains { $0 === view }
    }

    /// The views' lists are whole before the layer moves, since that runs actions.
    private func link(to newParent: UIView?, at wantedPlace: () -> Int) {
        let isMoving: Bool = parent !== newParent
        if isMoving { leaveEngine() }
        parent?.subviewList.remove(self)
        parent = newParent
        var next: UIView?
        if let list = newParent?.subviewList {
            let index: Int = min(max(wantedPlace(), 0), list.count)
            if index < list.count { next = list[index] }
            list.insert(self, at: index)
        }
        takeInheritance()
        if isMoving { enterEngine() }
        guard let holder = parent?.backingLayer else { return backingLayer.removeFromSuperlayer() }
        guard parent === newParent else { return }
        if let next {
            holder.insertSublayer(backingLayer, below: next.backingLayer)
        } else {
            holder.addSublayer(backingLayer)
        }
    }

    private func announceMove(to newWindow: UIWindow?) {
        walkHierarchy { view in
            if newWindow == nil { view.window?.endEditing(leaving: view) } else { view.takeAppearanceDefaults() }
            view.controller?.appearance.viewWillMove(intoWindow: newWindow != nil)
            view.willMove(toWindow: newWindow)
            return true
        }
    }

    /// Subviews hear before their superviews.
    private func announceArrival() {
        var waiting: [(view: UIView, isReturning: Bool)] = [(self, false)]
        while let (view, isReturning) = waiting.popLast() {
            guard isReturning else {
                waiting += [(view, true)] + view.children.reversed().map { ($0, false) }
                continue
            }
            view.didMoveToWindow()
            view.controller?.appearance.viewDidMove()
        }
    }
}

extension UIView {
    /// Swaps a subview that fills this view for another.
    package final func replace(_ old: UIView?, with new: UIView?, at index: Int) {
        if let new {
            new.frame = bounds
            new.autoresizingMask = [.flexibleWidth, .flexibleHeight]
            insertSubview(new, at: index)
        }
        if old !== new { old?.removeFromSuperview() }
    }
}
