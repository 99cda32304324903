// Geometry as text, such as "{{0, 0}, {10, 20.5}}". Text with the wrong count of numbers gives zero, or the identity.
extension NSCoder {
    /// Reads `{x, y}`.
    public static func cgPoint(for string: String) -> CGPoint {
        numbers(2, in: string).map { CGPoint(x: $0[0], y: $0[1]) } ?? .zero
    }

    /// Reads `{width, height}`.
    public static func cgSize(for string: String) -> CGSize {
        numbers(2, in: string).map { CGSize(width: $0[0], height: $0[1]) } ?? .zero
    }

    /// Reads `{{x, y}, {width, height}}`.
    public static func cgRect(for string: String) -> CGRect {
        numbers(4, in: string).map { CGRect(x: $0[0], y: $0[1], width: $0[2], height: $0[3]) } ?? .zero
    }

    /// Reads `[a, b, c, d, tx, ty]`.
    public static func cgAffineTransform(for string: String) -> CGAffineTransform {
        numbers(6, in: string).map { CGAffineTransform(a: $0[0], b: $0[1], c: $0[2], d: $0[3], tx: $0[4], ty: $0[5]) }
            ?? .identity
    }

    /// Reads `{top, left, bottom, right}`.
    public static func uiEdgeInsets(for string: String) -> UIEdgeInsets {
        numbers(4, in: string).map { UIEdgeInsets(top: $0[0], left: $0[1], bottom: $0[2], right: $0[3]) } ?? .zero
    }

    /// Writes `{x, y}`.
    public static func string(for point: CGPoint) -> String { "{\(list(point.x, point.y))}" }

    /// Writes `{width, height}`.
    public static func string(for size: CGSize) -> String { "{\(list(size.width, size.height))}" }

    /// Writes `{{x, y}, {width, height}}`.
    public static func string(for rect: CGRect) -> String { "{\(string(for: rect.origin)), \(string(for: rect.size))}" }

    /// Writes `[a, b, c, d, tx, ty]`.
    public static func string(for transform: CGAffineTransform) -> String {
        "[\(list(transform.a, transform.b, transform.c, transform.d, transform.tx, transform.ty))]"
    }

    /// Writes `{top, left, bottom, right}`.
    public static func string(for insets: UIEdgeInsets) -> String {
        "{\(list(insets.top, insets.left, insets.bottom, insets.right))}"
    }

    private static func numbers(_ count: Int, in text: String) -> [CGFloat]? {
        let words: [Substring] = text.split { "{}[],".contains($0) || $0.isWhitespace }
        let numbers: [CGFloat] = words.compactMap { Double($0).map { CGFloat($0) } }
        return words.count == count && numbers.count == count ? numbers : nil
    }

    private static func list(_ numbers: CGFloat...) -> String {
        numbers.map { Int(exactly: $0.native)?.description ?? $0.description }.joined(separator: ", ")
    }
}
