/// What a row's place in its section means for how it is drawn.
struct RowLook: Equatable {
    static let cornerRadius: CGFloat = 10
    static let margin: CGFloat = 16

    var isGrouped: Bool = false
    var isInset: Bool = false
    var isFirst: Bool = false
    var isLast: Bool = false
    var separatorColor: UIColor? = .separator

    /// - Parameter start: Where the line begins, from the leading edge.
    func dress(_ cell: UIView, separator: UIView, from start: CGFloat, endInset: CGFloat = 0) {
        let line: CGFloat = 1 / cell.traitCollection.displayScale
        let left: CGFloat = isGrouped && isLast ? 0 : start
        separator.backgroundColor = isInset && isLast ? nil : separatorColor
        separator.frame = cell.directed(
            CGRect(
                x: left, y: cell.bounds.maxY - line, width: max(cell.bounds.width - left - endInset, 0), height: line))
        guard isInset else { return }
        cell.clipsToBounds = isFirst || isLast
        cell.layer.cornerRadius = isFirst || isLast ? Self.cornerRadius : 0
        cell.layer.maskedCorners = CACornerMask(isFirst ? [.layerMinXMinYCorner, .layerMaxXMinYCorner] : [])
            .union(isLast ? [.layerMinXMaxYCorner, .layerMaxXMaxYCorner] : [])
    }
}

/// The small views at the ends of a row.
enum RowAccessory {
    static let spacing: CGFloat = 8

    static func mark(_ name: String, size: CGFloat, color: UIColor? = nil) -> UIView {
        let view: UIImageView = UIImageView(image: .glyph(name, size: size))
        view.tintColor = color
        return view
    }

    static func disclosure(in cell: UIView) -> UIView {
        mark(
            cell.effectiveUserInterfaceLayoutDirection == .rightToLeft ? "chevron.left" : "chevron.right", size: 12,
            color: .tertiaryLabel)
    }

    static func button(_ name: String, color: UIColor? = nil, action: @escaping () -> Void) -> UIView {
        let button: UIButton = UIButton(
            type: .system, primaryAction: UIAction(image: .glyph(name, size: 20)) { _ in action() })
        button.tintColor = color
        button.frame.size = CGSize(width: 24, height: 40)
        return button
    }

    /// The width that views take at one end of a row, with the margin outside them.
    static func width(of views: [UIView], margin: CGFloat) -> CGFloat {
        views.isEmpty ? 0 : views.reduce(margin - spacing) { $0 + $1.bounds.width + spacing }
    }

    /// - Returns: The room that is left for the content.
    static func place(leading: [UIView], trailing: [UIView], in cell: UIView) -> CGRect {
        let margins: NSDirectionalEdgeInsets = cell.directionalLayoutMargins
        let before: CGFloat = width(of: leading, margin: margins.leading)
        let after: CGFloat = width(of: trailing, margin: margins.trailing)
        for (views, start) in [(leading, margins.leading), (trailing, cell.bounds.width - after)] {
            var x: CGFloat = start
            for view in views {
                let origin: CGPoint = CGPoint(x: x, y: ((cell.bounds.height - view.bounds.height) / 2).rounded())
                view.frame = cell.directed(CGRect(origin: origin, size: view.bounds.size))
                x += view.bounds.width + spacing
            }
        }
        return CGRect(x: before, y: 0, width: max(cell.bounds.width - before - after, 0), height: cell.bounds.height)
    }
}
