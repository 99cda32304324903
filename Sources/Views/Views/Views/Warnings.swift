/// Reports misuse for which UIKit would log or stop the program.
package enum Warnings {
    private final class List: Sendable {
        let messages: Locked<[String]> = Locked([])
    }

    @TaskLocal private static var collected: List?

    package static func write(_ message: String) {
        guard let collected else { return warn(message) }
        collected.messages.withLock { $0.append(message) }
    }

    /// Gives the warnings of `body` to the caller, in place of standard error.
    package static func collect(during body: () throws -> Void) rethrows -> [String] {
        let list: List = List()
        try $collected.withValue(list, operation: body)
        return list.messages.withLock { $0 }
    }
}
