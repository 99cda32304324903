internal import AcetateBase

/// A message that was written.
public class OSLogEntry: @unchecked Sendable {
    /// Its text, with the values filled in.
    public let composedMessage: String
    /// When it was written.
    public let date: Date = Date()

    fileprivate init(_ text: String) { composedMessage = text }
}

/// A message with its source.
public final class OSLogEntryLog: OSLogEntry, @unchecked Sendable {
    /// That of its log.
    public let subsystem: String
    /// That of its log.
    public let category: String

    init(_ text: String, subsystem: String, category: String) {
        self.subsystem = subsystem
        self.category = category
        super.init(text)
    }
}

/// A moment to read from.
public struct OSLogPosition: Sendable {
    fileprivate let date: Date
}

/// Reads the last 1,000 messages that this process wrote.
public final class OSLogStore: Sendable {
    /// Whose messages are read.
    public enum Scope: Sendable {
        case currentProcessIdentifier
    }

    private static let capacity: Int = 1000
    private static let entries: Locked<ArraySlice<OSLogEntryLog>> = Locked([])

    /// The store of this process.
    public init(scope: Scope) throws {}

    /// The place of a date.
    public func position(date: Date) -> OSLogPosition { OSLogPosition(date: date) }

    /// The place some seconds after the machine started.
    public func position(timeIntervalSinceLatestBoot seconds: TimeInterval) -> OSLogPosition {
        position(date: Date(timeIntervalSinceNow: seconds - ProcessInfo.processInfo.systemUptime))
    }

    /// The messages from `position` on that satisfy `predicate`, oldest first.
    public func getEntries(at position: OSLogPosition? = nil, matching predicate: NSPredicate? = nil) throws
        -> AnySequence<OSLogEntry>
    {
        let start: Date = position?.date ?? .distantPast
        let found: [OSLogEntry] = Self.entries.withLock { Array($0) }.filter {
            $0.date >= start && predicate?.evaluate(with: $0) != false
        }
        return AnySequence(found)
    }

    static func keep(_ entry: OSLogEntryLog) {
        entries.withLock { kept in
            kept.append(entry)
            if kept.count > capacity { kept.removeFirst() }
        }
    }
}

extension NSPredicate {
    /// Compares stored properties with text, as in `subsystem == 'a' AND category == "b"`.
    ///
    /// Foundation on Linux reads no formats, and any other than these stops the program, as a bad one does on iOS.
    public convenience init(format: String) {
        let tests: [(key: String, value: String)] = format.components(separatedBy: " AND ").map { clause in
            guard let match = clause.wholeMatch(of: #/\s*(\w+)\s*==?\s*(['"])([^'"]*)\2\s*/#) else {
                fatalError("NSPredicate reads only key == 'text', joined by AND, and not: \(format)")
            }
            return (String(match.1), String(match.3))
        }
        self.init { object, _ in
            let mirrors = sequence(first: Mirror(reflecting: object ?? ()), next: \.superclassMirror)
            let properties: [Mirror.Child] = mirrors.flatMap(\.children)
            return tests.allSatisfy { test in
                properties.contains { $0.label == test.key && $0.value as? String == test.value }
            }
        }
    }
}
