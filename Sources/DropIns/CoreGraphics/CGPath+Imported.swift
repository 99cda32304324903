// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// Gives `CGPath` the initialisers that Swift makes of Apple's C functions, which older code calls.
public protocol PathFromFunction {}

extension CGPath: PathFromFunction {}

extension PathFromFunction where Self: CGPath {
    /// Another way to call `copy(strokingWithWidth:lineCap:lineJoin:miterLimit:transform:)`.
    public init?(
        __byStroking path: CGPath?, transform: UnsafePointer<CGAffineTransform>?, lineWidth: CGFloat,
        lineCap: CGLineCap,
        lineJoin: CGLineJoin, miterLimit: CGFloat
    ) {
        let outline: CGPath? = path?.copy(
            strokingWithWidth: lineWidth, lineCap: lineCap, lineJoin: lineJoin, miterLimit: miterLimit,
            transform: transform?.pointee ?? .identity)
        guard let made = outline as? Self else { return nil }
        self = made
    }

    /// Another way to call `copy(dashingWithPhase:lengths:transform:)`.
    public init?(
        __byDashing path: CGPath?, transform: UnsafePointer<CGAffineTransform>?, phase: CGFloat,
        lengths: UnsafePointer<CGFloat>?, count: Int
    ) {
        let pattern: [CGFloat] = Array(UnsafeBufferPointer(start: lengths, count: lengths == nil ? 0 : count))
        let dashes: CGPath? = path?.copy(
            dashingWithPhase: phase, lengths: pattern, transform: transform?.pointee ?? .identity)
        guard let made = dashes as? Self else { return nil }
        self = made
    }
}
