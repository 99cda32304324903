/// A controller whose view holds a collection, of which it is the data source and the delegate.
///
/// It declares every method of those protocols, with the usual default, so that a subclass can override any.
open class UICollectionViewController: UIViewController, UICollectionViewDataSource, UICollectionViewDelegate {
    private var shown: UICollectionView?

    /// The layout that the controller was made with.
    open private(set) var collectionViewLayout: UICollectionViewLayout = UICollectionViewFlowLayout()
    /// Whether the selection is cleared each time the collection appears.
    open var clearsSelectionOnViewWillAppear: Bool = true
    /// Whether a long press drags the items that can move.
    open var installsStandardGestureForInteractiveMovement: Bool = true

    /// A controller for a collection in a layout.
    public init(collectionViewLayout layout: UICollectionViewLayout) {
        collectionViewLayout = layout
        super.init(nibName: nil, bundle: nil)
    }

    /// A controller for a collection in a flow layout.
    public override init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
        super.init(nibName: nil, bundle: nil)
    }

    /// Always fails, since controllers are not read from archives.
    public required init?(coder: NSCoder) { nil }

    /// Fills the controller's view.
    open var collectionView: UICollectionView! {
        get {
            loadViewIfNeeded()
            return shown
        }
        set {
            view.replace(exchange(&shown, with: newValue), with: newValue, at: 0)
            newValue?.dataSource = self
            newValue?.delegate = self
            let press: UILongPressGestureRecognizer = UILongPressGestureRecognizer { [weak self] in self?.drag(with: $0)
            }
            press.cancelsTouchesInView = false
            newValue?.addGestureRecognizer(press)
        }
    }

    /// Makes the collection.
    open override func loadView() {
        super.loadView()
        collectionView = UICollectionView(frame: view.bounds, collectionViewLayout: collectionViewLayout)
    }

    /// Clears the selection.
    open override func viewWillAppear(_ animated: Bool) {
        if clearsSelectionOnViewWillAppear { shown?.selectItem(at: nil, animated: animated, scrollPosition: []) }
    }

    /// How many sections there are.
    open func numberOfSections(in collectionView: UICollectionView) -> Int { 1 }
    /// How many items a section has.
    open func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int { 0 }
    /// A dequeued cell that shows an item.
    open func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath)
        -> UICollectionViewCell
    { UICollectionViewCell(frame: .zero) }
    /// A dequeued header or footer.
    open func collectionView(
        _ collectionView: UICollectionView, viewForSupplementaryElementOfKind kind: String, at indexPath: IndexPath
    ) -> UICollectionReusableView { UICollectionReusableView(frame: .zero) }
    /// Whether an item can be dragged to another place.
    open func collectionView(_ collectionView: UICollectionView, canMoveItemAt indexPath: IndexPath) -> Bool {
        implementing("collectionView(_:moveItemAt:to:)") != nil
    }
    /// The user has dragged an item to another place.
    open func collectionView(
        _ collectionView: UICollectionView, moveItemAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath
    ) {}

    /// False ignores a touch on an item.
    open func collectionView(_ collectionView: UICollectionView, shouldHighlightItemAt indexPath: IndexPath) -> Bool {
        true
    }
    /// A finger is on an item.
    open func collectionView(_ collectionView: UICollectionView, didHighlightItemAt indexPath: IndexPath) {}
    /// It has gone.
    open func collectionView(_ collectionView: UICollectionView, didUnhighlightItemAt indexPath: IndexPath) {}
    /// False ignores a tap.
    open func collectionView(_ collectionView: UICollectionView, shouldSelectItemAt indexPath: IndexPath) -> Bool {
        true
    }
    /// False ignores a tap on a selected item, where several can be selected.
    open func collectionView(_ collectionView: UICollectionView, shouldDeselectItemAt indexPath: IndexPath) -> Bool {
        true
    }
    /// A tap has selected an item.
    open func collectionView(_ collectionView: UICollectionView, didSelectItemAt indexPath: IndexPath) {}
    /// A tap has deselected an item.
    open func collectionView(_ collectionView: UICollectionView, didDeselectItemAt indexPath: IndexPath) {}
    /// False keeps a tap from being the primary action.
    open func collectionView(_ collectionView: UICollectionView, canPerformPrimaryActionForItemAt indexPath: IndexPath)
        -> Bool
    { true }
    /// Follows a tap, whether or not it selected, unless the list is editing or selects several.
    open func collectionView(_ collectionView: UICollectionView, performPrimaryActionForItemAt indexPath: IndexPath) {}
    /// A cell is about to be shown.
    open func collectionView(
        _ collectionView: UICollectionView, willDisplay cell: UICollectionViewCell, forItemAt indexPath: IndexPath
    ) {}
    /// A cell has left the view.
    open func collectionView(
        _ collectionView: UICollectionView, didEndDisplaying cell: UICollectionViewCell, forItemAt indexPath: IndexPath
    ) {}
    /// A header or a footer is about to be shown.
    open func collectionView(
        _ collectionView: UICollectionView, willDisplaySupplementaryView view: UICollectionReusableView,
        forElementKind elementKind: String, at indexPath: IndexPath
    ) {}
    /// It has left the view.
    open func collectionView(
        _ collectionView: UICollectionView, didEndDisplayingSupplementaryView view: UICollectionReusableView,
        forElementOfKind elementKind: String, at indexPath: IndexPath
    ) {}
    /// The offset to have after an update or a change of layout.
    open func collectionView(
        _ collectionView: UICollectionView, targetContentOffsetForProposedContentOffset proposedContentOffset: CGPoint
    ) -> CGPoint { proposedContentOffset }
    /// Where an item that is being dragged may go.
    open func collectionView(
        _ collectionView: UICollectionView,
        targetIndexPathForMoveOfItemFromOriginalIndexPath originalIndexPath: IndexPath,
        atCurrentIndexPath currentIndexPath: IndexPath, toProposedIndexPath proposedIndexPath: IndexPath
    ) -> IndexPath {
        self.collectionView(
            collectionView, targetIndexPathForMoveFromItemAt: originalIndexPath, toProposedIndexPath: proposedIndexPath)
    }
    /// The older form, which the newer asks by default.
    open func collectionView(
        _ collectionView: UICollectionView, targetIndexPathForMoveFromItemAt currentIndexPath: IndexPath,
        toProposedIndexPath proposedIndexPath: IndexPath
    ) -> IndexPath { proposedIndexPath }
    /// False keeps a list cell from being swiped, and from showing its accessories for editing.
    open func collectionView(_ collectionView: UICollectionView, canEditItemAt indexPath: IndexPath) -> Bool { true }

    /// The content offset has changed, for any reason.
    open func scrollViewDidScroll(_ scrollView: UIScrollView) {}
    /// A drag is about to move the content.
    open func scrollViewWillBeginDragging(_ scrollView: UIScrollView) {}
    /// The finger has lifted, at `velocity` points a millisecond. Change the target to choose where the content stops.
    open func scrollViewWillEndDragging(
        _ scrollView: UIScrollView, withVelocity velocity: CGPoint, targetContentOffset: UnsafeMutablePointer<CGPoint>
    ) {}
    /// The drag is over, and the content goes on moving if `decelerate` is true.
    open func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool) {}
    /// The content is about to move by itself.
    open func scrollViewWillBeginDecelerating(_ scrollView: UIScrollView) {}
    /// It has come to rest. This is not called if a finger catches it first.
    open func scrollViewDidEndDecelerating(_ scrollView: UIScrollView) {}
    /// An animated change of the offset has reached its end.
    open func scrollViewDidEndScrollingAnimation(_ scrollView: UIScrollView) {}
    /// The subview that zooming scales.
    open func viewForZooming(in scrollView: UIScrollView) -> UIView? { nil }
    /// A pinch or an animation is about to zoom.
    open func scrollViewWillBeginZooming(_ scrollView: UIScrollView, with view: UIView?) {}
    /// The scale has changed, for any reason.
    open func scrollViewDidZoom(_ scrollView: UIScrollView) {}
    /// The pinch or the animation is over.
    open func scrollViewDidEndZooming(_ scrollView: UIScrollView, with view: UIView?, atScale scale: CGFloat) {}
    /// False ignores a tap on the navigation bar's title, which stands in for the status bar.
    open func scrollViewShouldScrollToTop(_ scrollView: UIScrollView) -> Bool { true }
    /// That tap has brought the content to its top.
    open func scrollViewDidScrollToTop(_ scrollView: UIScrollView) {}
    /// The insets, or the part of the safe area that is added to them, have changed.
    open func scrollViewDidChangeAdjustedContentInset(_ scrollView: UIScrollView) {}

    private func drag(with press: UILongPressGestureRecognizer) {
        guard installsStandardGestureForInteractiveMovement, let shown else { return }
        let point: CGPoint = press.location(in: shown)
        switch press.state {
        case .began: _ = shown.indexPathForItem(at: point).map(shown.beginInteractiveMovementForItem)
        case .changed: shown.updateInteractiveMovementTargetPosition(point)
        case .ended: shown.endInteractiveMovement()
        default: shown.cancelInteractiveMovement()
        }
    }
}
