/// The two bars that show a scroll view's position while it moves.
final class ScrollIndicators {
    private static let thickness: Double = 4
    private static let margin: Double = 3
    private static let shortest: Double = 36
    /// A bar stays for the first of these times after the last movement, and has faded by the second.
    private static let (stay, end): (Double, Double) = (0.5, 0.8)

    /// Each is made when it first shows.
    private var bars: [CALayer?] = [nil, nil]

    func flash(in view: UIScrollView) {
        for axis in 0..<2 where shows(axis, in: view) {
            let bar: CALayer = bars[axis] ?? makeBar(in: view)
            bars[axis] = bar
            // It begins late, and so the stage sleeps until it fades.
            let fade: CABasicAnimation = CABasicAnimation(keyPath: "opacity")
            (fade.fromValue, fade.duration, fade.fillMode) = (Float(1), Self.end - Self.stay, .backwards)
            fade.beginTime = bar.convertTime(view.layer.enclosingStage?.time ?? 0, from: nil) + Self.stay
            bar.add(fade, forKey: "opacity")
            view.setNeedsLayout()
        }
    }

    func place(in view: UIScrollView) {
        for case (let axis, let bar?) in bars.enumerated() {
            let (offset, size): (Point, Point) = (Point(view.contentOffset), Point(view.bounds.size))
            let limits: ClosedRange<Double> = view.limits(along: axis)
            let travel: Double = max(limits.upperBound - limits.lowerBound, 1)
            let (track, resting): (Double, Double) = (size[axis] - 2 * Self.margin, limits.clamping(offset[axis]))
            let natural: Double = min(max(track * size[axis] / (size[axis] + travel), Self.shortest), track)
            var extent: Point = Point(repeating: Self.thickness)
            extent[axis] = max(natural - abs(offset[axis] - resting), 2 * Self.thickness).rounded()
            var corner: Point = size - Self.thickness - Self.margin
            corner[axis] = Self.margin + ((track - extent[axis]) * (resting - limits.lowerBound) / travel).rounded()
            CATransaction.withoutActions {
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
        (bar.backgroundColor, bar.cornerRadius) = (CGColor(gray: 0.55, alpha: 0.8), Self.thickness / 2)
        // In front of subviews that are added later.
        (bar.opacity, bar.zPosition) = (0, 1)
        CATransaction.withoutActions { view.layer.addSublayer(bar) }
        return bar
    }
}
