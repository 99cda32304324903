/// A displacement in two dimensions.
public struct CGVector: Hashable, Sendable, BitwiseCopyable {
    /// The horizontal part.
    public var dx: CGFloat
    /// The vertical part.
    public var dy: CGFloat

    /// No displacement.
    public static var zero: CGVector { CGVector() }

    /// Makes the zero vector.
    public init() {
        dx = 0
        dy = 0
    }

    /// Makes a vector from its parts.
    public init(dx: CGFloat, dy: CGFloat) {
        self.dx = dx
        self.dy = dy
    }

    /// Makes a vector from its parts.
    public init(dx: Double, dy: Double) {
        self.dx = CGFloat(dx)
        self.dy = CGFloat(dy)
    }

    /// Makes a vector from its parts.
    public init(dx: Int, dy: Int) {
        self.dx = CGFloat(dx)
        self.dy = CGFloat(dy)
    }
}
