/// Distances inwards from four edges, of which two follow the direction of layout.
public struct NSDirectionalEdgeInsets: Hashable, Sendable, Codable {
    /// The distance from the top edge.
    public var top: CGFloat
    /// The distance from the edge where lines start.
    public var leading: CGFloat
    /// The distance from the bottom edge.
    public var bottom: CGFloat
    /// The distance from the edge where lines end.
    public var trailing: CGFloat

    /// No distance from any edge.
    public static let zero: NSDirectionalEdgeInsets = NSDirectionalEdgeInsets()

    /// The given distances.
    public init(top: CGFloat, leading: CGFloat, bottom: CGFloat, trailing: CGFloat) {
        self.top = top
        self.leading = leading
        self.bottom = bottom
        self.trailing = trailing
    }

    /// No distance from any edge.
    public init() { self.init(top: 0, leading: 0, bottom: 0, trailing: 0) }

    package init(_ insets: UIEdgeInsets, for direction: UIUserInterfaceLayoutDirection) {
        let sides: UIEdgeInsets = direction == .rightToLeft ? insets.mirrored : insets
        self.init(top: sides.top, leading: sides.left, bottom: sides.bottom, trailing: sides.right)
    }

    package func resolved(for direction: UIUserInterfaceLayoutDirection) -> UIEdgeInsets {
        let insets: UIEdgeInsets = UIEdgeInsets(top: top, left: leading, bottom: bottom, right: trailing)
        return direction == .rightToLeft ? insets.mirrored : insets
    }
}

/// A distance across and down.
public struct UIOffset: Hashable, Sendable, Codable {
    /// Towards the right.
    public var horizontal: CGFloat
    /// Downwards.
    public var vertical: CGFloat

    /// No distance.
    public static let zero: UIOffset = UIOffset()

    /// The given distances.
    public init(horizontal: CGFloat = 0, vertical: CGFloat = 0) {
        self.horizontal = horizontal
        self.vertical = vertical
    }
}

/// A choice of a rectangle's edges.
public struct UIRectEdge: OptionSet, Hashable, Sendable {
    /// One bit for each.
    public let rawValue: UInt

    /// Wraps the bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// The edge at the least y.
    public static let top: UIRectEdge = UIRectEdge(rawValue: 1)
    /// The edge at the least x.
    public static let left: UIRectEdge = UIRectEdge(rawValue: 2)
    /// The edge at the greatest y.
    public static let bottom: UIRectEdge = UIRectEdge(rawValue: 4)
    /// The edge at the greatest x.
    public static let right: UIRectEdge = UIRectEdge(rawValue: 8)
    /// All four.
    public static let all: UIRectEdge = UIRectEdge(rawValue: 15)
}

/// A choice of a rectangle's edges, in the direction of layout.
public struct NSDirectionalRectEdge: OptionSet, Hashable, Sendable {
    /// One bit for each.
    public let rawValue: UInt

    /// Wraps the bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// The edge at the least y.
    public static let top: NSDirectionalRectEdge = NSDirectionalRectEdge(rawValue: 1)
    /// The edge where lines start.
    public static let leading: NSDirectionalRectEdge = NSDirectionalRectEdge(rawValue: 2)
    /// The edge at the greatest y.
    public static let bottom: NSDirectionalRectEdge = NSDirectionalRectEdge(rawValue: 4)
    /// The edge where lines end.
    public static let trailing: NSDirectionalRectEdge = NSDirectionalRectEdge(rawValue: 8)
    /// All four.
    public static let all: NSDirectionalRectEdge = NSDirectionalRectEdge(rawValue: 15)
}
