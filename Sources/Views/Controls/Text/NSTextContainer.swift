/// The area in which lines are laid out. A text view's own follows the view's width.
open class NSTextContainer: NSObject {
    final var didChange: (() -> Void)?

    /// The space at each end of a line.
    open var lineFragmentPadding: CGFloat = 5 { didSet { didChange?() } }
    /// The most lines, of which the last is truncated; zero for no limit.
    open var maximumNumberOfLines: Int = 0 { didSet { didChange?() } }
    /// Has no effect here: lines wrap by words.
    open var lineBreakMode: NSLineBreakMode = .byWordWrapping

    /// A container with the usual padding.
    public override init() {}
}
