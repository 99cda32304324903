import Foundation

/// Which image to load, at what size, and how urgently.
public struct ImageRequest: Hashable, Sendable {
    /// Where an image's bytes come from.
    public enum Source: Hashable, Sendable {
        /// A `file`, `http` or `https` URL.
        case url(URL)
        case data(Data)
    }

    /// Waiting work starts in order of priority, and then in the order asked.
    public enum Priority: Int, CaseIterable, Comparable, Sendable {
        case veryLow, low, normal, high, veryHigh

        /// Whether `first` is less urgent.
        public static func < (first: Priority, second: Priority) -> Bool { first.rawValue < second.rawValue }
    }

    /// Where the bytes come from.
    public var source: Source
    /// The size to decode at, in pixels.
    public var scaling: ImageScaling
    /// How urgent the image is. Merged requests share the highest of their priorities.
    public var priority: Priority
    /// The image's index in a list, for eviction policies that care.
    public var position: Int?
    /// Further HTTP headers. Requests whose headers differ share nothing.
    public var headers: [String: String] = [:]
    /// Whether to prepare an animated file for playing. Otherwise only its first frame is decoded.
    public var loadsAnimation: Bool = true

    /// Asks for a file or an HTTP address.
    public init(url: URL, scaling: ImageScaling = .original, priority: Priority = .normal, position: Int? = nil) {
        source = .url(url.absoluteURL)
        self.scaling = scaling
        self.priority = priority
        self.position = position
    }

    /// Asks for a file's contents that are in memory already.
    public init(data: Data, scaling: ImageScaling = .original, priority: Priority = .normal, position: Int? = nil) {
        source = .data(data)
        self.scaling = scaling
        self.priority = priority
        self.position = position
    }

    /// Whether both ask for the same picture, perhaps at different sizes.
    package func hasSameOriginal(as other: ImageRequest) -> Bool { source == other.source && headers == other.headers }
}
