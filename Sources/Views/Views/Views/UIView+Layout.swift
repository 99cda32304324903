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

    /// Runs a change of geometry, and then moves the subviews by their masks.
    final func resizing(_ change: () -> Void) {
        let old: CGSize = backingLayer.bounds.size
        change()
        let new: CGSize = backingLayer.bounds.size
        guard new != old, autoresizesSubviews else { return }
        for child in children where !child.autoresizingMask.isEmpty {
            let frame: CGRect = child.frame
            let bits: UInt = child.autoresizingMask.rawValue
            let across: [CGFloat] = Self.share(
                [frame.minX, frame.width, old.width - frame.maxX], new.width, among: bits)
            let down: [CGFloat] = Self.share(
                [frame.minY, frame.height, old.height - frame.maxY], new.height, among: bits >> 3)
            child.frame = CGRect(x: across[0], y: down[0], width: max(across[1], 0), height: max(down[1], 0))
        }
    }

    /// A margin, a side and a margin, with those whose bits are set changed so that they add up to `total`.
    private static func share(_ lengths: [CGFloat], _ total: CGFloat, among bits: UInt) -> [CGFloat] {
        let flexible: [Int] = lengths.indices.filter { bits >> UInt($0) & 1 == 1 }
        let weight: CGFloat = flexible.reduce(0) { $0 + abs(lengths[$1]) }
        let growth: CGFloat = total - lengths.reduce(0, +)
        var result: [CGFloat] = lengths
        for index in flexible {
            result[index] += growth * (weight > 0 ? abs(lengths[index]) / weight : 1 / CGFloat(flexible.count))
        }
        return result
    }

    final func layOut() {
        traitCollection.performAsCurrent {
            controller?.viewWillLayoutSubviews()
            layoutSubviews()
            controller?.viewDidLayoutSubviews()
        }
    }
}
