import Foundation

/// Why an image could not be loaded or encoded.
public struct ImageError: LocalizedError, CustomStringConvertible, Hashable, Sendable {
    /// The causes that a program might treat differently.
    public enum Kind: Hashable, Sendable {
        /// The file is missing or cannot be opened.
        case unreadable
        /// The content is in no format that Acetate knows.
        case unknownFormat
        /// The content is truncated or breaks its format's rules.
        case damaged
        /// The content or the request is valid, but Acetate cannot handle it.
        case unsupported
        /// The image is over a limit, or there is no memory for it.
        case tooLarge
        /// The format needs a library that is not installed.
        case missingLibrary
        /// The server could not be reached, or the transfer broke off.
        case network
        /// The server answered with this status instead of an image.
        case httpStatus(Int)
    }

    /// What sort of failure this is.
    public let kind: Kind
    /// The cause, in words.
    public let reason: String
    /// The path or address of the image, if it has one.
    public private(set) var source: String?

    package init(_ kind: Kind, _ reason: String, source: String? = nil) {
        self.kind = kind
        self.reason = reason
        self.source = source
    }

    /// The source and the reason, on one line.
    public var description: String { "\(source ?? "image data"): \(reason)".asOneLine }
    /// The same as `description`.
    public var errorDescription: String? { description }

    package static let truncated: ImageError = ImageError(.damaged, "the file is truncated")
    package static let outOfMemory: ImageError = ImageError(.tooLarge, "there is not enough memory for the image")

    /// Runs `body`, and names `source` in any image error that names none.
    package static func naming<Result>(_ source: String?, _ body: () throws -> Result) throws -> Result {
        do {
            return try body()
        } catch var error as ImageError {
            error.source = error.source ?? source
            throw error
        }
    }
}
