// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// What a signpost marks.
public enum OSSignpostType: Sendable {
    case event, begin, end
}

/// Tells apart intervals of one name.
public struct OSSignpostID: Equatable, Sendable {
    /// The number.
    public let rawValue: UInt64

    /// For intervals that never overlap.
    public static let exclusive: OSSignpostID = OSSignpostID(0xEEEE_B0B5_B2B2_EEEE)

    /// An ID from its number.
    public init(_ value: UInt64) { rawValue = value }

    /// A new ID.
    public init(log: OSLog) { rawValue = .random(in: 1 ..< .max) }

    /// The ID of an object.
    public init(log: OSLog, object: AnyObject) { rawValue = UInt64(UInt(bitPattern: ObjectIdentifier(object))) }
}

extension OSLog {
    /// Always false: nothing records signposts here.
    public var signpostsEnabled: Bool { false }
}

/// Has no effect.
public func os_signpost(
    _ type: OSSignpostType, log: OSLog, name: StaticString, signpostID: OSSignpostID = .exclusive,
    _ format: StaticString = "", _ arguments: Any...
) {}
