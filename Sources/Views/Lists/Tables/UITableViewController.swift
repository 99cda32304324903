/// A controller whose view is a table, of which it is the data source and the delegate.
///
/// It declares every method of those protocols, with the usual default, so that a subclass can override any.
open class UITableViewController: UIViewController, UITableViewDataSource, UITableViewDelegate {
    private var style: UITableView.Style = .plain

    /// Whether the selection is cleared each time the table appears.
    open var clearsSelectionOnViewWillAppear: Bool = true

    /// A controller for a table in a style.
    public init(style: UITableView.Style) {
        self.style = style
        super.init(nibName: nil, bundle: nil)
    }

    /// A controller for a plain table.
    public override init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
        super.init(nibName: nil, bundle: nil)
    }

    /// Always fails, since controllers are not read from archives.
    public required init?(coder: NSCoder) { nil }

    /// The controller's view.
    open var tableView: UITableView! {
        get { view as? UITableView }
        set {
            view = newValue
            newValue?.dataSource = self
            newValue?.delegate = self
        }
    }

    /// The table's.
    open var refreshControl: UIRefreshControl? {
        get { tableView?.refreshControl }
        set { tableView?.refreshControl = newValue }
    }

    /// Makes the table.
    open override func loadView() {
        tableView = UITableView(frame: UIScreen.main.bounds, style: style)
        tableView.autoresizingMask = [.flexibleWidth, .flexibleHeight]
    }

    /// Clears the selection.
    open override func viewWillAppear(_ animated: Bool) {
        for path in tableView?.indexPathsForSelectedRows ?? [] where clearsSelectionOnViewWillAppear {
            tableView.deselectRow(at: path, animated: animated)
        }
    }

    /// Has the table edit too.
    open override func setEditing(_ editing: Bool, animated: Bool) {
        super.setEditing(editing, animated: animated)
        tableView?.setEditing(editing, animated: animated)
    }

    /// How many sections there are.
    open func numberOfSections(in tableView: UITableView) -> Int { 1 }
    /// How many rows a section has.
    open func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { 0 }
    /// A cell that shows a row, usually a dequeued one.
    open func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        UITableViewCell()
    }
    /// The text of a section's header.
    open func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? { nil }
    /// The text of a section's footer.
    open func tableView(_ tableView: UITableView, titleForFooterInSection section: Int) -> String? { nil }
    /// Whether a row has an editing control and swipe actions.
    open func tableView(_ tableView: UITableView, canEditRowAt indexPath: IndexPath) -> Bool {
        tableView.probe.defaulting(to: true)
    }
    /// Whether a row has a handle to drag it by while the table is editing.
    open func tableView(_ tableView: UITableView, canMoveRowAt indexPath: IndexPath) -> Bool {
        implementing("tableView(_:moveRowAt:to:)") != nil
    }
    /// The user has asked to delete or insert a row.
    open func tableView(
        _ tableView: UITableView, commit editingStyle: UITableViewCell.EditingStyle, forRowAt indexPath: IndexPath
    ) {}
    /// The user has dragged a row to another place.
    open func tableView(
        _ tableView: UITableView, moveRowAt sourceIndexPath: IndexPath, to destinationIndexPath: IndexPath
    ) {}
    /// The titles of an index at the table's edge.
    open func sectionIndexTitles(for tableView: UITableView) -> [String]? { nil }
    /// The section that one of them leads to.
    open func tableView(_ tableView: UITableView, sectionForSectionIndexTitle title: String, at index: Int) -> Int {
        index
    }

    /// The height of a row, or `automaticDimension`. Without an estimate, all rows are asked at each reload.
    open func tableView(_ tableView: UITableView, heightForRowAt indexPath: IndexPath) -> CGFloat {
        tableView.probe.defaulting(to: tableView.rowHeight)
    }
    /// A guess at it, which is asked of all rows at each reload.
    open func tableView(_ tableView: UITableView, estimatedHeightForRowAt indexPath: IndexPath) -> CGFloat {
        tableView.probe.defaulting(to: tableView.estimatedRowHeight)
    }
    /// The height of a section's header, or `automaticDimension`.
    open func tableView(_ tableView: UITableView, heightForHeaderInSection section: Int) -> CGFloat {
        tableView.probe.defaulting(to: tableView.sectionHeaderHeight)
    }
    /// A guess at it.
    open func tableView(_ tableView: UITableView, estimatedHeightForHeaderInSection section: Int) -> CGFloat {
        tableView.estimatedSectionHeaderHeight
    }
    /// A view to show in place of the header's title.
    open func tableView(_ tableView: UITableView, viewForHeaderInSection section: Int) -> UIView? {
        tableView.probe.defaulting(to: nil)
    }
    /// A header is about to be shown.
    open func tableView(_ tableView: UITableView, willDisplayHeaderView view: UIView, forSection section: Int) {}
    /// A header has left the view.
    open func tableView(_ tableView: UITableView, didEndDisplayingHeaderView view: UIView, forSection section: Int) {}
    /// The height of a section's footer, or `automaticDimension`.
    open func tableView(_ tableView: UITableView, heightForFooterInSection section: Int) -> CGFloat {
        tableView.probe.defaulting(to: tableView.sectionFooterHeight)
    }
    /// A guess at it.
    open func tableView(_ tableView: UITableView, estimatedHeightForFooterInSection section: Int) -> CGFloat {
        tableView.estimatedSectionFooterHeight
    }
    /// A view to show in place of the footer's title.
    open func tableView(_ tableView: UITableView, viewForFooterInSection section: Int) -> UIView? {
        tableView.probe.defaulting(to: nil)
    }
    /// A footer is about to be shown.
    open func tableView(_ tableView: UITableView, willDisplayFooterView view: UIView, forSection section: Int) {}
    /// A footer has left the view.
    open func tableView(_ tableView: UITableView, didEndDisplayingFooterView view: UIView, forSection section: Int) {}
    /// A cell is about to be shown.
    open func tableView(_ tableView: UITableView, willDisplay cell: UITableViewCell, forRowAt indexPath: IndexPath) {}
    /// A cell has left the view.
    open func tableView(_ tableView: UITableView, didEndDisplaying cell: UITableViewCell, forRowAt indexPath: IndexPath)
    {}
    /// How far a row's content is moved in.
    open func tableView(_ tableView: UITableView, indentationLevelForRowAt indexPath: IndexPath) -> Int {
        tableView.probe.defaulting(to: 0)
    }
    /// False ignores a touch on a row.
    open func tableView(_ tableView: UITableView, shouldHighlightRowAt indexPath: IndexPath) -> Bool { true }
    /// A finger is on a row.
    open func tableView(_ tableView: UITableView, didHighlightRowAt indexPath: IndexPath) {}
    /// It has gone.
    open func tableView(_ tableView: UITableView, didUnhighlightRowAt indexPath: IndexPath) {}
    /// The row that a tap is to select; nil ignores the tap.
    open func tableView(_ tableView: UITableView, willSelectRowAt indexPath: IndexPath) -> IndexPath? { indexPath }
    /// The row that a tap is to deselect; nil keeps it selected.
    open func tableView(_ tableView: UITableView, willDeselectRowAt indexPath: IndexPath) -> IndexPath? { indexPath }
    /// A tap has selected a row.
    open func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {}
    /// A tap has deselected a row.
    open func tableView(_ tableView: UITableView, didDeselectRowAt indexPath: IndexPath) {}
    /// False keeps a tap from being the primary action.
    open func tableView(_ tableView: UITableView, canPerformPrimaryActionForRowAt indexPath: IndexPath) -> Bool { true }
    /// Follows a tap, whether or not it selected, unless the list is editing or selects several.
    open func tableView(_ tableView: UITableView, performPrimaryActionForRowAt indexPath: IndexPath) {}
    /// A row's detail button was tapped.
    open func tableView(_ tableView: UITableView, accessoryButtonTappedForRowWith indexPath: IndexPath) {}
    /// The control that a row has while the table is editing.
    open func tableView(_ tableView: UITableView, editingStyleForRowAt indexPath: IndexPath)
        -> UITableViewCell.EditingStyle
    { tableView.probe.defaulting(to: .delete) }
    /// The text of the button that deletes a row.
    open func tableView(_ tableView: UITableView, titleForDeleteConfirmationButtonForRowAt indexPath: IndexPath)
        -> String?
    { nil }
    /// Whether a row with no control leaves room for one.
    open func tableView(_ tableView: UITableView, shouldIndentWhileEditingRowAt indexPath: IndexPath) -> Bool { true }
    /// The buttons at a row's leading edge.
    open func tableView(_ tableView: UITableView, leadingSwipeActionsConfigurationForRowAt indexPath: IndexPath)
        -> UISwipeActionsConfiguration?
    { nil }
    /// Those at its trailing edge; nil for a button that deletes, if the data source edits.
    open func tableView(_ tableView: UITableView, trailingSwipeActionsConfigurationForRowAt indexPath: IndexPath)
        -> UISwipeActionsConfiguration?
    { nil }
    /// The older form of those, which is asked for if that gives nil.
    open func tableView(_ tableView: UITableView, editActionsForRowAt indexPath: IndexPath) -> [UITableViewRowAction]? {
        nil
    }
    /// A row's buttons are about to show.
    open func tableView(_ tableView: UITableView, willBeginEditingRowAt indexPath: IndexPath) {}
    /// They have gone.
    open func tableView(_ tableView: UITableView, didEndEditingRowAt indexPath: IndexPath?) {}
    /// Where a row that is being dragged may go.
    open func tableView(
        _ tableView: UITableView, targetIndexPathForMoveFromRowAt sourceIndexPath: IndexPath,
        toProposedIndexPath proposedDestinationIndexPath: IndexPath
    ) -> IndexPath { proposedDestinationIndexPath }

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
}
