extension UIScrollView {
    /// Where along an axis an item is to be brought. `nearest` scrolls as little as will show it.
    package enum Alignment {
        case start, center, end, nearest
    }

    /// Whether a finger, a coast or an animation is moving the content.
    package final var isMoving: Bool { !scroller.isAtRest }

    /// Along an axis with no alignment, the offset stays.
    package final func offset(showing frame: CGRect, across: Alignment?, down: Alignment?) -> CGPoint {
        let shown: CGRect = bounds.inset(by: adjustedContentInset)
        var offset: CGPoint = contentOffset
        for (axis, alignment) in [across, down].enumerated() {
            let start: CGFloat = frame.origin[axis] - shown.origin[axis]
            let end: CGFloat = start + frame.size[axis] - shown.size[axis]
            switch alignment {
            case nil: break
            case .start: offset[axis] += start
            case .center: offset[axis] += (start + end) / 2
            case .end: offset[axis] += end
            case .nearest: offset[axis] += min(max(0, end), start)
            }
        }
        return clamped(Point(offset)).cgPoint
    }

    /// Goes to an offset that may move as the content is measured on the way.
    package final func scroll(animated: Bool, to target: @escaping () -> CGPoint?) {
        scroller.stop()
        if animated { return scroller.animate { target().map(Point.init) } }
        for _ in 0..<8 {
            guard let offset = target(), offset != contentOffset else { return }
            contentOffset = offset
            layoutIfNeeded()
        }
    }

    package final func scrollToTopForUser() {
        guard scrollsToTop, delegate?.scrollViewShouldScrollToTop(self) ?? true else { return }
        scroller.stop()
        scroller.animate { [weak self] in
            self.map { Point($0.contentOffset.x.native, $0.limits(along: 1).lowerBound) }
        } completion: {
            $0.delegate?.scrollViewDidScrollToTop($0)
        }
    }
}
