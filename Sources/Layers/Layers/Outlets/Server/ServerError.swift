/// Why a render server cannot be used, or gave no frame.
public struct ServerError: Error, Equatable, Sendable, CustomStringConvertible {
    /// A sentence for the user.
    public let description: String
    /// Whether connecting again might help.
    let mayPass: Bool

    package init(_ description: String) { self.init(description, mayPass: false) }

    init(_ description: String, mayPass: Bool) {
        self.description = description
        self.mayPass = mayPass
    }

    static func absent(_ path: String, because reason: any Error) -> ServerError {
        ServerError(
            "there is no render server at \(path) (\(reason)); start one with 'acetate server --socket PATH'",
            mayPass: true)
    }
}
