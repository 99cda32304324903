/// How a string is laid out in a rectangle.
public struct NSStringDrawingOptions: OptionSet, Sendable {
    /// The options' bits.
    public let rawValue: Int

    /// Wraps the bits.
    public init(rawValue: Int) { self.rawValue = rawValue }

    /// Lines wrap, downwards from the top. Without it there is one line, whose baseline starts at the origin.
    public static let usesLineFragmentOrigin: NSStringDrawingOptions = NSStringDrawingOptions(rawValue: 1)
    /// Has no effect here: lines are always spaced by their font's leading.
    public static let usesFontLeading: NSStringDrawingOptions = NSStringDrawingOptions(rawValue: 2)
    /// The last line that fits ends in an ellipsis if there is more.
    public static let truncatesLastVisibleLine: NSStringDrawingOptions = NSStringDrawingOptions(rawValue: 32)
}

/// Receives the extent of the last string that was measured or drawn with it.
public final class NSStringDrawingContext: NSObject {
    /// The box around the lines.
    public fileprivate(set) var totalBounds: CGRect = .zero
}

extension NSAttributedString {
    /// The size of the text, without wrapping.
    public func size() -> CGSize { ShapedText(self).size }

    /// Draws the text in the current context, without wrapping, from its top left.
    public func draw(at point: CGPoint) { ShapedText(self).draw(at: point) }

    /// Draws the text in the current context, wrapped and clipped to `rect`.
    public func draw(in rect: CGRect) { ShapedText(self).draw(in: rect) }

    /// Draws the lines that `boundingRect(with:options:context:)` measures.
    public func draw(with rect: CGRect, options: NSStringDrawingOptions = [], context: NSStringDrawingContext?) {
        ShapedText(self).draw(with: rect, options: options, context: context)
    }

    /// The box around the lines that fit within `size`, in which zero means no limit.
    public func boundingRect(with size: CGSize, options: NSStringDrawingOptions = [], context: NSStringDrawingContext?)
        -> CGRect
    {
        ShapedText(self).layOut(within: size, options: options, context: context).box
    }
}

/// A string that can be measured and drawn, as `NSAttributedString` can.
public protocol DrawableString {
    /// The characters.
    var description: String { get }
}

extension String: DrawableString {}
extension NSString: DrawableString {}

extension DrawableString {
    /// The size of the text, without wrapping.
    public func size(withAttributes attrs: [NSAttributedString.Key: Any]? = nil) -> CGSize { shaped(attrs).size }

    /// Draws the text in the current context, without wrapping, from its top left.
    public func draw(at point: CGPoint, withAttributes attrs: [NSAttributedString.Key: Any]? = nil) {
        shaped(attrs).draw(at: point)
    }

    /// Draws the text in the current context, wrapped and clipped to `rect`.
    public func draw(in rect: CGRect, withAttributes attrs: [NSAttributedString.Key: Any]? = nil) {
        shaped(attrs).draw(in: rect)
    }

    /// Draws the lines that `boundingRect(with:options:attributes:context:)` measures.
    public func draw(
        with rect: CGRect, options: NSStringDrawingOptions = [], attributes: [NSAttributedString.Key: Any]? = nil,
        context: NSStringDrawingContext?
    ) {
        shaped(attributes).draw(with: rect, options: options, context: context)
    }

    /// The box around the lines that fit within `size`, in which zero means no limit.
    public func boundingRect(
        with size: CGSize, options: NSStringDrawingOptions = [], attributes: [NSAttributedString.Key: Any]? = nil,
        context: NSStringDrawingContext?
    ) -> CGRect {
        shaped(attributes).layOut(within: size, options: options, context: context).box
    }

    private func shaped(_ attributes: [NSAttributedString.Key: Any]?) -> ShapedText {
        ShapedText(StyledText(description, attributes: attributes))
    }
}

extension ShapedText {
    fileprivate var size: CGSize { layOut(within: .zero, options: .usesLineFragmentOrigin, context: nil).box.size }

    fileprivate func draw(at point: CGPoint) {
        let size: Point = TextBlock(self, within: Point(repeating: .infinity)).size
        TextBlock(self, within: size).draw(at: point)
    }

    fileprivate func draw(in rect: CGRect) {
        var options: TextBlock.Options = TextBlock.Options()
        options.keepsPartialLine = true
        UIGraphicsGetCurrentContext()?.preservingState { context in
            context.clip(to: rect)
            TextBlock(self, within: Point(rect.width, rect.height), options: options).draw(at: rect.origin)
        }
    }

    fileprivate func draw(with rect: CGRect, options: NSStringDrawingOptions, context: NSStringDrawingContext?) {
        let (block, box): (TextBlock, CGRect) = layOut(within: rect.size, options: options, context: context)
        block.draw(at: CGPoint(x: rect.minX, y: rect.minY + box.minY))
    }

    fileprivate func layOut(within size: CGSize, options: NSStringDrawingOptions, context: NSStringDrawingContext?) -> (
        block: TextBlock, box: CGRect
    ) {
        let wraps: Bool = options.contains(.usesLineFragmentOrigin)
        var settings: TextBlock.Options = TextBlock.Options()
        if options.contains(.truncatesLastVisibleLine) { settings.truncation = .end }
        if !wraps {
            settings.wraps = false
            settings.lineLimit = 1
        }
        let limit: Point = Point(
            size.width > 0 ? size.width : .infinity, size.height > 0 && wraps ? size.height : .infinity)
        let block: TextBlock = TextBlock(self, within: limit, options: settings)
        let top: Double = wraps ? 0 : -(block.lines.first?.origin.y ?? 0)
        let box: CGRect = CGRect(x: 0, y: top, width: block.size.x, height: block.size.y)
        context?.totalBounds = box
        return (block, box)
    }
}

extension TextBlock {
    /// Draws in the current context, where y points down.
    func draw(at topLeft: CGPoint, snapsToPixels: Bool = false) {
        UIGraphicsGetCurrentContext()?.preservingState { context in
            let matrix: CGAffineTransform = exchange(&context.textMatrix, with: .identity)
            defer { context.textMatrix = matrix }
            context.translateBy(x: topLeft.x, y: topLeft.y)
            context.scaleBy(x: 1, y: -1)
            draw(in: context, topLeft: .zero, snapsToPixels: snapsToPixels)
        }
    }
}
