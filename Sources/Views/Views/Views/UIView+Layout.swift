extension UIView {
    /// The margins and sides of a view that share a change in its superview's size, in proportion to their lengths.
    public struct AutoresizingMask: OptionSet, Sendable {
        /// One bit for each margin and side.
        public let rawValue: UInt

        /// Wraps the bits.
        public init(rawValue: UInt) { self.rawValue = rawValue }

        /// The margin on the left.
        public static let flexibleLeftMargin: AutoresizingMask = AutoresizingMask(rawValue: 1)
        /// The view's width changes with its superview's.
        public static let flexibleWidth: AutoresizingMask = AutoresizingMask(rawValue: 2)
        /// The margin on the right.
        public static let flexibleRightMargin: AutoresizingMask = AutoresizingMask(rawValue: 4)
        /// The margin above.
        public static let flexibleTopMargin: AutoresizingMask = AutoresizingMask(rawValue: 8)
        /// The view's height changes with its superview's.
        public static let flexibleHeight: AutoresizingMask = AutoresizingMask(rawValue: 16)
        /// The margin below.
        public static let flexibleBottomMargin: AutoresizingMask = AutoresizingMask(rawValue: 32)
    }

    /// The frame that the view would have without its transform.
    package final var untransformedFrame: CGRect {
        CGRect(center: backingLayer.position, size: backingLayer.bounds.size)
    }

    /// Runs a change of geometry, and then moves the subviews by their masks.
    final func resizing(_ key: String, _ change: () -> Void) {
        let old: CGSize = backingLayer.bounds.size
        observing(key, change)
        noteGeometry()
        let new: CGSize = backingLayer.bounds.size
        if new != old, autoresizesSubviews {
            for child in children where !child.autoresizingMask.isEmpty && child.layoutState?.translatesMask != false {
                var frame: CGRect = child.frame
                for axis in 0..<2 {
                    let shares: [CGFloat] = child.autoresizingShares(along: axis, in: old)
                    frame.origin[axis] += shares[0] * (new[axis] - old[axis])
                    frame.size[axis] = max(frame.size[axis] + shares[1] * (new[axis] - old[axis]), 0)
                }
                child.frame = frame
            }
        }
        if new != old || key != "bounds" { followInsets() }
        if new != old, knownSafeArea != .zero { for child in children { child.followInsets() } }
    }

    /// How much of a change in the superview's size goes to the margin before the view, and how much to its side.
    final func autoresizingShares(along axis: Int, in room: CGSize) -> [CGFloat] {
        let bits: UInt = autoresizingMask.rawValue >> UInt(3 * axis) & 7
        guard bits != 0 else { return [0, 0] }
        let box: CGRect = frame
        let lengths: [CGFloat] = [box.origin[axis], box.size[axis], room[axis] - box.origin[axis] - box.size[axis]]
        let flexible: [Int] = lengths.indices.filter { bits >> UInt($0) & 1 == 1 }
        let weight: CGFloat = flexible.reduce(0) { $0 + abs(lengths[$1]) }
        return (0..<2).map {
            !flexible.contains($0) ? 0 : weight > 0 ? abs(lengths[$0]) / weight : 1 / CGFloat(flexible.count)
        }
    }

    /// Brings the solver up to date with everything in the hierarchy.
    final func settleConstraints() {
        if layoutState == nil, !exchange(&hasUpdatedConstraints, with: true),
            type(of: self) != UIView.self || controller != nil,
            Self.requiresConstraintBasedLayout || parent?.layoutState != nil
        {
            if let controller { controller.updateViewConstraints() } else { updateConstraints() }
            layoutState?.needsUpdate = false
        }
        guard layoutState != nil else { return }
        joinAutoLayout()
        noteGeometry()
        layoutEngine?.settle()
    }

    final func layOut() {
        LayoutClock.charging(self) {
            traitCollection.performAsCurrent {
                followInsets()
                roundCorners()
                settleConstraints()
                controller?.viewWillLayoutSubviews()
                // A view cannot ask for layout during its own, so what its code changes is seen to here.
                for round in 0..<Self.mostLayoutRounds {
                    settleConstraints()
                    guard round == 0 || layoutState?.hasFramesToApply == true else { break }
                    layoutEngine?.applyFrames(in: self)
                    layoutSubviews()
                    controller?.viewDidLayoutSubviews()
                    if layoutEngine?.system.needsSolving != true { break }
                }
                layoutEngine?.system.reportConflicts(in: self)
            }
        }
    }

    private static let mostLayoutRounds: Int = 3

    /// Tells the observers of `key` about `change`.
    package final func observing(_ key: String, _ change: () -> Void) {
        guard isObserved else { return change() }
        willChangeValue(forKey: key)
        change()
        didChangeValue(forKey: key)
    }

    final func fittingSize(_ target: CGSize, priorities: [UILayoutPriority]) -> CGSize {
        var size: CGSize = .zero
        LayoutClock.charging(self) { size = LayoutEngine.fittingSize(of: self, target: target, priorities: priorities) }
        guard !isSizedByConstraints, intrinsicContentSize.width < 0, intrinsicContentSize.height < 0 else {
            return size
        }
        // As on iOS, a view without constraints is asked itself.
        let own: CGSize = sizeThatFits(target)
        for axis in 0..<2 where priorities[axis] < .required { size[axis] = own[axis] }
        return size
    }
}
