/// Gives a flow layout's measures for each item or section. Every method is optional.
public protocol UICollectionViewDelegateFlowLayout: UICollectionViewDelegate {
    /// The size of an item. It is asked of all of them whenever the layout is prepared.
    func collectionView(
        _ collectionView: UICollectionView, layout collectionViewLayout: UICollectionViewLayout,
        sizeForItemAt indexPath: IndexPath
    ) -> CGSize
    /// The margins around a section's items.
    func collectionView(
        _ collectionView: UICollectionView, layout collectionViewLayout: UICollectionViewLayout,
        insetForSectionAt section: Int
    ) -> UIEdgeInsets
    /// The space between a section's lines.
    func collectionView(
        _ collectionView: UICollectionView, layout collectionViewLayout: UICollectionViewLayout,
        minimumLineSpacingForSectionAt section: Int
    ) -> CGFloat
    /// The least space between the items of its lines.
    func collectionView(
        _ collectionView: UICollectionView, layout collectionViewLayout: UICollectionViewLayout,
        minimumInteritemSpacingForSectionAt section: Int
    ) -> CGFloat
    /// The size of its header.
    func collectionView(
        _ collectionView: UICollectionView, layout collectionViewLayout: UICollectionViewLayout,
        referenceSizeForHeaderInSection section: Int
    ) -> CGSize
    /// The size of its footer.
    func collectionView(
        _ collectionView: UICollectionView, layout collectionViewLayout: UICollectionViewLayout,
        referenceSizeForFooterInSection section: Int
    ) -> CGSize
}

extension UICollectionViewDelegateFlowLayout {
    /// The layout's own.
    public func collectionView(
        _ collectionView: UICollectionView, layout collectionViewLayout: UICollectionViewLayout,
        sizeForItemAt indexPath: IndexPath
    ) -> CGSize {
        sendOptional("collectionView(_:layout:sizeForItemAt:)", collectionView, collectionViewLayout, indexPath)
            ?? collectionViewLayout.flow.map { $0.probe.defaulting(to: $0.itemSize) } ?? .zero
    }
    /// The layout's own.
    public func collectionView(
        _ collectionView: UICollectionView, layout collectionViewLayout: UICollectionViewLayout,
        insetForSectionAt section: Int
    ) -> UIEdgeInsets {
        sendOptional("collectionView(_:layout:insetForSectionAt:)", collectionView, collectionViewLayout, section)
            ?? collectionViewLayout.flow?.sectionInset ?? .zero
    }
    /// The layout's own.
    public func collectionView(
        _ collectionView: UICollectionView, layout collectionViewLayout: UICollectionViewLayout,
        minimumLineSpacingForSectionAt section: Int
    ) -> CGFloat {
        sendOptional(
            "collectionView(_:layout:minimumLineSpacingForSectionAt:)", collectionView, collectionViewLayout, section)
            ?? collectionViewLayout.flow?.minimumLineSpacing ?? 0
    }
    /// The layout's own.
    public func collectionView(
        _ collectionView: UICollectionView, layout collectionViewLayout: UICollectionViewLayout,
        minimumInteritemSpacingForSectionAt section: Int
    ) -> CGFloat {
        sendOptional(
            "collectionView(_:layout:minimumInteritemSpacingForSectionAt:)", collectionView, collectionViewLayout,
            section) ?? collectionViewLayout.flow?.minimumInteritemSpacing ?? 0
    }
    /// The layout's own.
    public func collectionView(
        _ collectionView: UICollectionView, layout collectionViewLayout: UICollectionViewLayout,
        referenceSizeForHeaderInSection section: Int
    ) -> CGSize {
        sendOptional(
            "collectionView(_:layout:referenceSizeForHeaderInSection:)", collectionView, collectionViewLayout, section)
            ?? collectionViewLayout.flow?.headerReferenceSize ?? .zero
    }
    /// The layout's own.
    public func collectionView(
        _ collectionView: UICollectionView, layout collectionViewLayout: UICollectionViewLayout,
        referenceSizeForFooterInSection section: Int
    ) -> CGSize {
        sendOptional(
            "collectionView(_:layout:referenceSizeForFooterInSection:)", collectionView, collectionViewLayout, section)
            ?? collectionViewLayout.flow?.footerReferenceSize ?? .zero
    }
}

extension UICollectionViewLayout {
    fileprivate var flow: UICollectionViewFlowLayout? { self as? UICollectionViewFlowLayout }
}
