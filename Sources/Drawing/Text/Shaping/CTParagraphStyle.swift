// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// Where lines sit between the margins. `natural` is the side that the paragraph's script starts on.
public enum CTTextAlignment: UInt8, Sendable {
    case left, right, center, justified, natural
}

/// What happens to a line that is too long.
public enum CTLineBreakMode: UInt8, Sendable {
    case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingTail, byTruncatingMiddle
}

/// The direction of a paragraph. `natural` takes it from the first letter that has one.
public enum CTWritingDirection: Int8, Sendable {
    case natural = -1
    case leftToRight, rightToLeft
}

/// The things that a paragraph style can set. The first three below take their enumerations, the rest a `CGFloat`.
public enum CTParagraphStyleSpecifier: UInt32, Sendable {
    case alignment = 0
    case lineBreakMode = 6
    case baseWritingDirection = 13
    case firstLineHeadIndent = 1
    case headIndent = 2
    case tailIndent = 3
    case defaultTabInterval = 5
    case lineHeightMultiple = 7
    case maximumLineHeight = 8
    case minimumLineHeight = 9
    case paragraphSpacing = 11
    case paragraphSpacingBefore = 12
    case lineSpacingAdjustment = 16
}

/// One setting of a paragraph style.
public struct CTParagraphStyleSetting {
    /// What is set.
    public var spec: CTParagraphStyleSpecifier
    /// The size of the value in bytes.
    public var valueSize: Int
    /// The value.
    public var value: UnsafeRawPointer

    /// Makes a setting, whose value must still be there when the style is made.
    public init(spec: CTParagraphStyleSpecifier, valueSize: Int, value: UnsafeRawPointer) {
        self.spec = spec
        self.valueSize = valueSize
        self.value = value
    }
}

package struct ParagraphStyle: Equatable, Sendable {
    package var alignment: CTTextAlignment = .natural
    package var lineBreakMode: CTLineBreakMode = .byWordWrapping
    var direction: CTWritingDirection = .natural
    package var lengths: [CTParagraphStyleSpecifier: Double] = [:]

    package init() {}

    /// Zero unless it was set.
    subscript(length: CTParagraphStyleSpecifier) -> Double { lengths[length] ?? 0 }
}

/// Alignment, wrapping and spacing, for `kCTParagraphStyleAttributeName`.
public final class CTParagraphStyle: Sendable {
    let values: ParagraphStyle

    package init(_ values: ParagraphStyle) { self.values = values }
}

/// Makes a style. Settings whose values have the wrong size or make no sense are ignored.
public func CTParagraphStyleCreate(_ settings: UnsafePointer<CTParagraphStyleSetting>?, _ count: Int)
    -> CTParagraphStyle
{
    var style: ParagraphStyle = ParagraphStyle()
    for setting in UnsafeBufferPointer(start: settings, count: settings == nil ? 0 : max(count, 0)) {
        // Swift stores a case as its position among the cases, not as its raw value.
        func choice<Choice>(among cases: [Choice]) -> Choice? {
            setting.valueSize == 1 ? cases.dropFirst(Int(setting.value.load(as: UInt8.self))).first : nil
        }
        switch setting.spec {
        case .alignment: style.alignment = choice(among: (0...4).compactMap(CTTextAlignment.init)) ?? style.alignment
        case .lineBreakMode:
            style.lineBreakMode = choice(among: (0...5).compactMap(CTLineBreakMode.init)) ?? style.lineBreakMode
        case .baseWritingDirection:
            style.direction = choice(among: [.natural, .leftToRight, .rightToLeft]) ?? style.direction
        default:
            guard setting.valueSize == MemoryLayout<CGFloat>.size else { continue }
            let length: Double = setting.value.loadUnaligned(as: Double.self)
            if length.isFinite { style.lengths[setting.spec] = length }
        }
    }
    return CTParagraphStyle(style)
}
