/// The two bars that show a scroll view's position while it moves.
final class ScrollIndicators {
    private static let thickness: Double = 4
    private static let margin: Double = 3
    private static let shortest: Double = 36
    /// Seconds after the last movement for which a bar stays.
    private static let stay: Double = 0.5
    /// Seconds after it by which the bar has faded.
    private static let end: Double = 0.8

    /// Each is made when it first shows.
    private var bars: [CALayer?] = [nil, nil]

    func flash(in view: UIScrollView) {
        for axis in 0..<2 where shows(axis, in: view) {
            let bar: CALayer = bars[axis] ?? makeBar(in: view)
            bars[axis] = bar
            // It begins late, and so the stage sleeps until it fades.
            let fade: CABasicAnimation = CABasicAnimation(keyPath: "opacity")
            fade.fromValue = Float(1)
            fade.duration = Self.end - Self.stay
            fade.fillMode = .backwards
            fade.beginTime = bar.convertTime(view.layer.enclosingStage?.time ?? 0, from: nil) + Self.stay
            bar.add(fade, forKey: "opacity")
            view.setNeedsLayout()
        }
    }

    func place(in view: UIScrollView) {
        for case (let axis, let bar?) in bars.enumerated() {
            let offset: Point = Point(view.contentOffset)
            let size: Point = Point(view.bounds.size)
            let limits: ClosedRange<Double> = view.limits(along: axis)
            let travel: Double = max(limits.upperBound - limits.lowerBound, 1)
            var insets: UIEdgeInsets =
                axis == 0 ? view.horizontalScrollIndicatorInsets : view.verticalScrollIndicatorInsets
            if view.automaticallyAdjustsScrollIndicatorInsets { insets = insets.combined(with: view.safeAreaInsets, +) }
            let track: Double = size[axis] - 2 * Self.margin - insets.total[axis].native
            let resting: Double = limits.clamping(offset[axis])
            let natural: Double = min(max(track * size[axis] / (size[axis] + travel), Self.shortest), track)
            var extent: Point = Point(repeating: Self.thickness)
            extent[axis] = max(natural - abs(offset[axis] - resting), 2 * Self.thickness).rounded()
            var corner: Point = size - Self.thickness - Self.margin - Point(insets.right, insets.bottom)
            corner[axis] =
                Self.margin + insets.start(axis).native
                + ((track - extent[axis]) * (resting - limits.lowerBound) / travel).rounded()
            CATransaction.withoutActions {
                bar.backgroundColor = CGColor(gray: [0.55, 0.2, 1][view.indicatorStyle.rawValue], alpha: 0.8)
                bar.isHidden = !shows(axis, in: view)
                bar.frame = CGRect(origin: (offset + corner).cgPoint, size: CGSize(width: extent.x, height: extent.y))
            }
        }
    }

    private func shows(_ axis: Int, in view: UIScrollView) -> Bool {
        (axis == 0 ? view.showsHorizontalScrollIndicator : view.showsVerticalScrollIndicator)
            && !view.limits(along: axis).isPoint
    }

    private func makeBar(in view: UIScrollView) -> CALayer {
        let bar: CALayer = CALayer()
        bar.cornerRadius = Self.thickness / 2
        // In front of subviews that are added later.
        bar.opacity = 0
        bar.zPosition = 1
        CATransaction.withoutActions { view.layer.addSublayer(bar) }
        return bar
    }
}
