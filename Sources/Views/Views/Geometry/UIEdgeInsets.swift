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

    package var total: CGSize { CGSize(width: left + right, height: top + bottom) }
    package var mirrored: UIEdgeInsets { UIEdgeInsets(top: top, left: right, bottom: bottom, right: left) }

    /// The left (0) or the top (1).
    package func start(_ axis: Int) -> CGFloat { axis == 0 ? left : top }
    package func end(_ axis: Int) -> CGFloat { axis == 0 ? right : bottom }

    package func combined(with other: UIEdgeInsets, _ combine: (CGFloat, CGFloat) -> CGFloat) -> UIEdgeInsets {
        UIEdgeInsets(
            top: combine(top, other.top), left: combine(left, other.left), bottom: combine(bottom, other.bottom),
            right: combine(right, other.right))
    }
}

extension CGRect {
    /// The rectangle with each edge moved inwards.
    public func inset(by insets: UIEdgeInsets) -> CGRect {
        CGRect(
            x: minX + insets.left, y: minY + insets.top, width: width - insets.total.width,
            height: height - insets.total.height)
    }

    package var center: CGPoint { CGPoint(x: midX, y: midY) }

    package init(center: CGPoint, size: CGSize) {
        self.init(x: center.x - size.width / 2, y: center.y - size.height / 2, width: size.width, height: size.height)
    }

    /// With each edge on the nearest pixel.
    package func snapped(toScale scale: CGFloat) -> CGRect {
        // Rounding in the solver must not decide which way a half goes.
        func pixels(_ value: CGFloat) -> CGFloat { (value * scale + 0.5 + 1e-6).rounded(.down) }
        let left: CGFloat = pixels(minX)
        let top: CGFloat = pixels(minY)
        return CGRect(
            x: left / scale, y: top / scale, width: (pixels(maxX) - left) / scale, height: (pixels(maxY) - top) / scale)
    }
}

extension CGSize {
    /// The width (0) or the height (1).
    package subscript(axis: Int) -> CGFloat {
        get { axis == 0 ? width : height }
        set { if axis == 0 { width = newValue } else { height = newValue } }
    }
}

extension CGPoint {
    package subscript(axis: Int) -> CGFloat {
        get { axis == 0 ? x : y }
        set { if axis == 0 { x = newValue } else { y = newValue } }
    }

    package func offset(from origin: CGPoint) -> CGPoint { CGPoint(x: x - origin.x, y: y - origin.y) }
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
