/// One attribute of a view or a guide, from which constraints of the same kind are made.
open class NSLayoutAnchor<AnchorType: AnyObject>: NSObject {
    /// The view or guide.
    public private(set) weak var item: AnyObject?
    final let attribute: NSLayoutConstraint.Attribute
    /// Set for a distance, which runs from there to this anchor's own attribute.
    final var origin: NSLayoutAnchor<AnyObject>?

    init(_ item: AnyObject?, _ attribute: NSLayoutConstraint.Attribute) {
        self.item = item
        self.attribute = attribute
    }

    /// The attribute's name.
    public var name: String { "\(attribute)" }

    /// An inactive constraint: this = `anchor` + `c`.
    public func constraint(equalTo anchor: NSLayoutAnchor<AnchorType>, constant c: CGFloat = 0) -> NSLayoutConstraint {
        relate(.equal, anchor, 1, c)
    }

    /// An inactive constraint: this ≥ `anchor` + `c`.
    public func constraint(greaterThanOrEqualTo anchor: NSLayoutAnchor<AnchorType>, constant c: CGFloat = 0)
        -> NSLayoutConstraint
    { relate(.greaterThanOrEqual, anchor, 1, c) }

    /// An inactive constraint: this ≤ `anchor` + `c`.
    public func constraint(lessThanOrEqualTo anchor: NSLayoutAnchor<AnchorType>, constant c: CGFloat = 0)
        -> NSLayoutConstraint
    { relate(.lessThanOrEqual, anchor, 1, c) }

    /// Anchors are equal if they stand for the same attribute of the same item.
    open override func isEqual(_ object: Any?) -> Bool {
        (object as? any Anchoring).map { $0.item === item && $0.attribute == attribute } ?? false
    }

    /// Agrees with `isEqual(_:)`.
    open override var hash: Int { attribute.rawValue }

    final func relate(
        _ relation: NSLayoutConstraint.Relation, _ other: NSLayoutAnchor<AnchorType>?, _ multiplier: CGFloat,
        _ constant: CGFloat
    ) -> NSLayoutConstraint {
        let constraint: NSLayoutConstraint = NSLayoutConstraint(
            item: item as Any, attribute: attribute, relatedBy: relation, toItem: other?.item,
            attribute: other?.attribute ?? .notAnAttribute, multiplier: multiplier, constant: constant)
        constraint.origins = [origin, constraint.secondItem == nil ? nil : other?.origin]
        return constraint
    }

    final func distance(to other: NSLayoutAnchor<AnchorType>) -> NSLayoutDimension {
        let dimension: NSLayoutDimension = NSLayoutDimension(other.item, other.attribute)
        dimension.origin = NSLayoutAnchor<AnyObject>(item, attribute)
        return dimension
    }

    final func space(_ relation: NSLayoutConstraint.Relation, _ other: NSLayoutAnchor<AnchorType>, _ times: CGFloat)
        -> NSLayoutConstraint
    {
        let constraint: NSLayoutConstraint = relate(relation, other, 1, NSLayoutConstraint.systemSpacing * times)
        constraint.addsLineSpacing = true
        return constraint
    }
}

private protocol Anchoring {
    var item: AnyObject? { get }
    var attribute: NSLayoutConstraint.Attribute { get }
}

extension NSLayoutAnchor: Anchoring {}

extension NSLayoutConstraint {
    static let systemSpacing: CGFloat = 8
}

/// A place along x.
public final class NSLayoutXAxisAnchor: NSLayoutAnchor<NSLayoutXAxisAnchor> {
    /// The distance from this to `otherAnchor`, which may be negative.
    public func anchorWithOffset(to otherAnchor: NSLayoutXAxisAnchor) -> NSLayoutDimension { distance(to: otherAnchor) }

    /// This lies `multiplier` × 8 points after `anchor`.
    public func constraint(equalToSystemSpacingAfter anchor: NSLayoutXAxisAnchor, multiplier: CGFloat)
        -> NSLayoutConstraint
    { space(.equal, anchor, multiplier) }

    /// This lies at least `multiplier` × 8 points after `anchor`.
    public func constraint(greaterThanOrEqualToSystemSpacingAfter anchor: NSLayoutXAxisAnchor, multiplier: CGFloat)
        -> NSLayoutConstraint
    { space(.greaterThanOrEqual, anchor, multiplier) }

    /// This lies at most `multiplier` × 8 points after `anchor`.
    public func constraint(lessThanOrEqualToSystemSpacingAfter anchor: NSLayoutXAxisAnchor, multiplier: CGFloat)
        -> NSLayoutConstraint
    { space(.lessThanOrEqual, anchor, multiplier) }
}

/// A place along y. System spacing from a baseline is measured from the edge of that baseline's line.
public final class NSLayoutYAxisAnchor: NSLayoutAnchor<NSLayoutYAxisAnchor> {
    /// The distance from this to `otherAnchor`, which may be negative.
    public func anchorWithOffset(to otherAnchor: NSLayoutYAxisAnchor) -> NSLayoutDimension { distance(to: otherAnchor) }

    /// This lies `multiplier` × 8 points below `anchor`.
    public func constraint(equalToSystemSpacingBelow anchor: NSLayoutYAxisAnchor, multiplier: CGFloat)
        -> NSLayoutConstraint
    { space(.equal, anchor, multiplier) }

    /// This lies at least `multiplier` × 8 points below `anchor`.
    public func constraint(greaterThanOrEqualToSystemSpacingBelow anchor: NSLayoutYAxisAnchor, multiplier: CGFloat)
        -> NSLayoutConstraint
    { space(.greaterThanOrEqual, anchor, multiplier) }

    /// This lies at most `multiplier` × 8 points below `anchor`.
    public func constraint(lessThanOrEqualToSystemSpacingBelow anchor: NSLayoutYAxisAnchor, multiplier: CGFloat)
        -> NSLayoutConstraint
    { space(.lessThanOrEqual, anchor, multiplier) }
}

/// A width or a height.
public final class NSLayoutDimension: NSLayoutAnchor<NSLayoutDimension> {
    /// An inactive constraint: this = `c`.
    public func constraint(equalToConstant c: CGFloat) -> NSLayoutConstraint { relate(.equal, nil, 1, c) }

    /// An inactive constraint: this ≥ `c`.
    public func constraint(greaterThanOrEqualToConstant c: CGFloat) -> NSLayoutConstraint {
        relate(.greaterThanOrEqual, nil, 1, c)
    }

    /// An inactive constraint: this ≤ `c`.
    public func constraint(lessThanOrEqualToConstant c: CGFloat) -> NSLayoutConstraint {
        relate(.lessThanOrEqual, nil, 1, c)
    }

    /// An inactive constraint: this = `m` × `anchor` + `c`.
    public func constraint(equalTo anchor: NSLayoutDimension, multiplier m: CGFloat, constant c: CGFloat = 0)
        -> NSLayoutConstraint
    { relate(.equal, anchor, m, c) }

    /// An inactive constraint: this ≥ `m` × `anchor` + `c`.
    public func constraint(
        greaterThanOrEqualTo anchor: NSLayoutDimension, multiplier m: CGFloat, constant c: CGFloat = 0
    ) -> NSLayoutConstraint { relate(.greaterThanOrEqual, anchor, m, c) }

    /// An inactive constraint: this ≤ `m` × `anchor` + `c`.
    public func constraint(lessThanOrEqualTo anchor: NSLayoutDimension, multiplier m: CGFloat, constant c: CGFloat = 0)
        -> NSLayoutConstraint
    { relate(.lessThanOrEqual, anchor, m, c) }
}
