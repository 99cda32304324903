extension UITableView: SwipeHost {
    func showEditing(in cell: UITableViewCell, at path: IndexPath, animated: Bool) {
        let edits: Bool = isEditing && dataSource?.tableView(self, canEditRowAt: path) ?? true
        let marks: Bool = edits && allowsMultipleSelectionDuringEditing
        cell.editingRole = UITableViewCell.EditingRole(
            style: edits && !marks ? rowDelegate?.tableView(self, editingStyleForRowAt: path) ?? .delete : .none,
            showsMark: marks,
            canMove: edits && dataSource?.tableView(self, canMoveRowAt: path) == true,
            indents: edits && rowDelegate?.tableView(self, shouldIndentWhileEditingRowAt: path) ?? true)
        cell.setEditing(edits, animated: animated)
    }

    func editingControlWasTapped(in cell: UITableViewCell) {
        guard let path = indexPath(for: cell) else { return }
        if cell.editingStyle == .insert {
            dataSource?.tableView(self, commit: .insert, forRowAt: path)
        } else {
            engine.swiping.reveal(at: path)
        }
    }

    func drag(_ cell: UITableViewCell, with gesture: UIGestureRecognizer) {
        switch gesture.state {
        case .began: _ = indexPath(for: cell).map(engine.reordering.begin)
        case .changed:
            engine.reordering.follow(to: CGPoint(x: cell.center.x, y: gesture.location(in: self).y)) {
                source, proposed in
                rowDelegate?.tableView(self, targetIndexPathForMoveFromRowAt: source, toProposedIndexPath: proposed)
                    ?? proposed
            }
        default:
            engine.reordering.end(isCancelled: gesture.state != .ended) {
                dataSource?.tableView(self, moveRowAt: $0, to: $1)
            }
        }
    }

    func swipeActions(at path: IndexPath, isLeading: Bool) -> UISwipeActionsConfiguration? {
        let canEdit: Bool? = probe.answer { dataSource?.tableView(self, canEditRowAt: path) }
        guard canEdit != false else { return nil }
        if isLeading {
            return isEditing ? nil : rowDelegate?.tableView(self, leadingSwipeActionsConfigurationForRowAt: path)
        }
        if let own = rowDelegate?.tableView(self, trailingSwipeActionsConfigurationForRowAt: path) { return own }
        if let older = rowDelegate?.tableView(self, editActionsForRowAt: path) {
            return UISwipeActionsConfiguration(actions: older.map { $0.contextualAction(at: path) })
        }
        let style: UITableViewCell.EditingStyle? = probe.answer {
            rowDelegate?.tableView(self, editingStyleForRowAt: path)
        }
        // Whether the data source commits edits cannot be found by calling it, so other signs of editing count too.
        let commits: Bool =
            isEditing || canEdit != nil || style != nil
            || dataSource?.implementing("tableView(_:commit:forRowAt:)") != nil
        guard commits, style ?? .delete == .delete else { return nil }
        let title: String = rowDelegate?.tableView(self, titleForDeleteConfirmationButtonForRowAt: path) ?? "Delete"
        return UISwipeActionsConfiguration(actions: [
            UIContextualAction(style: .destructive, title: title) { [weak self] _, _, done in
                if let self { dataSource?.tableView(self, commit: .delete, forRowAt: path) }
                done(true)
            }
        ])
    }

    func swipeDidChange(at path: IndexPath, isOpen: Bool) {
        if isOpen {
            rowDelegate?.tableView(self, willBeginEditingRowAt: path)
        } else {
            rowDelegate?.tableView(self, didEndEditingRowAt: path)
        }
    }
}
