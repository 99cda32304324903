/// Why OpenGL ES cannot be used, or has stopped working.
public struct GLError: Error, Equatable, CustomStringConvertible, LocalizedError {
    /// One sentence that names the cause.
    public let description: String

    package init(_ description: String) { self.description = description }

    /// The same as `description`.
    public var errorDescription: String? { description }
}
