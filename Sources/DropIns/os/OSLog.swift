// swift-format-ignore-file: AlwaysUseLowerCamelCase

@_exported import Foundation

/// How serious a message is.
public struct OSLogType: RawRepresentable, Equatable, Sendable {
    /// As on Apple's systems.
    public let rawValue: UInt8

    /// A level from its number.
    public init(rawValue: UInt8) { self.rawValue = rawValue }

    /// Worth keeping.
    public static let `default`: OSLogType = OSLogType(rawValue: 0)
    /// Helpful.
    public static let info: OSLogType = OSLogType(rawValue: 1)
    /// For development.
    public static let debug: OSLogType = OSLogType(rawValue: 2)
    /// A failure.
    public static let error: OSLogType = OSLogType(rawValue: 16)
    /// A bug.
    public static let fault: OSLogType = OSLogType(rawValue: 17)
}

/// A source of messages, which go to standard error. Debugging messages need `OS_ACTIVITY_MODE=debug`.
public final class OSLog: Sendable {
    /// Writes messages with no prefix.
    public static let `default`: OSLog = OSLog(prefix: "")
    /// Writes nothing.
    public static let disabled: OSLog = OSLog(prefix: nil)

    private static let mode: String? = ProcessInfo.processInfo.environment["OS_ACTIVITY_MODE"]

    private let prefix: String?
    private let subsystem: String
    private let category: String

    private init(prefix: String?, subsystem: String = "", category: String = "") {
        self.prefix = prefix
        self.subsystem = subsystem
        self.category = category
    }

    /// A log whose messages begin with its category.
    public convenience init(subsystem: String, category: String) {
        self.init(prefix: "[\(category)] ", subsystem: subsystem, category: category)
    }

    /// Whether messages of that level are written.
    public func isEnabled(type: OSLogType) -> Bool {
        prefix != nil && Self.mode != "disable" && (type != .debug || Self.mode == "debug")
    }

    func write(_ type: OSLogType, _ message: () -> String) {
        guard let prefix, isEnabled(type: type) else { return }
        let text: String = message()
        OSLogStore.keep(OSLogEntryLog(text, subsystem: subsystem, category: category))
        FileHandle.standardError.write(Data("\(prefix)\(text)\n".utf8))
    }
}

/// Writes a message in the manner of `printf`, where `%@` takes any value. Nothing is hidden as private.
public func os_log(_ message: StaticString, log: OSLog = .default, type: OSLogType = .default, _ args: Any...) {
    log.write(type) { formatted(message, args) }
}

/// The same, with the level first.
public func os_log(_ type: OSLogType, log: OSLog = .default, _ message: StaticString, _ args: Any...) {
    log.write(type) { formatted(message, args) }
}

/// The same, from an interpolated string.
@_disfavoredOverload public func os_log(_ message: OSLogMessage) { OSLog.default.write(.default) { message.text } }

func formatted(_ format: StaticString, _ arguments: [Any]) -> String {
    var rest: ArraySlice<Any> = arguments[...]
    return format.description.replacing(#/%(?:\{[^}]*\})?([-+ #0-9.]*)[hlqzt]*([@a-zA-Z%])/#) { match in
        guard match.2 != "%" else { return "%" }
        guard let argument = rest.popFirst() else { return String(match.0) }
        if "eEfgG".contains(match.2), let number = argument as? any BinaryFloatingPoint {
            return String(format: "%\(match.1)\(match.2)", Double(number))
        }
        if "diuxXo".contains(match.2), let number = argument as? any BinaryInteger {
            return String(format: "%\(match.1)l\(match.2)", Int(truncatingIfNeeded: number))
        }
        return "\(argument)"
    }
}
