extension UIScrollView {
    /// Where along an axis an item is to be brought.
    enum Alignment {
        case start, center, end
    }

    /// Along an axis with no alignment, the offset stays.
    final func scroll(to frame: CGRect, across: Alignment?, down: Alignment?, animated: Bool) {
        let item: Box = Box(frame)
        let shown: Box = Box(bounds.inset(by: contentInset))
        func shift(_ alignment: Alignment?) -> Point {
            switch alignment {
            case nil: .zero
            case .start: Point(item.minX - shown.minX, item.minY - shown.minY)
            case .center: item.center - shown.center
            case .end: Point(item.maxX - shown.maxX, item.maxY - shown.maxY)
            }
        }
        setContentOffset(
            clamped(Point(contentOffset) + Point(shift(across).x, shift(down).y)).cgPoint, animated: animated)
    }
}
