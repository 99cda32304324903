/// The constraints and guides that put a stack view's settings into effect.
struct StackArrangement {
    private typealias Attribute = NSLayoutConstraint.Attribute

    private struct Direction {
        let start: Attribute
        let end: Attribute
        let center: Attribute
        let length: Attribute

        static let across: Direction = Direction(start: .leading, end: .trailing, center: .centerX, length: .width)
        static let down: Direction = Direction(start: .top, end: .bottom, center: .centerY, length: .height)
    }

    /// Below `fittingSizeLevel`: these only settle what nothing else does.
    private static let shrinking: UILayoutPriority = 49
    private static let lastResort: UILayoutPriority = 25

    private(set) var constraints: [NSLayoutConstraint] = []
    private(set) var guides: [UILayoutGuide] = []
    private let stack: UIStackView
    private let canvas: any LayoutItem
    private let shown: [UIView]
    private let main: Direction
    private let cross: Direction

    init(_ stack: UIStackView) {
        self.stack = stack
        canvas = stack.isLayoutMarginsRelativeArrangement ? stack.layoutMarginsGuide : stack
        shown = stack.arrangedSubviews.filter { !$0.isHidden }
        main = stack.axis == .horizontal ? .across : .down
        cross = stack.axis == .horizontal ? .down : .across
    }

    mutating func write() {
        if let first = shown.first, let last = shown.last {
            tie(first, main.start, to: canvas)
            tie(last, main.end, to: canvas)
            space()
            distribute(from: first)
            align(to: first)
        } else {
            add(canvas, main.length, priority: Self.shrinking)
            add(canvas, cross.length, priority: Self.shrinking)
        }
        parkHiddenViews()
    }

    private mutating func space() {
        let usesBaselines: Bool = stack.axis == .vertical && stack.isBaselineRelativeArrangement
        let isElastic: Bool = stack.distribution == .equalSpacing || stack.distribution == .equalCentering
        for (before, after) in zip(shown, shown.dropFirst()) {
            add(
                after, usesBaselines ? .firstBaseline : main.start, isElastic ? .greaterThanOrEqual : .equal, before,
                usesBaselines ? .lastBaseline : main.end, plus: stack.space(after: before))
        }
    }

    private mutating func distribute(from first: UIView) {
        switch stack.distribution {
        case .fill:
            // Of views with equal priorities, the first is the one to stretch or shrink.
            for (index, view) in shown.enumerated().dropFirst() {
                let natural: CGFloat = view.intrinsicContentSize[stack.axis.rawValue]
                let priority: UILayoutPriority = UILayoutPriority(1 + Float(index) / Float(shown.count))
                add(view, main.length, plus: max(natural, 0), priority: priority)
            }
        case .fillEqually: for view in shown.dropFirst() { tie(view, main.length, to: first) }
        case .fillProportionally:
            let sized: [(view: UIView, length: CGFloat)] = shown.map { view in
                let intrinsic: CGFloat = view.intrinsicContentSize[stack.axis.rawValue]
                let isMeasured: Bool = intrinsic < 0 && view.isSizedByConstraints
                return (view, isMeasured ? view.systemLayoutSizeFitting(.zero)[stack.axis.rawValue] : intrinsic)
            }
            .filter { $0.length > 0 }
            for (view, length) in sized.dropFirst() {
                add(
                    view, main.length, .equal, sized[0].view, main.length, times: length / sized[0].length,
                    priority: 999)
            }
        case .equalSpacing, .equalCentering:
            let isByCenter: Bool = stack.distribution == .equalCentering
            for (before, after) in zip(shown, shown.dropFirst()) {
                let gap: UILayoutGuide = UILayoutGuide()
                guides.append(gap)
                // A guide cannot be narrower than nothing, and views may overlap.
                let overlap: CGFloat = isByCenter ? 0 : min(stack.spacing, 0)
                add(gap, main.start, .equal, before, isByCenter ? main.center : main.end, plus: overlap)
                add(gap, main.end, .equal, after, isByCenter ? main.center : main.start)
                guard guides.count > 1 else { continue }
                add(gap, main.length, .equal, guides[0], main.length, priority: isByCenter ? 149 : .required)
            }
            add(canvas, main.length, priority: Self.shrinking)
        }
    }

    private mutating func align(to first: UIView) {
        var alignment: UIStackView.Alignment = stack.alignment
        if stack.axis == .vertical, alignment == .firstBaseline { alignment = .leading }
        if stack.axis == .vertical, alignment == .lastBaseline { alignment = .trailing }
        for view in shown {
            let holdsStart: Bool = alignment == .fill || alignment == .leading
            let holdsEnd: Bool = alignment == .fill || alignment == .trailing
            add(view, cross.start, holdsStart ? .equal : .greaterThanOrEqual, canvas, cross.start)
            add(view, cross.end, holdsEnd ? .equal : .lessThanOrEqual, canvas, cross.end)
            if alignment == .center { tie(view, cross.center, to: canvas) }
            if alignment == .firstBaseline || alignment == .lastBaseline {
                let isFirst: Bool = alignment == .firstBaseline
                if view !== first { tie(view, isFirst ? .firstBaseline : .lastBaseline, to: first) }
                tie(view, isFirst ? .top : .bottom, to: canvas, priority: Self.lastResort)
            }
            if alignment != .fill { add(view, cross.length, priority: Self.lastResort) }
        }
        if alignment != .fill { add(canvas, cross.length, priority: Self.shrinking) }
    }

    /// A hidden view closes up where it was, so that showing it again animates from there. It constrains nothing else.
    private mutating func parkHiddenViews() {
        var before: UIView?
        for view in stack.arrangedSubviews {
            guard view.isHidden else {
                before = view
                continue
            }
            add(view, main.start, .equal, before ?? canvas, before == nil ? main.start : main.end, priority: 1)
            add(view, main.length, priority: 999.9)
            tie(view, stack.alignment == .center ? cross.center : cross.start, to: canvas, priority: 1)
            if stack.alignment == .fill { tie(view, cross.end, to: canvas, priority: 1) }
        }
    }

    private mutating func tie(
        _ item: any LayoutItem, _ attribute: Attribute, to other: any LayoutItem, priority: UILayoutPriority = .required
    ) {
        add(item, attribute, .equal, other, attribute, priority: priority)
    }

    private mutating func add(
        _ item: any LayoutItem, _ attribute: Attribute, _ relation: NSLayoutConstraint.Relation = .equal,
        _ other: (any LayoutItem)? = nil, _ otherAttribute: Attribute = .notAnAttribute, times multiplier: CGFloat = 1,
        plus constant: CGFloat = 0, priority: UILayoutPriority = .required
    ) {
        let constraint: NSLayoutConstraint = NSLayoutConstraint(
            item: item, attribute: attribute, relatedBy: relation, toItem: other, attribute: otherAttribute,
            multiplier: multiplier, constant: constant)
        constraint.priority = priority
        constraint.identifier = "UIStackView"
        constraints.append(constraint)
    }
}
