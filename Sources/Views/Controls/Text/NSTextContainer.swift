/// The area in which lines are laid out. A text view's own follows the view's width.
open class NSTextContainer: NSObject {
    final var didChange: (() -> Void)?

    /// The room for a layout manager's lines. Zero is no limit.
    open var size: CGSize = .zero
    /// The space at each end of a line.
    open var lineFragmentPadding: CGFloat = 5 { didSet { didChange?() } }
    /// The most lines, of which the last is truncated; zero for no limit.
    open var maximumNumberOfLines: Int = 0 { didSet { didChange?() } }
    /// How a layout manager truncates the last line. A text view ignores it.
    open var lineBreakMode: NSLineBreakMode = .byWordWrapping

    /// A container with the usual padding.
    public override init() {}

    /// A container of a size.
    public init(size: CGSize) { self.size = size }
}
