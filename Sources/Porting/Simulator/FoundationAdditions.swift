extension ProcessInfo {
    /// False.
    public var isMacCatalystApp: Bool { false }
    /// False.
    public var isiOSAppOnMac: Bool { false }
}

extension NSAttributedString {
    /// No text. The parameter is there only because an extension cannot declare `init()` here.
    @_disfavoredOverload public convenience init(_: Void = ()) { self.init(string: "", attributes: nil) }
}

extension CGPoint: @retroactive CustomDebugStringConvertible {
    /// The numbers in brackets, as on Apple's systems.
    public var debugDescription: String { "(\(x), \(y))" }
}

extension CGSize: @retroactive CustomDebugStringConvertible {
    /// The numbers in brackets, as on Apple's systems.
    public var debugDescription: String { "(\(width), \(height))" }
}

extension CGRect: @retroactive CustomDebugStringConvertible {
    /// The numbers in brackets, as on Apple's systems.
    public var debugDescription: String { "(\(origin.x), \(origin.y), \(size.width), \(size.height))" }
}

/// A kind of exception.
public struct NSExceptionName: RawRepresentable, Hashable, Sendable {
    /// The name.
    public let rawValue: String

    /// Wraps a name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// No kind in particular.
    public static let genericException: NSExceptionName = NSExceptionName(rawValue: "NSGenericException")
    /// An argument that may not be given.
    public static let invalidArgumentException: NSExceptionName = NSExceptionName(
        rawValue: "NSInvalidArgumentException")
    /// A state that should not arise.
    public static let internalInconsistencyException: NSExceptionName = NSExceptionName(
        rawValue: "NSInternalInconsistencyException")
    /// An index out of range.
    public static let rangeException: NSExceptionName = NSExceptionName(rawValue: "NSRangeException")
}

/// A programmer's mistake. Nothing can catch one here, as nothing written in Swift can on Apple's systems.
open class NSException: NSObject {
    /// Its kind.
    public let name: NSExceptionName
    /// What went wrong.
    public let reason: String?
    /// Anything else about it.
    public let userInfo: [AnyHashable: Any]?

    /// An exception that has not been raised.
    public init(name: NSExceptionName, reason: String?, userInfo: [AnyHashable: Any]? = nil) {
        self.name = name
        self.reason = reason
        self.userInfo = userInfo
    }

    /// Stops the program.
    open func raise() { fatalError("\(name.rawValue): \(reason ?? "")") }
}

/// Objective-C's name for `Int`.
public typealias NSInteger = Int

extension NSIndexPath {
    /// The path of a row in a table view.
    public convenience init(row: Int, section: Int) { self.init(indexes: [section, row], length: 2) }
    /// The path of an item in a collection view.
    public convenience init(item: Int, section: Int) { self.init(row: item, section: section) }

    /// The first index.
    public var section: Int { index(atPosition: 0) }
    /// The second index.
    public var row: Int { index(atPosition: 1) }
    /// The same as `row`.
    public var item: Int { row }
}
