/// Who may read a value in a message. Here everyone may.
public enum OSLogPrivacy: Sendable {
    case auto, `public`, `private`, sensitive
}

/// The text of a message.
public struct OSLogMessage: ExpressibleByStringInterpolation {
    let text: String

    /// A message with no values in it.
    public init(stringLiteral value: String) { text = value }
}

extension DefaultStringInterpolation {
    /// Adds a value, whatever its privacy.
    public mutating func appendInterpolation(_ value: some Any, privacy: OSLogPrivacy) { appendLiteral("\(value)") }
}

/// Writes interpolated messages to a log.
public struct Logger: Sendable {
    private let destination: OSLog

    /// A logger for a log.
    public init(_ log: OSLog = .default) { destination = log }

    /// A logger whose messages begin with its category.
    public init(subsystem: String, category: String) { destination = OSLog(subsystem: subsystem, category: category) }

    /// Writes a message at a level.
    public func log(level: OSLogType = .default, _ message: OSLogMessage) { destination.write(level) { message.text } }
    /// Writes at the level `debug`.
    public func trace(_ message: OSLogMessage) { log(level: .debug, message) }
    /// Writes at the level `debug`.
    public func debug(_ message: OSLogMessage) { log(level: .debug, message) }
    /// Writes at the level `info`.
    public func info(_ message: OSLogMessage) { log(level: .info, message) }
    /// Writes at the default level.
    public func notice(_ message: OSLogMessage) { log(message) }
    /// Writes at the level `error`.
    public func warning(_ message: OSLogMessage) { log(level: .error, message) }
    /// Writes at the level `error`.
    public func error(_ message: OSLogMessage) { log(level: .error, message) }
    /// Writes at the level `fault`.
    public func critical(_ message: OSLogMessage) { log(level: .fault, message) }
    /// Writes at the level `fault`.
    public func fault(_ message: OSLogMessage) { log(level: .fault, message) }
}
