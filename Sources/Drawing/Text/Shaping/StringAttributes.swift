// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// Foundation's own type here, so no cast is needed.
public typealias CFAttributedString = NSAttributedString

/// A stretch of UTF-16 code units, or of glyphs. Where one is asked for, a length of zero means "to the end".
public struct CFRange: Hashable, Sendable {
    /// The first index.
    public var location: CFIndex
    /// The number of indices.
    public var length: CFIndex

    /// Makes a range.
    public init(location: CFIndex = 0, length: CFIndex = 0) {
        self.location = location
        self.length = length
    }

    init(_ range: Range<Int>) { self.init(location: range.lowerBound, length: range.count) }

    /// The indices that this stands for among `count`.
    func resolved(in count: Int) -> Range<Int> {
        let start: Int = min(max(location, 0), count)
        return start..<(length > 0 ? start + min(length, count - start) : count)
    }
}

/// Makes a range.
public func CFRangeMake(_ location: CFIndex, _ length: CFIndex) -> CFRange {
    CFRange(location: location, length: length)
}

/// Makes a string with the same attributes throughout. Their keys are strings or `NSAttributedString.Key`s.
/// `allocator` has no effect here.
public func CFAttributedStringCreate(_ allocator: AnyObject?, _ string: CFString, _ attributes: CFDictionary?)
    -> CFAttributedString!
{
    var keyed: [NSAttributedString.Key: Any] = [:]
    for (key, value) in attributes ?? [:] {
        if let key = key.base as? NSAttributedString.Key ?? (key.base as? String).map({ NSAttributedString.Key($0) }) {
            keyed[key] = value
        }
    }
    return StyledText(string, attributes: keyed).makeAttributedString()
}

/// A `CTFont`; Helvetica 12 by default.
public let kCTFontAttributeName: CFString = "NSFont"
/// A `CGColor`; black by default.
public let kCTForegroundColorAttributeName: CFString = "CTForegroundColor"
/// True to draw in the context's fill colour.
public let kCTForegroundColorFromContextAttributeName: CFString = "CTForegroundColorFromContext"
/// A `CGColor` to paint behind the text.
public let kCTBackgroundColorAttributeName: CFString = "CTBackgroundColor"
/// Points to add after each character. Zero turns kerning off.
public let kCTKernAttributeName: CFString = "NSKern"
/// Points to add after each character.
public let kCTTrackingAttributeName: CFString = "CTTracking"
/// Zero for only the ligatures that a script needs, 1 for the usual ones, 2 for all.
public let kCTLigatureAttributeName: CFString = "NSLigature"
/// A `CTParagraphStyle`.
public let kCTParagraphStyleAttributeName: CFString = "NSParagraphStyle"
/// The outline's width as a percentage of the font size. A positive one replaces the fill, a negative one adds to it.
public let kCTStrokeWidthAttributeName: CFString = "NSStrokeWidth"
/// The outline's `CGColor`; the text's by default.
public let kCTStrokeColorAttributeName: CFString = "CTStrokeColor"
/// The raw value of a `CTUnderlineStyle`.
public let kCTUnderlineStyleAttributeName: CFString = "NSUnderline"
/// The underline's `CGColor`; the text's by default.
public let kCTUnderlineColorAttributeName: CFString = "CTUnderlineColor"
/// Points by which to raise the text.
public let kCTBaselineOffsetAttributeName: CFString = "CTBaselineOffset"
/// A language tag such as "ja", which chooses among fallback fonts and glyph forms.
public let kCTLanguageAttributeName: CFString = "NSLanguage"

/// The kinds of underline.
public struct CTUnderlineStyle: OptionSet, Sendable {
    /// The number to put in an attribute.
    public let rawValue: Int32

    /// Wraps an attribute's number.
    public init(rawValue: Int32) { self.rawValue = rawValue }

    /// One line.
    public static let single: CTUnderlineStyle = CTUnderlineStyle(rawValue: 1)
    /// One line, twice as thick.
    public static let thick: CTUnderlineStyle = CTUnderlineStyle(rawValue: 2)
    /// Two lines.
    public static let double: CTUnderlineStyle = CTUnderlineStyle(rawValue: 9)
}

extension NSAttributedString.Key {
    /// See `kCTFontAttributeName`.
    public static let font: NSAttributedString.Key = NSAttributedString.Key(kCTFontAttributeName)
    /// A `CGColor` for the text.
    public static let foregroundColor: NSAttributedString.Key = NSAttributedString.Key("NSColor")
    /// A `CGColor` to paint behind the text.
    public static let backgroundColor: NSAttributedString.Key = NSAttributedString.Key("NSBackgroundColor")
    /// See `kCTKernAttributeName`.
    public static let kern: NSAttributedString.Key = NSAttributedString.Key(kCTKernAttributeName)
    /// See `kCTTrackingAttributeName`.
    public static let tracking: NSAttributedString.Key = NSAttributedString.Key(kCTTrackingAttributeName)
    /// See `kCTLigatureAttributeName`.
    public static let ligature: NSAttributedString.Key = NSAttributedString.Key(kCTLigatureAttributeName)
    /// See `kCTParagraphStyleAttributeName`.
    public static let paragraphStyle: NSAttributedString.Key = NSAttributedString.Key(kCTParagraphStyleAttributeName)
    /// See `kCTStrokeWidthAttributeName`.
    public static let strokeWidth: NSAttributedString.Key = NSAttributedString.Key(kCTStrokeWidthAttributeName)
    /// A `CGColor` for the outline.
    public static let strokeColor: NSAttributedString.Key = NSAttributedString.Key("NSStrokeColor")
    /// See `kCTUnderlineStyleAttributeName`.
    public static let underlineStyle: NSAttributedString.Key = NSAttributedString.Key(kCTUnderlineStyleAttributeName)
    /// A `CGColor` for the underline.
    public static let underlineColor: NSAttributedString.Key = NSAttributedString.Key("NSUnderlineColor")
    /// Not zero to draw a line through the text.
    public static let strikethroughStyle: NSAttributedString.Key = NSAttributedString.Key("NSStrikethrough")
    /// Points by which to raise the text.
    public static let baselineOffset: NSAttributedString.Key = NSAttributedString.Key("NSBaselineOffset")
}
