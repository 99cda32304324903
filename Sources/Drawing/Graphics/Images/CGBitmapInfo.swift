/// Where a pixel's alpha is, and whether its colours are multiplied by it.
public enum CGImageAlphaInfo: UInt32, Sendable {
    case none, premultipliedLast, premultipliedFirst, last, first, noneSkipLast, noneSkipFirst, alphaOnly
}

/// The order of bytes in a pixel or a component.
public enum CGImageByteOrderInfo: UInt32, Sendable {
    case orderDefault = 0
    case order16Little = 0x1000
    case order32Little = 0x2000
    case order16Big = 0x3000
    case order32Big = 0x4000
}

/// The raw value of a `CGImageAlphaInfo`, combined with a byte order and a kind of component.
public struct CGBitmapInfo: OptionSet, Hashable, Sendable {
    /// The combined bits.
    public let rawValue: UInt32

    /// Wraps combined bits.
    public init(rawValue: UInt32) { self.rawValue = rawValue }

    /// Combines a place for alpha with a byte order.
    public init(alpha: CGImageAlphaInfo, byteOrder: CGImageByteOrderInfo = .orderDefault) {
        rawValue = alpha.rawValue | byteOrder.rawValue
    }

    /// The bits that hold a `CGImageAlphaInfo`.
    public static let alphaInfoMask: CGBitmapInfo = CGBitmapInfo(rawValue: 0x1F)
    /// The bits that hold the kind of component.
    public static let floatInfoMask: CGBitmapInfo = CGBitmapInfo(rawValue: 0xF00)
    /// Components are floating-point numbers.
    public static let floatComponents: CGBitmapInfo = CGBitmapInfo(rawValue: 0x100)
    /// The bits that hold the byte order.
    public static let byteOrderMask: CGBitmapInfo = CGBitmapInfo(rawValue: 0x7000)
    /// Bytes come in the order in which the components are named.
    public static let byteOrderDefault: CGBitmapInfo = []
    /// Each 16 bits are little-endian.
    public static let byteOrder16Little: CGBitmapInfo = CGBitmapInfo(rawValue: 0x1000)
    /// Each 32 bits are little-endian.
    public static let byteOrder32Little: CGBitmapInfo = CGBitmapInfo(rawValue: 0x2000)
    /// Each 16 bits are big-endian.
    public static let byteOrder16Big: CGBitmapInfo = CGBitmapInfo(rawValue: 0x3000)
    /// Each 32 bits are big-endian.
    public static let byteOrder32Big: CGBitmapInfo = CGBitmapInfo(rawValue: 0x4000)
}
