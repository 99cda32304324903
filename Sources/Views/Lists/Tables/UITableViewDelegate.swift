/// Gives a table view's heights, and hears of its cells, selection and editing. Every method is optional.
public protocol UITableViewDelegate: UIScrollViewDelegate {
    /// The height of a row, or `automaticDimension`. Without an estimate, all rows are asked at each reload.
    func tableView(_ tableView: UITableView, heightForRowAt indexPath: IndexPath) -> CGFloat
    /// A guess at it, which is asked of all rows at each reload.
    func tableView(_ tableView: UITableView, estimatedHeightForRowAt indexPath: IndexPath) -> CGFloat
    /// The height of a section's header, or `automaticDimension`.
    func tableView(_ tableView: UITableView, heightForHeaderInSection section: Int) -> CGFloat
    /// A guess at it.
    func tableView(_ tableView: UITableView, estimatedHeightForHeaderInSection section: Int) -> CGFloat
    /// A view to show in place of the header's title.
    func tableView(_ tableView: UITableView, viewForHeaderInSection section: Int) -> UIView?
    /// A header is about to be shown.
    func tableView(_ tableView: UITableView, willDisplayHeaderView view: UIView, forSection section: Int)
    /// A header has left the view.
    func tableView(_ tableView: UITableView, didEndDisplayingHeaderView view: UIView, forSection section: Int)
    /// The height of a section's footer, or `automaticDimension`.
    func tableView(_ tableView: UITableView, heightForFooterInSection section: Int) -> CGFloat
    /// A guess at it.
    func tableView(_ tableView: UITableView, estimatedHeightForFooterInSection section: Int) -> CGFloat
    /// A view to show in place of the footer's title.
    func tableView(_ tableView: UITableView, viewForFooterInSection section: Int) -> UIView?
    /// A footer is about to be shown.
    func tableView(_ tableView: UITableView, willDisplayFooterView view: UIView, forSection section: Int)
    /// A footer has left the view.
    func tableView(_ tableView: UITableView, didEndDisplayingFooterView view: UIView, forSection section: Int)
    /// A cell is about to be shown.
    func tableView(_ tableView: UITableView, willDisplay cell: UITableViewCell, forRowAt indexPath: IndexPath)
    /// A cell has left the view.
    func tableView(_ tableView: UITableView, didEndDisplaying cell: UITableViewCell, forRowAt indexPath: IndexPath)
    /// How far a row's content is moved in.
    func tableView(_ tableView: UITableView, indentationLevelForRowAt indexPath: IndexPath) -> Int
    /// False ignores a touch on a row.
    func tableView(_ tableView: UITableView, shouldHighlightRowAt indexPath: IndexPath) -> Bool
    /// A finger is on a row.
    func tableView(_ tableView: UITableView, didHighlightRowAt indexPath: IndexPath)
    /// It has gone.
    func tableView(_ tableView: UITableView, didUnhighlightRowAt indexPath: IndexPath)
    /// The row that a tap is to select; nil ignores the tap.
    func tableView(_ tableView: UITableView, willSelectRowAt indexPath: IndexPath) -> IndexPath?
    /// The row that a tap is to deselect; nil keeps it selected.
    func tableView(_ tableView: UITableView, willDeselectRowAt indexPath: IndexPath) -> IndexPath?
    /// A tap has selected a row.
    func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath)
    /// A tap has deselected a row.
    func tableView(_ tableView: UITableView, didDeselectRowAt indexPath: IndexPath)
    /// False keeps a tap from being the primary action.
    func tableView(_ tableView: UITableView, canPerformPrimaryActionForRowAt indexPath: IndexPath) -> Bool
    /// Follows a tap, whether or not it selected, unless the list is editing or selects several.
    func tableView(_ tableView: UITableView, performPrimaryActionForRowAt indexPath: IndexPath)
    /// A row's detail button was tapped.
    func tableView(_ tableView: UITableView, accessoryButtonTappedForRowWith indexPath: IndexPath)
    /// The control that a row has while the table is editing.
    func tableView(_ tableView: UITableView, editingStyleForRowAt indexPath: IndexPath) -> UITableViewCell.EditingStyle
    /// The text of the button that deletes a row.
    func tableView(_ tableView: UITableView, titleForDeleteConfirmationButtonForRowAt indexPath: IndexPath) -> String?
    /// Whether a row with no control leaves room for one.
    func tableView(_ tableView: UITableView, shouldIndentWhileEditingRowAt indexPath: IndexPath) -> Bool
    /// The buttons at a row's leading edge.
    func tableView(_ tableView: UITableView, leadingSwipeActionsConfigurationForRowAt indexPath: IndexPath)
        -> UISwipeActionsConfiguration?
    /// Those at its trailing edge; nil for a button that deletes, if the data source edits.
    func tableView(_ tableView: UITableView, trailingSwipeActionsConfigurationForRowAt indexPath: IndexPath)
        -> UISwipeActionsConfiguration?
    /// The older form of those, which is asked for if that gives nil.
    func tableView(_ tableView: UITableView, editActionsForRowAt indexPath: IndexPath) -> [UITableViewRowAction]?
    /// A row's buttons are about to show.
    func tableView(_ tableView: UITableView, willBeginEditingRowAt indexPath: IndexPath)
    /// They have gone.
    func tableView(_ tableView: UITableView, didEndEditingRowAt indexPath: IndexPath?)
    /// Where a row that is being dragged may go.
    func tableView(
        _ tableView: UITableView, targetIndexPathForMoveFromRowAt sourceIndexPath: IndexPath,
        toProposedIndexPath proposedDestinationIndexPath: IndexPath
    ) -> IndexPath
}

extension UITableViewDelegate {
    /// The table's `rowHeight`.
    public func tableView(_ tableView: UITableView, heightForRowAt indexPath: IndexPath) -> CGFloat {
        sendOptional("tableView(_:heightForRowAt:)", tableView, indexPath)
            ?? tableView.probe.defaulting(to: tableView.rowHeight)
    }
    /// The table's `estimatedRowHeight`.
    public func tableView(_ tableView: UITableView, estimatedHeightForRowAt indexPath: IndexPath) -> CGFloat {
        sendOptional("tableView(_:estimatedHeightForRowAt:)", tableView, indexPath)
            ?? tableView.probe.defaulting(to: tableView.estimatedRowHeight)
    }
    /// The table's `sectionHeaderHeight`, if the section has a header.
    public func tableView(_ tableView: UITableView, heightForHeaderInSection section: Int) -> CGFloat {
        sendOptional("tableView(_:heightForHeaderInSection:)", tableView, section)
            ?? tableView.probe.defaulting(to: tableView.sectionHeaderHeight)
    }
    /// The table's own estimate.
    public func tableView(_ tableView: UITableView, estimatedHeightForHeaderInSection section: Int) -> CGFloat {
        sendOptional("tableView(_:estimatedHeightForHeaderInSection:)", tableView, section)
            ?? tableView.estimatedSectionHeaderHeight
    }
    /// None.
    public func tableView(_ tableView: UITableView, viewForHeaderInSection section: Int) -> UIView? {
        sendOptional("tableView(_:viewForHeaderInSection:)", tableView, section) ?? tableView.probe.defaulting(to: nil)
    }
    /// Does nothing.
    public func tableView(_ tableView: UITableView, willDisplayHeaderView view: UIView, forSection section: Int) {
        notifyOptional("tableView(_:willDisplayHeaderView:forSection:)", tableView, view, section)
    }
    /// Does nothing.
    public func tableView(_ tableView: UITableView, didEndDisplayingHeaderView view: UIView, forSection section: Int) {
        notifyOptional("tableView(_:didEndDisplayingHeaderView:forSection:)", tableView, view, section)
    }
    /// The table's `sectionFooterHeight`, if the section has a footer.
    public func tableView(_ tableView: UITableView, heightForFooterInSection section: Int) -> CGFloat {
        sendOptional("tableView(_:heightForFooterInSection:)", tableView, section)
            ?? tableView.probe.defaulting(to: tableView.sectionFooterHeight)
    }
    /// The table's own estimate.
    public func tableView(_ tableView: UITableView, estimatedHeightForFooterInSection section: Int) -> CGFloat {
        sendOptional("tableView(_:estimatedHeightForFooterInSection:)", tableView, section)
            ?? tableView.estimatedSectionFooterHeight
    }
    /// None.
    public func tableView(_ tableView: UITableView, viewForFooterInSection section: Int) -> UIView? {
        sendOptional("tableView(_:viewForFooterInSection:)", tableView, section) ?? tableView.probe.defaulting(to: nil)
    }
    /// Does nothing.
    public func tableView(_ tableView: UITableView, willDisplayFooterView view: UIView, forSection section: Int) {
        notifyOptional("tableView(_:willDisplayFooterView:forSection:)", tableView, view, section)
    }
    /// Does nothing.
    public func tableView(_ tableView: UITableView, didEndDisplayingFooterView view: UIView, forSection section: Int) {
        notifyOptional("tableView(_:didEndDisplayingFooterView:forSection:)", tableView, view, section)
    }
    /// Does nothing.
    public func tableView(_ tableView: UITableView, willDisplay cell: UITableViewCell, forRowAt indexPath: IndexPath) {
        notifyOptional("tableView(_:willDisplay:forRowAt:)", tableView, cell, indexPath)
    }
    /// Does nothing.
    public func tableView(
        _ tableView: UITableView, didEndDisplaying cell: UITableViewCell, forRowAt indexPath: IndexPath
    ) { notifyOptional("tableView(_:didEndDisplaying:forRowAt:)", tableView, cell, indexPath) }
    /// The cell's own level.
    public func tableView(_ tableView: UITableView, indentationLevelForRowAt indexPath: IndexPath) -> Int {
        sendOptional("tableView(_:indentationLevelForRowAt:)", tableView, indexPath)
            ?? tableView.probe.defaulting(to: 0)
    }
    /// True.
    public func tableView(_ tableView: UITableView, shouldHighlightRowAt indexPath: IndexPath) -> Bool {
        sendOptional("tableView(_:shouldHighlightRowAt:)", tableView, indexPath) ?? true
    }
    /// Does nothing.
    public func tableView(_ tableView: UITableView, didHighlightRowAt indexPath: IndexPath) {
        notifyOptional("tableView(_:didHighlightRowAt:)", tableView, indexPath)
    }
    /// Does nothing.
    public func tableView(_ tableView: UITableView, didUnhighlightRowAt indexPath: IndexPath) {
        notifyOptional("tableView(_:didUnhighlightRowAt:)", tableView, indexPath)
    }
    /// The row that was tapped.
    public func tableView(_ tableView: UITableView, willSelectRowAt indexPath: IndexPath) -> IndexPath? {
        implementing("tableView(_:willSelectRowAt:)") == nil
            ? indexPath : sendOptional("tableView(_:willSelectRowAt:)", tableView, indexPath)
    }
    /// The same row.
    public func tableView(_ tableView: UITableView, willDeselectRowAt indexPath: IndexPath) -> IndexPath? {
        implementing("tableView(_:willDeselectRowAt:)") == nil
            ? indexPath : sendOptional("tableView(_:willDeselectRowAt:)", tableView, indexPath)
    }
    /// Does nothing.
    public func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        notifyOptional("tableView(_:didSelectRowAt:)", tableView, indexPath)
    }
    /// Does nothing.
    public func tableView(_ tableView: UITableView, didDeselectRowAt indexPath: IndexPath) {
        notifyOptional("tableView(_:didDeselectRowAt:)", tableView, indexPath)
    }
    /// True.
    public func tableView(_ tableView: UITableView, canPerformPrimaryActionForRowAt indexPath: IndexPath) -> Bool {
        sendOptional("tableView(_:canPerformPrimaryActionForRowAt:)", tableView, indexPath) ?? true
    }
    /// Does nothing.
    public func tableView(_ tableView: UITableView, performPrimaryActionForRowAt indexPath: IndexPath) {
        notifyOptional("tableView(_:performPrimaryActionForRowAt:)", tableView, indexPath)
    }
    /// Does nothing.
    public func tableView(_ tableView: UITableView, accessoryButtonTappedForRowWith indexPath: IndexPath) {
        notifyOptional("tableView(_:accessoryButtonTappedForRowWith:)", tableView, indexPath)
    }
    /// The one that deletes.
    public func tableView(_ tableView: UITableView, editingStyleForRowAt indexPath: IndexPath)
        -> UITableViewCell.EditingStyle
    {
        sendOptional("tableView(_:editingStyleForRowAt:)", tableView, indexPath)
            ?? tableView.probe.defaulting(to: .delete)
    }
    /// None.
    public func tableView(_ tableView: UITableView, titleForDeleteConfirmationButtonForRowAt indexPath: IndexPath)
        -> String?
    { sendOptional("tableView(_:titleForDeleteConfirmationButtonForRowAt:)", tableView, indexPath) }
    /// True.
    public func tableView(_ tableView: UITableView, shouldIndentWhileEditingRowAt indexPath: IndexPath) -> Bool {
        sendOptional("tableView(_:shouldIndentWhileEditingRowAt:)", tableView, indexPath) ?? true
    }
    /// None.
    public func tableView(_ tableView: UITableView, leadingSwipeActionsConfigurationForRowAt indexPath: IndexPath)
        -> UISwipeActionsConfiguration?
    { sendOptional("tableView(_:leadingSwipeActionsConfigurationForRowAt:)", tableView, indexPath) }
    /// None.
    public func tableView(_ tableView: UITableView, trailingSwipeActionsConfigurationForRowAt indexPath: IndexPath)
        -> UISwipeActionsConfiguration?
    { sendOptional("tableView(_:trailingSwipeActionsConfigurationForRowAt:)", tableView, indexPath) }
    /// None.
    public func tableView(_ tableView: UITableView, editActionsForRowAt indexPath: IndexPath) -> [UITableViewRowAction]?
    { sendOptional("tableView(_:editActionsForRowAt:)", tableView, indexPath) }
    /// Does nothing.
    public func tableView(_ tableView: UITableView, willBeginEditingRowAt indexPath: IndexPath) {
        notifyOptional("tableView(_:willBeginEditingRowAt:)", tableView, indexPath)
    }
    /// Does nothing.
    public func tableView(_ tableView: UITableView, didEndEditingRowAt indexPath: IndexPath?) {
        notifyOptional("tableView(_:didEndEditingRowAt:)", tableView, indexPath)
    }
    /// The proposed place.
    public func tableView(
        _ tableView: UITableView, targetIndexPathForMoveFromRowAt sourceIndexPath: IndexPath,
        toProposedIndexPath proposedDestinationIndexPath: IndexPath
    ) -> IndexPath {
        sendOptional(
            "tableView(_:targetIndexPathForMoveFromRowAt:toProposedIndexPath:)", tableView, sourceIndexPath,
            proposedDestinationIndexPath) ?? proposedDestinationIndexPath
    }
}
