/// How much a constraint matters, from 1 to 1000. Any error at one priority outweighs all error at lower ones.
public struct UILayoutPriority: RawRepresentable, Hashable, Comparable, Sendable, ExpressibleByIntegerLiteral,
    ExpressibleByFloatLiteral
{
    /// From 1 to 1000.
    public let rawValue: Float

    /// Wraps a number.
    public init(rawValue: Float) { self.rawValue = rawValue }
    /// Wraps a number.
    public init(_ rawValue: Float) { self.rawValue = rawValue }
    /// Wraps a literal.
    public init(integerLiteral value: Int) { rawValue = Float(value) }
    /// Wraps a literal.
    public init(floatLiteral value: Float) { rawValue = value }

    /// 1000: a constraint that cannot hold is reported as a conflict.
    public static let required: UILayoutPriority = 1000
    /// 750, with which views resist compression.
    public static let defaultHigh: UILayoutPriority = 750
    /// 250, with which views hug their content.
    public static let defaultLow: UILayoutPriority = 250
    /// 50, with which `systemLayoutSizeFitting(_:)` aims at its size.
    public static let fittingSizeLevel: UILayoutPriority = 50

    /// Compares the numbers.
    public static func < (left: Self, right: Self) -> Bool { left.rawValue < right.rawValue }
    /// A higher priority.
    public static func + (left: Self, right: Float) -> Self { Self(left.rawValue + right) }
    /// A lower priority.
    public static func - (left: Self, right: Float) -> Self { Self(left.rawValue - right) }
}

/// The rule `first.attribute (relation) multiplier × second.attribute + constant`, between views or layout guides.
///
/// The nearest view that contains both items holds an active constraint. The items are held weakly.
open class NSLayoutConstraint: ObjCObject {
    /// How the first side compares with the second.
    public enum Relation: Int, Sendable {
        case lessThanOrEqual = -1
        case equal, greaterThanOrEqual
    }

    /// An edge, centre, side or baseline of an item.
    public enum Attribute: Int, Sendable {
        case notAnAttribute, left, right, top, bottom, leading, trailing, width, height, centerX, centerY
        case lastBaseline, firstBaseline, leftMargin, rightMargin, topMargin, bottomMargin, leadingMargin
        case trailingMargin, centerXWithinMargins, centerYWithinMargins
    }

    /// Across or down.
    public enum Axis: Int, Sendable {
        case horizontal, vertical
    }

    private struct Ends {
        weak var first: AnyObject?
        var firstAttribute: Attribute = .notAnAttribute
        weak var second: AnyObject?
        var secondAttribute: Attribute = .notAnAttribute
        var relation: Relation = .equal
        var multiplier: CGFloat = 1
    }

    private var ends: Ends = Ends()
    /// For a side that is a distance between two anchors, the one that it is measured from.
    final var origins: [NSLayoutAnchor<AnyObject>?] = [nil, nil]
    final weak var holder: UIView?
    /// Rises in the order of activation, which decides what is broken in a conflict.
    final var serial: Int = 0
    /// Whether the constant is a distance below the depth of a baseline's line, as system spacing is.
    final var addsLineSpacing: Bool = false

    /// A name that appears in reports of conflicts.
    open var identifier: String?
    /// Has no effect here: views are not archived.
    open var shouldBeArchived: Bool = false

    /// Changing it is much cheaper than replacing the constraint.
    open var constant: CGFloat = 0 {
        didSet { if constant != oldValue { holder?.constraintDidChange(self) } }
    }

    /// `required` by default. It may change while the constraint is active.
    open var priority: UILayoutPriority = .required {
        didSet { if priority != oldValue { holder?.constraintDidChange(self) } }
    }

    /// A constraint between nothing, which cannot be activated.
    public override init() {}

    /// An inactive constraint.
    public convenience init(
        item view1: Any, attribute attr1: Attribute, relatedBy relation: Relation, toItem view2: Any?,
        attribute attr2: Attribute, multiplier: CGFloat, constant c: CGFloat
    ) {
        self.init()
        ends = Ends(
            first: view1 as? NSObject, firstAttribute: attr1, second: view2 as? NSObject,
            secondAttribute: view2 is NSObject ? attr2 : .notAnAttribute, relation: relation, multiplier: multiplier)
        // UIKit takes zero times a size for no second item at all.
        if multiplier == 0, attr2 == .width || attr2 == .height {
            ends = Ends(first: ends.first, firstAttribute: attr1, relation: relation)
        }
        constant = c
    }

    /// The view or guide on the left side of the relation.
    open var firstItem: AnyObject? { ends.first }
    /// What is constrained of `firstItem`.
    open var firstAttribute: Attribute { ends.firstAttribute }
    /// The view or guide on the right side; nil for a constant size.
    open var secondItem: AnyObject? { ends.second }
    /// What is used of `secondItem`.
    open var secondAttribute: Attribute { ends.secondAttribute }
    /// How the two sides compare.
    open var relation: Relation { ends.relation }
    /// Scales the second attribute.
    open var multiplier: CGFloat { ends.multiplier }
    /// The first item's anchor for `firstAttribute`.
    open var firstAnchor: NSLayoutAnchor<AnyObject> { NSLayoutAnchor(firstItem, firstAttribute) }
    /// The second item's anchor for `secondAttribute`.
    open var secondAnchor: NSLayoutAnchor<AnyObject>? { secondItem.map { NSLayoutAnchor($0, secondAttribute) } }

    /// Whether the constraint affects layout. If its items are in separate hierarchies it stays inactive, with a
    /// warning, where UIKit stops the program.
    open var isActive: Bool {
        get { holder != nil }
        set {
            guard newValue != (holder != nil) else { return }
            if newValue { activate(in: nil) } else { holder?.removeConstraint(self) }
        }
    }

    /// Activates each, in order.
    open class func activate(_ constraints: [NSLayoutConstraint]) {
        for constraint in constraints { constraint.isActive = true }
    }

    /// Deactivates each.
    open class func deactivate(_ constraints: [NSLayoutConstraint]) {
        for constraint in constraints { constraint.isActive = false }
    }

    /// The properties that can be reached by name.
    open override class var builtInMethods: [ObjCMethod] {
        let own: [[ObjCMethod]] = [
            ObjCMethod.property("constant", \NSLayoutConstraint.constant),
            ObjCMethod.property("priority", \NSLayoutConstraint.priority),
            ObjCMethod.property("multiplier", \NSLayoutConstraint.multiplier),
            ObjCMethod.property("identifier", \NSLayoutConstraint.identifier),
        ]
        return super.builtInMethods + own.flatMap { $0 }
    }

    /// The rule as an equation, with the items' names.
    open override var description: String { summary }

    final var items: [any LayoutItem] {
        ([ends.first, ends.second] + origins.map { $0?.item }).compactMap { $0 as? any LayoutItem }
    }

    final var summary: String {
        func name(_ item: AnyObject?, _ attribute: Attribute) -> String {
            "\((item as? any LayoutItem)?.layoutName ?? "nil").\(attribute)"
        }
        func less(_ side: Int) -> String { origins[side].map { " - " + name($0.item, $0.attribute) } ?? "" }
        var text: String = name(firstItem, firstAttribute) + less(0) + [" <= ", " == ", " >= "][relation.rawValue + 1]
        if secondAttribute == .notAnAttribute {
            text += constant.brief
        } else {
            text += (multiplier == 1 ? "" : "\(multiplier.brief) × ") + name(secondItem, secondAttribute) + less(1)
            if constant != 0 { text += (constant < 0 ? " - " : " + ") + abs(constant).brief }
        }
        if priority != .required { text += " @\(CGFloat(priority.rawValue).brief)" }
        return identifier.map { "'\($0)': \(text)" } ?? text
    }

    /// - Parameter chosen: The view that is to hold it; nil for the nearest that can.
    final func activate(in chosen: UIView?) {
        let views: [UIView] = items.compactMap(\.layoutView)
        guard firstAttribute != .notAnAttribute,
            views.count == (secondAttribute == .notAnAttribute ? 1 : 2) + origins.count(where: { $0 != nil })
        else {
            return Warnings.write("a constraint stays inactive, since an item is in no view: \(summary)")
        }
        guard let common = views.dropFirst().reduce(views.first, { $0?.commonAncestor(with: $1) }) else {
            return Warnings.write("a constraint stays inactive, since its items have no common ancestor: \(summary)")
        }
        holder?.removeConstraint(self)
        (chosen.flatMap { common.isDescendant(of: $0) ? $0 : nil } ?? common).hold(self)
    }
}

extension NSLayoutConstraint: ListElement {}

extension CGFloat {
    /// Without a fraction that is zero.
    package var brief: String { String(format: "%g", native) }
}
