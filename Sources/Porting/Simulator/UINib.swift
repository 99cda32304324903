/// An Interface Builder file. None can be made here: the type is there for code that uses one only if it is given one.
public final class UINib: NSObject {
    private override init() {}

    /// Is never reached.
    public func instantiate(withOwner ownerOrNil: Any?, options optionsOrNil: [String: Any]? = nil) -> [Any] { [] }
}

extension UITableView {
    /// Removes the registration, since the nib can only be nil.
    @_disfavoredOverload public func register(_ nib: UINib?, forCellReuseIdentifier identifier: String) {
        register(AnyClass?.none, forCellReuseIdentifier: identifier)
    }

    /// Removes the registration, since the nib can only be nil.
    @_disfavoredOverload public func register(_ nib: UINib?, forHeaderFooterViewReuseIdentifier identifier: String) {
        register(AnyClass?.none, forHeaderFooterViewReuseIdentifier: identifier)
    }
}

extension UICollectionView {
    /// Removes the registration, since the nib can only be nil.
    @_disfavoredOverload public func register(_ nib: UINib?, forCellWithReuseIdentifier identifier: String) {
        register(AnyClass?.none, forCellWithReuseIdentifier: identifier)
    }

    /// Removes the registration, since the nib can only be nil.
    @_disfavoredOverload public func register(
        _ nib: UINib?, forSupplementaryViewOfKind kind: String, withReuseIdentifier identifier: String
    ) {
        register(AnyClass?.none, forSupplementaryViewOfKind: kind, withReuseIdentifier: identifier)
    }
}

extension UICollectionViewLayout {
    /// Removes the registration, since the nib can only be nil.
    @_disfavoredOverload public func register(_ nib: UINib?, forDecorationViewOfKind kind: String) {
        register(AnyClass?.none, forDecorationViewOfKind: kind)
    }
}
