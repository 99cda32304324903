extension NSTextCheckingResult.CheckingType {
    /// The same as `link`, which Foundation on Linux calls deprecated.
    fileprivate static var webLink: Self { Self(rawValue: 1 << 6) }
    /// The same for `phoneNumber`.
    fileprivate static var telephone: Self { Self(rawValue: 1 << 11) }
}

/// Names a part of a postal address.
public struct NSTextCheckingKey: RawRepresentable, Hashable, Sendable {
    /// The name.
    public let rawValue: String

    /// Wraps a name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// The addressee.
    public static let name: NSTextCheckingKey = NSTextCheckingKey(rawValue: "Name")
    /// The company.
    public static let organization: NSTextCheckingKey = NSTextCheckingKey(rawValue: "Organization")
    /// The street and number.
    public static let street: NSTextCheckingKey = NSTextCheckingKey(rawValue: "Street")
    /// The town.
    public static let city: NSTextCheckingKey = NSTextCheckingKey(rawValue: "City")
    /// The region.
    public static let state: NSTextCheckingKey = NSTextCheckingKey(rawValue: "State")
    /// The postcode.
    public static let zip: NSTextCheckingKey = NSTextCheckingKey(rawValue: "Zip")
    /// The country.
    public static let country: NSTextCheckingKey = NSTextCheckingKey(rawValue: "Country")
}

extension NSTextCheckingResult {
    /// The address of a link.
    public var url: URL? {
        guard let text = (self as? DetectedData)?.text, resultType == .webLink else { return nil }
        return URL(string: text.contains("://") ? text : (text.contains("@") ? "mailto:" : "http://") + text)
    }

    /// A telephone number, as it was written.
    public var phoneNumber: String? { resultType == .telephone ? (self as? DetectedData)?.text : nil }
    /// Always nil.
    public var date: Date? { nil }
    /// Always nil.
    public var addressComponents: [NSTextCheckingKey: String]? { nil }
}

private final class DetectedData: NSTextCheckingResult {
    let text: String
    private let type: CheckingType
    private let place: NSRange

    init(_ type: CheckingType, text: String, at place: NSRange) {
        self.type = type
        self.text = text
        self.place = place
        super.init()
    }

    required init?(coder: NSCoder) { nil }

    override var resultType: CheckingType { type }
    override var range: NSRange { place }
    override var numberOfRanges: Int { 1 }
    override func range(at index: Int) -> NSRange { place }
}

/// Finds links and telephone numbers by their shapes. It finds no dates or postal addresses.
open class NSDataDetector: NSObject {
    private static let link: String = #"(?:\b[a-z][a-z0-9+]*://|\bwww\.|\b[\w.+-]+@(?=[\w-]+\.))[^\s<>]*[\w/]"#
    private static let phoneNumber: String = #"(?<![\w/])(?:\+|\()?\d(?:[ ().-]{0,2}\d){6,14}\b"#

    /// The bits of the kinds that it looks for.
    public let checkingTypes: UInt64
    private let expression: NSRegularExpression

    /// A detector for the kinds with these bits.
    public init(types checkingTypes: UInt64) throws {
        self.checkingTypes = checkingTypes
        expression = try NSRegularExpression(pattern: "(\(Self.link))|\(Self.phoneNumber)", options: .caseInsensitive)
    }

    /// What is found in a range, in order.
    open func matches(in string: String, options: NSRegularExpression.MatchingOptions = [], range: NSRange)
        -> [NSTextCheckingResult]
    {
        expression.matches(in: string, options: options, range: range).compactMap { match in
            let type: NSTextCheckingResult.CheckingType =
                match.range(at: 1).location == NSNotFound ? .telephone : .webLink
            guard checkingTypes & type.rawValue != 0, let place = Range(match.range, in: string) else { return nil }
            return DetectedData(type, text: String(string[place]), at: match.range)
        }
    }

    /// Calls `block` with each, until it sets its flag.
    open func enumerateMatches(
        in string: String, options: NSRegularExpression.MatchingOptions = [], range: NSRange,
        using block: (NSTextCheckingResult?, NSRegularExpression.MatchingFlags, UnsafeMutablePointer<ObjCBool>) -> Void
    ) {
        var stops: ObjCBool = false
        for match in matches(in: string, options: options, range: range) where !stops.boolValue {
            block(match, [], &stops)
        }
    }
}
