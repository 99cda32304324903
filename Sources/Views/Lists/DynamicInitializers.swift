// Each function is another name for the initialiser after it. CALayer+DynamicInitializer.swift says why and how.

extension UITableViewCell {
    /// Calls this class's `init(style:reuseIdentifier:)`.
    @_silgen_name("acetate_makeCell") static func makeCellOfThisClass(_ identifier: consuming String) -> UITableViewCell
    @_silgen_name("acetate_makeCell") package convenience init(dispatching identifier: String) {
        self.init(style: .default, reuseIdentifier: identifier)
    }
}

extension UITableViewHeaderFooterView {
    /// Calls this class's `init(reuseIdentifier:)`.
    @_silgen_name("acetate_makeHeader") static func makeHeaderOfThisClass(_ identifier: consuming String)
        -> UITableViewHeaderFooterView
    @_silgen_name("acetate_makeHeader") package convenience init(dispatching identifier: String) {
        self.init(reuseIdentifier: identifier)
    }
}

extension UICollectionViewLayoutAttributes {
    /// Calls this class's `init(forCellWith:)`.
    @_silgen_name("acetate_makeAttributes") static func makeAttributesOfThisClass() -> UICollectionViewLayoutAttributes
    @_silgen_name("acetate_makeAttributes") package convenience init(dispatching: Void) {
        self.init(forCellWith: [0, 0])
    }
}

extension UICollectionViewLayoutInvalidationContext {
    /// Calls this class's `init()`.
    @_silgen_name("acetate_makeContext") static func makeContextOfThisClass()
        -> UICollectionViewLayoutInvalidationContext
    @_silgen_name("acetate_makeContext") package convenience init(dispatching: Void) { self.init() }
}

extension UICollectionView {
    /// Calls this class's `init(frame:collectionViewLayout:)`.
    @_silgen_name("acetate_makeCollection") static func makeCollectionOfThisClass(
        _ frame: CGRect, _ layout: __owned UICollectionViewLayout
    ) -> UICollectionView
    @_silgen_name("acetate_makeCollection") package convenience init(
        dispatching frame: CGRect, _ layout: __owned UICollectionViewLayout
    ) { self.init(frame: frame, collectionViewLayout: layout) }
}

extension MadeByClass where Self: UICollectionView {
    /// Calls the class's own `init(frame:collectionViewLayout:)`.
    @_silgen_name("acetate_collectionByClass") @_disfavoredOverload public init(
        frame: CGRect, collectionViewLayout layout: UICollectionViewLayout)
    @_silgen_name("acetate_collectionByClass") package static func makeByClass(
        _ frame: __owned CGRect, _ layout: __owned UICollectionViewLayout
    ) -> Self {
        unsafeDowncast(self.makeCollectionOfThisClass(frame, layout), to: Self.self)
    }
}
