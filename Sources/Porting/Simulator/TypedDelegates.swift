// UIKit narrows the type of `delegate` in these subclasses, which Swift cannot. A protocol's member of the same name is
// chosen wherever only the narrower type would compile.

extension MessageReceiver where Self: UITableView {
    /// The delegate, if it is a table's.
    @_disfavoredOverload @preconcurrency @MainActor public var delegate: (any UITableViewDelegate)? {
        (self as UIScrollView).delegate as? any UITableViewDelegate
    }
}

extension MessageReceiver where Self: UICollectionView {
    /// The delegate, if it is a collection's.
    @_disfavoredOverload @preconcurrency @MainActor public var delegate: (any UICollectionViewDelegate)? {
        (self as UIScrollView).delegate as? any UICollectionViewDelegate
    }
}

extension MessageReceiver where Self: UITextView {
    /// The delegate, if it is a text view's.
    @_disfavoredOverload @preconcurrency @MainActor public var delegate: (any UITextViewDelegate)? {
        (self as UIScrollView).delegate as? any UITextViewDelegate
    }
}
