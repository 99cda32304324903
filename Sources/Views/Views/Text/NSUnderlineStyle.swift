/// A kind of line under text. The attribute takes its raw value.
public struct NSUnderlineStyle: OptionSet, Hashable, Sendable {
    /// One bit for each.
    public let rawValue: Int

    /// Wraps the bits.
    public init(rawValue: Int) { self.rawValue = rawValue }

    /// One thin line.
    public static let single: NSUnderlineStyle = NSUnderlineStyle(rawValue: 1)
    /// One thick line.
    public static let thick: NSUnderlineStyle = NSUnderlineStyle(rawValue: 2)
    /// Two thin lines.
    public static let double: NSUnderlineStyle = NSUnderlineStyle(rawValue: 9)
    /// Has no effect here.
    public static let patternDot: NSUnderlineStyle = NSUnderlineStyle(rawValue: 256)
    /// Has no effect here.
    public static let patternDash: NSUnderlineStyle = NSUnderlineStyle(rawValue: 512)
    /// Has no effect here.
    public static let byWord: NSUnderlineStyle = NSUnderlineStyle(rawValue: 32768)
}

extension NSAttributedString.Key {
    /// A URL or a string that the text leads to. It has no effect here on drawing or on taps.
    public static let link: NSAttributedString.Key = NSAttributedString.Key("NSLink")
}
