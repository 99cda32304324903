/// Why a connection cannot go on.
package enum ChannelError: Error, Equatable, CustomStringConvertible {
    /// The other side has gone.
    case closed
    /// The other side took too long.
    case stalled(String)
    case failed(String)

    /// From `errno`.
    static func system(_ action: String) -> ChannelError {
        .failed("cannot \(action): \(String(cString: strerror(errno)))")
    }

    package var description: String {
        switch self {
        case .closed: "the connection was closed"
        case .stalled(let reason), .failed(let reason): reason
        }
    }
}
