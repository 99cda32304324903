/// Distances inwards from the four edges of a rectangle.
public struct UIEdgeInsets: Hashable, Sendable, Codable {
    /// The distance from the top edge.
    public var top: CGFloat
    /// The distance from the left edge.
    public var left: CGFloat
    /// The distance from the bottom edge.
    public var bottom: CGFloat
    /// The distance from the right edge.
    public var right: CGFloat

    /// No distance from any edge.
    public static let zero: UIEdgeInsets = UIEdgeInsets()

    /// The given distances.
    public init(top: CGFloat, left: CGFloat, bottom: CGFloat, right: CGFloat) {
        self.top = top
        self.left = left
        self.bottom = bottom
        self.right = right
    }

    /// No distance from any edge.
    public init() { self.init(top: 0, left: 0, bottom: 0, right: 0) }

    var total: CGSize { CGSize(width: left + right, height: top + bottom) }
}

extension CGRect {
    /// The rectangle with each edge moved inwards.
    public func inset(by insets: UIEdgeInsets) -> CGRect {
        CGRect(
            x: minX + insets.left, y: minY + insets.top, width: width - insets.total.width,
            height: height - insets.total.height)
    }

    var center: CGPoint { CGPoint(x: midX, y: midY) }
}

extension CGPoint {
    func offset(from origin: CGPoint) -> CGPoint { CGPoint(x: x - origin.x, y: y - origin.y) }
}

/// A choice of a rectangle's corners, where y points down.
public struct UIRectCorner: OptionSet, Sendable {
    /// One bit for each corner.
    public let rawValue: UInt

    /// Wraps the bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// The corner at the least x and y.
    public static let topLeft: UIRectCorner = UIRectCorner(rawValue: 1)
    /// The corner at the greatest x and least y.
    public static let topRight: UIRectCorner = UIRectCorner(rawValue: 2)
    /// The corner at the least x and greatest y.
    public static let bottomLeft: UIRectCorner = UIRectCorner(rawValue: 4)
    /// The corner at the greatest x and y.
    public static let bottomRight: UIRectCorner = UIRectCorner(rawValue: 8)
    /// All four.
    public static let allCorners: UIRectCorner = UIRectCorner(rawValue: .max)
}
