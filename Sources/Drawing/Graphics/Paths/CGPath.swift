/// The kinds of element in a path.
public enum CGPathElementType: Int32, Sendable {
    case moveToPoint, addLineToPoint, addQuadCurveToPoint, addCurveToPoint, closeSubpath
}

/// One element of a path, valid only during the call that receives it.
public struct CGPathElement {
    /// The kind of element.
    public var type: CGPathElementType
    /// The control points, if any, and then the end point.
    public var points: UnsafeMutablePointer<CGPoint>
}

/// Receives the caller's `info` and one element.
public typealias CGPathApplierFunction = (UnsafeMutableRawPointer?, UnsafePointer<CGPathElement>) -> Void

/// Lines and curves. Only a `CGMutablePath` can change, and must not be shared between threads while it does.
public class CGPath: Hashable, @unchecked Sendable {
    package internal(set) final var data: PathData

    package init(_ data: PathData) { self.data = data }

    private convenience init(
        _ transform: UnsafePointer<CGAffineTransform>?, _ add: (inout PathData, CGAffineTransform) -> Void
    ) {
        var data: PathData = PathData()
        add(&data, transform?.pointee ?? .identity)
        self.init(data)
    }

    /// A rectangle, starting at its smallest x and y.
    public convenience init(rect: CGRect, transform: UnsafePointer<CGAffineTransform>?) {
        self.init(transform) { $0.addRect(rect, transform: $1) }
    }

    /// An ellipse, starting at its largest x.
    public convenience init(ellipseIn rect: CGRect, transform: UnsafePointer<CGAffineTransform>?) {
        self.init(transform) { $0.addEllipse(in: rect, transform: $1) }
    }

    /// A rectangle with elliptical corners, which are limited to half its sides.
    public convenience init(
        roundedRect rect: CGRect, cornerWidth: CGFloat, cornerHeight: CGFloat,
        transform: UnsafePointer<CGAffineTransform>?
    ) {
        let radii: Point = Point(cornerWidth.native, cornerHeight.native)
        self.init(transform) { $0.addRoundedRect(rect, radii: radii, transform: $1) }
    }

    /// This path, or a copy of it if it could change.
    package var immutable: CGPath { self is CGMutablePath ? CGPath(data) : self }

    /// The box around all points, control points included; `Box.null` for an empty path.
    package var controlBox: Box { data.controlBox }

    /// Whether the path has no elements.
    public var isEmpty: Bool { data.isEmpty }

    /// Where the next element would start; zero for an empty path.
    public var currentPoint: CGPoint { data.currentPoint?.cgPoint ?? .zero }

    /// The rectangle around all points, control points included; null for an empty path.
    public var boundingBox: CGRect { isEmpty ? .null : controlBox.cgRect }

    /// An immutable copy.
    public func copy() -> CGPath? { immutable }

    /// An immutable, transformed copy.
    public func copy(using transform: UnsafePointer<CGAffineTransform>?) -> CGPath? {
        transform.map { CGPath(data.applying($0.pointee)) } ?? immutable
    }

    /// A copy that can be added to.
    public func mutableCopy() -> CGMutablePath? { CGMutablePath(data) }

    /// A transformed copy that can be added to.
    public func mutableCopy(using transform: UnsafePointer<CGAffineTransform>?) -> CGMutablePath? {
        CGMutablePath(transform.map { data.applying($0.pointee) } ?? data)
    }

    /// Calls `block` with each element in turn.
    public func applyWithBlock(_ block: (UnsafePointer<CGPathElement>) -> Void) {
        let data: PathData = data
        var points: [CGPoint] = [.zero, .zero, .zero]
        var next: Int = 0
        points.withUnsafeMutableBufferPointer { points in
            for verb in data.verbs {
                for index in 0..<verb.pointCount { points[index] = data.points[next + index].cgPoint }
                next += verb.pointCount
                guard let type = CGPathElementType(rawValue: Int32(verb.rawValue)), let start = points.baseAddress
                else { continue }
                withUnsafePointer(to: CGPathElement(type: type, points: start), block)
            }
        }
    }

    /// Calls `function` with `info` and each element in turn.
    public func apply(info: UnsafeMutableRawPointer?, function: CGPathApplierFunction) {
        applyWithBlock { function(info, $0) }
    }

    /// Paths are equal if their elements are.
    public static func == (first: CGPath, second: CGPath) -> Bool { first === second || first.data == second.data }

    /// Hashes the elements.
    public func hash(into hasher: inout Hasher) { hasher.combine(data) }
}
