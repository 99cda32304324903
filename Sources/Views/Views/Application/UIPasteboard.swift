/// Holds what was copied. It is the program's own, and not the desktop's.
open class UIPasteboard: ObjCObject, @unchecked Sendable {
    /// The one that text fields use.
    public static let general: UIPasteboard = UIPasteboard()

    private let item: Locked<(any Sendable)?> = Locked(nil)

    /// What was copied, if that is text or an address.
    open var string: String? {
        get { item.withLock { $0 as? String ?? ($0 as? URL)?.absoluteString } }
        set { item.withLock { $0 = newValue } }
    }

    /// What was copied, if that is a picture.
    open var image: UIImage? {
        get { item.withLock { $0 as? UIImage } }
        set { item.withLock { $0 = newValue } }
    }

    /// What was copied, if that is an address.
    open var url: URL? {
        get { item.withLock { $0 as? URL } }
        set { item.withLock { $0 = newValue } }
    }

    /// Whether there is text to paste.
    open var hasStrings: Bool { string != nil }
}
