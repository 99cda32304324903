/// Where lines sit between the margins. `natural` is the side that the paragraph's script starts on.
public enum NSTextAlignment: Int, Sendable {
    case left, center, right, justified, natural

    private static let coreTextByRawValue: [CTTextAlignment] = [.left, .center, .right, .justified, .natural]

    init(_ alignment: CTTextAlignment) {
        self = Self.coreTextByRawValue.firstIndex(of: alignment).flatMap(Self.init(rawValue:)) ?? .natural
    }

    package var coreText: CTTextAlignment { Self.coreTextByRawValue[rawValue] }
}

/// What happens to a line that is too long.
public enum NSLineBreakMode: Int, Sendable {
    case byWordWrapping, byCharWrapping, byClipping, byTruncatingHead, byTruncatingTail, byTruncatingMiddle

    init(_ mode: CTLineBreakMode) { self = Self(rawValue: Int(mode.rawValue)) ?? .byWordWrapping }

    package var coreText: CTLineBreakMode { CTLineBreakMode(rawValue: UInt8(rawValue)) ?? .byWordWrapping }
}

/// Alignment, wrapping and spacing, for the `paragraphStyle` attribute.
public class NSParagraphStyle: NSObject, NSCopying, NSMutableCopying {
    fileprivate var values: ParagraphStyle = ParagraphStyle()

    /// Natural alignment, and wrapping by word.
    public class var `default`: NSParagraphStyle { NSParagraphStyle() }

    /// Where lines sit between the margins.
    public var alignment: NSTextAlignment { NSTextAlignment(values.alignment) }
    /// What happens to a line that is too long.
    public var lineBreakMode: NSLineBreakMode { NSLineBreakMode(values.lineBreakMode) }
    /// The extra space between lines.
    public var lineSpacing: CGFloat { CGFloat(values.lengths[.lineSpacingAdjustment] ?? 0) }
    /// The extra space after a paragraph.
    public var paragraphSpacing: CGFloat { CGFloat(values.lengths[.paragraphSpacing] ?? 0) }
    /// The indent of a paragraph's first line.
    public var firstLineHeadIndent: CGFloat { CGFloat(values.lengths[.firstLineHeadIndent] ?? 0) }
    /// The indent of the other lines.
    public var headIndent: CGFloat { CGFloat(values.lengths[.headIndent] ?? 0) }
    /// The least height of a line.
    public var minimumLineHeight: CGFloat { CGFloat(values.lengths[.minimumLineHeight] ?? 0) }
    /// The greatest height of a line; zero for no limit.
    public var maximumLineHeight: CGFloat { CGFloat(values.lengths[.maximumLineHeight] ?? 0) }
    /// Multiplies the height of a line, unless it is zero.
    public var lineHeightMultiple: CGFloat { CGFloat(values.lengths[.lineHeightMultiple] ?? 0) }

    /// A style with the same settings.
    public func copy(with zone: NSZone? = nil) -> Any { mutableCopy(with: zone) }

    /// An `NSMutableParagraphStyle` with the same settings.
    public func mutableCopy(with zone: NSZone? = nil) -> Any {
        let copy: NSMutableParagraphStyle = NSMutableParagraphStyle()
        copy.values = values
        return copy
    }
}

extension NSParagraphStyle: TextAttributeConvertible {
    package var textAttribute: Any { CTParagraphStyle(values) }
}

/// A paragraph style that can be changed.
public final class NSMutableParagraphStyle: NSParagraphStyle {
    /// Where lines sit between the margins.
    public override var alignment: NSTextAlignment {
        get { super.alignment }
        set { values.alignment = newValue.coreText }
    }

    /// What happens to a line that is too long.
    public override var lineBreakMode: NSLineBreakMode {
        get { super.lineBreakMode }
        set { values.lineBreakMode = newValue.coreText }
    }

    /// The extra space between lines.
    public override var lineSpacing: CGFloat {
        get { super.lineSpacing }
        set { set(.lineSpacingAdjustment, to: newValue) }
    }

    /// The extra space after a paragraph.
    public override var paragraphSpacing: CGFloat {
        get { super.paragraphSpacing }
        set { set(.paragraphSpacing, to: newValue) }
    }

    /// The indent of a paragraph's first line.
    public override var firstLineHeadIndent: CGFloat {
        get { super.firstLineHeadIndent }
        set { set(.firstLineHeadIndent, to: newValue) }
    }

    /// The indent of the other lines.
    public override var headIndent: CGFloat {
        get { super.headIndent }
        set { set(.headIndent, to: newValue) }
    }

    /// The least height of a line.
    public override var minimumLineHeight: CGFloat {
        get { super.minimumLineHeight }
        set { set(.minimumLineHeight, to: newValue) }
    }

    /// The greatest height of a line; zero for no limit.
    public override var maximumLineHeight: CGFloat {
        get { super.maximumLineHeight }
        set { set(.maximumLineHeight, to: newValue) }
    }

    /// Multiplies the height of a line, unless it is zero.
    public override var lineHeightMultiple: CGFloat {
        get { super.lineHeightMultiple }
        set { set(.lineHeightMultiple, to: newValue) }
    }

    private func set(_ length: CTParagraphStyleSpecifier, to value: CGFloat) {
        values.lengths[length] = value.isFinite ? value.native : nil
    }
}
