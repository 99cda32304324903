import AcetateSolver

/// What one system of constraints knows of a view or a guide.
final class LayoutBox {
    /// The variables along one axis. The start is in the coordinates of the superview or the owning view.
    struct Span {
        let start: Variable
        let length: Variable
    }

    weak var item: (any LayoutItem)?
    /// Across and down; empty while the item's place is not the solver's to decide.
    var spans: [Span] = []
    /// The rules that use the item's size, margins or baselines.
    var readers: Set<LayoutRule> = []
    /// The rules that use its position or scroll offset too.
    var placeReaders: Set<LayoutRule> = []
    /// Those that come from the item itself, such as hugging its content.
    var ownRules: [LayoutRule] = []
    var intrinsicSize: CGSize = CGSize(width: UIView.noIntrinsicMetric, height: UIView.noIntrinsicMetric)
    /// The width for which text that wraps was last measured.
    var wrappedWidth: CGFloat?
    var isStale: Bool = false

    init(_ item: any LayoutItem) { self.item = item }
}

/// One equation of a system, with what it was made from.
final class LayoutRule: Hashable {
    enum Source {
        case constraint(NSLayoutConstraint)
        case hugging(LayoutBox, axis: Int)
        case resistance(LayoutBox, axis: Int)
        /// The size that a view with no superview is to have if it can.
        case target(LayoutBox, axis: Int, length: CGFloat?, priority: UILayoutPriority)
    }

    let source: Source
    let serial: Int
    var installed: Solver.Constraint?
    var boxesRead: [LayoutBox] = []
    var isStale: Bool = false
    var isRemoved: Bool = false
    /// Set while a required rule is held as closely as it can be, to the rules that it conflicts with.
    var conflict: [Weak<LayoutRule>]?
    var isReported: Bool = false

    init(_ source: Source, serial: Int) {
        self.source = source
        self.serial = serial
    }

    var constraint: NSLayoutConstraint? {
        if case .constraint(let constraint) = source { constraint } else { nil }
    }

    /// The view in whose layout the rule matters.
    var view: UIView? {
        switch source {
        case .constraint(let constraint): constraint.holder
        case .hugging(let box, _), .resistance(let box, _), .target(let box, _, _, _): box.item?.layoutView
        }
    }

    var summary: String {
        func describe(_ box: LayoutBox, _ axis: Int, _ relation: String, _ cause: String) -> String {
            "\(box.item?.layoutName ?? "nil").\(axis == 0 ? "width" : "height") \(relation) "
                + "\(box.intrinsicSize[axis].brief) (\(cause))"
        }
        switch source {
        case .constraint(let constraint): return constraint.summary
        case .hugging(let box, let axis): return describe(box, axis, "<=", "content hugging")
        case .resistance(let box, let axis): return describe(box, axis, ">=", "compression resistance")
        case .target(let box, _, _, _): return "the size asked of \(box.item?.layoutName ?? "nil")"
        }
    }

    static func == (left: LayoutRule, right: LayoutRule) -> Bool { left === right }

    func hash(into hasher: inout Hasher) { hasher.combine(serial) }
}
