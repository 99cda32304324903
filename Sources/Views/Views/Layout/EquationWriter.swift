import AcetateSolver

/// Turns one rule into a linear equation, and notes on each box that the rule has read it.
///
/// What the solver does not decide (a frame that the app set, margins, a scroll offset) goes in as a constant. So
/// views that only share such a superview share no variable, and cost the same however many there are.
struct EquationWriter {
    struct Equation {
        let expression: LinearExpression
        let relation: Solver.Relation
        let priority: UILayoutPriority
    }

    private struct Extent {
        var start: LinearExpression
        var length: LinearExpression

        func inset(by insets: UIEdgeInsets, along axis: Int) -> Extent {
            Extent(start: start + insets.start(axis).native, length: length - insets.total[axis].native)
        }

        func place(_ share: Double) -> LinearExpression { start + length * share }
    }

    let system: ConstraintSystem
    let rule: LayoutRule

    func write() -> Equation? {
        switch rule.source {
        case .constraint(let constraint): return write(constraint)
        case .hugging(let box, let axis), .resistance(let box, let axis):
            guard let view = box.item as? UIView, box.intrinsicSize[axis] >= 0 else { return nil }
            let insets: CGFloat = view.alignmentRectInsets.total[axis]
            let excess: LinearExpression = length(of: view, axis) - (box.intrinsicSize[axis] + insets).native
            let direction: NSLayoutConstraint.Axis = axis == 0 ? .horizontal : .vertical
            guard case .hugging = rule.source else {
                let priority: UILayoutPriority = view.contentCompressionResistancePriority(for: direction)
                return Equation(expression: excess, relation: .atLeastZero, priority: priority)
            }
            return Equation(
                expression: excess, relation: .atMostZero, priority: view.contentHuggingPriority(for: direction))
        case .target(let box, let axis, let target, let priority):
            guard let view = box.item as? UIView, system.decidesFrame(of: view) else { return nil }
            let excess: LinearExpression = length(of: view, axis) - (target ?? view.bounds.size[axis]).native
            return Equation(expression: excess, relation: .zero, priority: priority)
        }
    }

    private func write(_ constraint: NSLayoutConstraint) -> Equation? {
        guard let holder = constraint.holder, let first = constraint.firstItem as? any LayoutItem else { return nil }
        let second: (any LayoutItem)? = constraint.secondItem as? any LayoutItem
        guard second != nil || constraint.secondAttribute == .notAnAttribute else { return nil }
        let isDirectional: Bool = constraint.firstAttribute.isDirectional || constraint.secondAttribute.isDirectional
        let isMirrored: Bool = isDirectional && holder.effectiveUserInterfaceLayoutDirection == .rightToLeft
        func side(_ item: any LayoutItem, _ given: NSLayoutConstraint.Attribute, facing other: (any LayoutItem)?)
            -> LinearExpression
        {
            let attribute: NSLayoutConstraint.Attribute = constraint.addsLineSpacing ? given.edgeOfLine : given
            // A scroll view's edges are those of its content, to the views inside it.
            let isContentEdge: Bool = item === holder && holder is UIScrollView && other !== item && attribute.isEdge
            let subject: any LayoutItem = isContentEdge ? (holder as? UIScrollView)?.contentLayoutGuide ?? item : item
            var place: LinearExpression = value(of: attribute, of: subject, in: holder, isMirrored: isMirrored)
            if isContentEdge, attribute.isMargin {
                let sign: Double = attribute.share(isMirrored: isMirrored) == 0 ? 1 : -1
                let margins: UIEdgeInsets = holder.layoutMargins
                place = place + sign * (sign > 0 ? margins.start(attribute.axis) : margins.end(attribute.axis)).native
            }
            guard isMirrored, attribute.axis == 0, attribute != .width else { return place }
            return (constraint.multiplier == 1 ? LinearExpression(0) : length(of: holder, 0)) - place
        }
        var expression: LinearExpression =
            side(first, constraint.firstAttribute, facing: second) - constraint.constant.native
        if let second, constraint.secondAttribute != .notAnAttribute {
            expression =
                expression - side(second, constraint.secondAttribute, facing: first) * constraint.multiplier.native
        }
        for (origin, factor) in zip(constraint.origins, [-1, constraint.multiplier.native]) {
            guard let origin else { continue }
            guard let item = origin.item as? any LayoutItem else { return nil }
            expression = expression + side(item, origin.attribute, facing: first) * factor
        }
        let relation: Solver.Relation = [.atMostZero, .zero, .atLeastZero][constraint.relation.rawValue + 1]
        return Equation(expression: expression, relation: relation, priority: constraint.priority)
    }

    private func value(
        of attribute: NSLayoutConstraint.Attribute, of item: any LayoutItem, in holder: UIView, isMirrored: Bool
    ) -> LinearExpression {
        let axis: Int = attribute.axis
        let view: UIView? = item as? UIView
        if attribute == .width || attribute == .height {
            if let view { return length(of: view, axis) - view.alignmentRectInsets.total[axis].native }
            return extent(of: item, axis, in: item.layoutView ?? holder, needsStart: false).length
        }
        if let view, attribute == .firstBaseline || attribute == .lastBaseline {
            let isFirst: Bool = attribute == .firstBaseline
            _ = read(view)
            let lender: UIView = isFirst ? view.forFirstBaselineLayout : view.forLastBaselineLayout
            if lender !== view, lender.isDescendant(of: view) {
                return value(of: attribute, of: lender, in: holder, isMirrored: false)
            }
            if let text = view as? any TextBaselines {
                let baseline: (share: Double, offset: CGFloat) = text.baseline(isFirst: isFirst)
                return extent(of: view, 1, in: holder).place(baseline.share) + baseline.offset.native
            }
        }
        var whole: Extent = extent(of: item, axis, in: holder)
        if let view {
            whole = whole.inset(by: attribute.isMargin ? view.layoutMargins : view.alignmentRectInsets, along: axis)
        }
        return whole.place(attribute.share(isMirrored: isMirrored))
    }

    /// In the coordinates of `holder`.
    private func extent(of item: any LayoutItem, _ axis: Int, in holder: UIView, needsStart: Bool = true) -> Extent {
        guard let view = item.layoutView else { return Extent(start: LinearExpression(0), length: LinearExpression(0)) }
        var local: Extent
        if let guide = item as? UILayoutGuide, guide.role == .free || guide.role == .scrollContent {
            let span: LayoutBox.Span = system.spans(of: read(guide))[axis]
            let start: LinearExpression = guide.role == .free ? LinearExpression(span.start) : LinearExpression(0)
            local = Extent(start: start, length: LinearExpression(span.length))
        } else {
            let start: Double = needsStart ? scrollOffset(of: view, axis) : 0
            local = Extent(start: LinearExpression(start), length: length(of: view, axis))
            if let guide = item as? UILayoutGuide { local = local.inset(by: guide.insets(in: view), along: axis) }
        }
        for level in view.lineage.prefix(while: { $0 !== holder }) {
            local.start = local.start + start(of: level, axis) - scrollOffset(of: level, axis)
        }
        return local
    }

    private func scrollOffset(of view: UIView, _ axis: Int) -> Double {
        guard view is UIScrollView else { return 0 }
        read(view).placeReaders.insert(rule)
        return view.backingLayer.bounds.origin[axis].native
    }

    private func start(of view: UIView, _ axis: Int) -> LinearExpression {
        let box: LayoutBox = read(view)
        if system.decidesFrame(of: view) { return LinearExpression(system.spans(of: box)[axis].start) }
        box.placeReaders.insert(rule)
        return autoresized(view, axis, part: 0) + view.untransformedFrame.origin[axis].native
    }

    private func length(of view: UIView, _ axis: Int) -> LinearExpression {
        let box: LayoutBox = read(view)
        if system.decidesFrame(of: view) { return LinearExpression(system.spans(of: box)[axis].length) }
        return autoresized(view, axis, part: 1) + view.backingLayer.bounds.size[axis].native
    }

    /// What a view's mask adds to its margin (0) or its side (1) when the solver resizes its superview.
    private func autoresized(_ view: UIView, _ axis: Int, part: Int) -> LinearExpression {
        guard view !== system.root, let parent = view.parent, parent.autoresizesSubviews,
            case let share = view.autoresizingShares(along: axis, in: parent.backingLayer.bounds.size)[part], share != 0
        else { return LinearExpression(0) }
        return (length(of: parent, axis) - parent.backingLayer.bounds.size[axis].native) * share.native
    }

    private func read(_ item: any LayoutItem) -> LayoutBox {
        let box: LayoutBox = system.box(for: item)
        if box.readers.insert(rule).inserted { rule.boxesRead.append(box) }
        return box
    }
}

/// A view that shows text, on whose baselines others can align.
package protocol TextBaselines: UIView {
    /// Where a baseline lies: at an offset from a share of the view's height.
    func baseline(isFirst: Bool) -> (share: Double, offset: CGFloat)
}

/// A view whose intrinsic height depends on its width.
package protocol WrappingContent: UIView {
    var wraps: Bool { get }
    /// Set while the view is asked for its `intrinsicContentSize` at the width that constraints have given it.
    var wrappingWidth: CGFloat? { get set }
}

extension NSLayoutConstraint.Attribute {
    var axis: Int {
        switch self {
        case .top, .bottom, .height, .centerY, .firstBaseline, .lastBaseline, .topMargin, .bottomMargin,
            .centerYWithinMargins:
            1
        default: 0
        }
    }

    fileprivate var isMargin: Bool { rawValue >= Self.leftMargin.rawValue }
    fileprivate var isDirectional: Bool { [.leading, .trailing, .leadingMargin, .trailingMargin].contains(self) }
    fileprivate var isEdge: Bool { self != .width && self != .height && share(isMirrored: false) != 0.5 }
    fileprivate var edgeOfLine: Self { self == .firstBaseline ? .top : self == .lastBaseline ? .bottom : self }

    /// How far along the item's side the attribute lies.
    fileprivate func share(isMirrored: Bool) -> Double {
        switch self {
        case .leading, .leadingMargin: isMirrored ? 1 : 0
        case .trailing, .trailingMargin: isMirrored ? 0 : 1
        case .right, .bottom, .rightMargin, .bottomMargin, .lastBaseline: 1
        case .centerX, .centerY, .centerXWithinMargins, .centerYWithinMargins: 0.5
        default: 0
        }
    }
}
