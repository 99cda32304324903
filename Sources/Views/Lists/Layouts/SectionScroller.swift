/// Scrolls one section across its layout. The cells stay the collection's own: a hidden scroll view lends its physics.
final class SectionScroller: UIScrollViewDelegate, UIGestureRecognizerDelegate {
    private let scroll: UIScrollView = UIScrollView(frame: .zero)
    private weak var collection: UICollectionView?
    private var section: ComposedSection?
    private var area: CGRect = .zero

    init(in collection: UICollectionView) {
        self.collection = collection
        scroll.isHidden = true
        scroll.contentInsetAdjustmentBehavior = .never
        scroll.showsHorizontalScrollIndicator = false
        scroll.showsVerticalScrollIndicator = false
        scroll.delegate = self
        scroll.panGestureRecognizer.delegate = self
        collection.addSubview(scroll)
        collection.addGestureRecognizer(scroll.panGestureRecognizer)
    }

    /// How far the section has been scrolled.
    var travel: CGPoint { scroll.contentOffset }

    func detach() {
        collection?.removeGestureRecognizer(scroll.panGestureRecognizer)
        scroll.removeFromSuperview()
    }

    func follow(_ section: ComposedSection, at frame: CGRect) {
        self.section = section
        area = frame
        let axis: Int = section.groupAxis
        let behavior: UICollectionLayoutSectionOrthogonalScrollingBehavior = section.definition
            .orthogonalScrollingBehavior
        let insets: UIEdgeInsets = section.definition.contentInsets.resolved(for: .leftToRight)
        var content: CGSize = frame.size
        content[axis] = section.runLength + insets.total[axis]
        if scroll.bounds.size != frame.size { scroll.frame = CGRect(origin: .zero, size: frame.size) }
        // The drag is read in this view's coordinates, so mirroring it mirrors the scrolling.
        scroll.transform = CGAffineTransform(scaleX: collection?.isMirrored == true ? -1 : 1, y: 1)
        scroll.contentSize = content
        scroll.isPagingEnabled = behavior == .paging
        scroll.decelerationRate = behavior == .groupPaging || behavior == .groupPagingCentered ? .fast : .normal
        guard behavior == .groupPagingCentered, section.groupCount > 0 else { return }
        let spare: CGFloat = -stop(atGroup: 0)
        scroll.contentInset =
            axis == 0
            ? UIEdgeInsets(top: 0, left: spare, bottom: 0, right: spare)
            : UIEdgeInsets(top: spare, left: 0, bottom: spare, right: 0)
    }

    func show(_ frame: CGRect, at alignment: UIScrollView.Alignment, animated: Bool) {
        let isAcross: Bool = section?.groupAxis == 0
        scroll.setContentOffset(
            scroll.offset(showing: frame, across: isAcross ? alignment : nil, down: isAcross ? nil : alignment),
            animated: animated)
    }

    func scrollViewDidScroll(_ scrollView: UIScrollView) { collection?.setNeedsLayout() }

    func scrollViewWillEndDragging(
        _ scrollView: UIScrollView, withVelocity velocity: CGPoint, targetContentOffset: UnsafeMutablePointer<CGPoint>
    ) {
        guard let section, section.groupCount > 0, case let behavior = section.definition.orthogonalScrollingBehavior,
            behavior != .continuous, behavior != .paging
        else { return }
        let axis: Int = section.groupAxis
        let turns: Bool = behavior != .continuousGroupLeadingBoundary && abs(velocity[axis]) > 0.3
        let place: CGFloat = turns ? scroll.contentOffset[axis] : targetContentOffset.pointee[axis]
        let next: Int = min(firstIndex(below: section.groupCount) { stop(atGroup: $0) > place }, section.groupCount - 1)
        let stops: [CGFloat] = [stop(atGroup: max(next - 1, 0)), stop(atGroup: next)]
        targetContentOffset.pointee[axis] =
            stops[(turns ? velocity[axis] > 0 : place > (stops[0] + stops[1]) / 2) ? 1 : 0]
    }

    func gestureRecognizer(_ gestureRecognizer: UIGestureRecognizer, shouldReceive touch: UITouch) -> Bool {
        area.contains(touch.location(in: collection))
    }

    func gestureRecognizerShouldBegin(_ gestureRecognizer: UIGestureRecognizer) -> Bool {
        scroll.gestureRecognizerShouldBegin(gestureRecognizer)
    }

    private func stop(atGroup index: Int) -> CGFloat {
        guard let section, case let span = section.span(ofGroup: index) else { return 0 }
        guard section.definition.orthogonalScrollingBehavior == .groupPagingCentered else {
            return span.start - section.span(ofGroup: 0).start
        }
        return span.start - (area.size[section.groupAxis] - span.length) / 2
    }
}
