/// A keyframe animation that holds its keyframes as the scene takes them. It spares a reader of documents an object
/// for every value, time and curve, and can have routes.
package final class PreparedKeyframeAnimation: CAPropertyAnimation {
    /// Enough that a layer that turns along half a circle does so in steps of under 3°.
    private static let linesPerRoute: Int = 64

    package var frames: KeyframeValues = KeyframeValues()

    override var motion: PropertyAnimationValues.Motion? { .keyframes(frames) }

    override func makeBlank() -> CAAnimation { PreparedKeyframeAnimation() }

    override func copyProperties(of other: CAAnimation, within groups: [CAAnimation]) {
        super.copyProperties(of: other, within: groups)
        if let other = other as? PreparedKeyframeAnimation { frames = other.frames }
    }

    package func tracks(on kind: LayerKind) -> [Track] { Track.tracks(of: sceneValues, on: kind) }

    /// The same animation through the public interface, with each route as short lines.
    ///
    /// - Parameter type: That of the animated property.
    package func unpacked(as type: PropertyType) -> CAKeyframeAnimation {
        var plain: KeyframeValues = KeyframeValues()
        for (index, value) in frames.values.enumerated() {
            let time: Double = index < frames.keyTimes.count ? frames.keyTimes[index] : 0
            plain.values.append(value)
            plain.keyTimes.append(time)
            guard index + 1 < frames.keyTimes.count else { break }
            let curve: TimingCurve = index < frames.curves.count ? frames.curves[index] : .linear
            guard index < frames.routes.count, let route = frames.routes[index] else {
                plain.curves.append(curve)
                continue
            }
            for line in 1..<Self.linesPerRoute {
                let share: Double = Double(line) / Double(Self.linesPerRoute)
                plain.values.append(.point(route.point(atShare: curve.progress(at: share))))
                plain.keyTimes.append(time + (frames.keyTimes[index + 1] - time) * share)
            }
            plain.curves += repeatElement(.linear, count: Self.linesPerRoute)
        }
        let animation: CAKeyframeAnimation = CAKeyframeAnimation()
        animation.copyProperties(of: self, within: [])
        animation.values = plain.values.map { $0.any(as: type) ?? NSNull() }
        animation.keyTimes = plain.keyTimes.map(NSNumber.init(value:))
        animation.timingFunctions = plain.curves.map { CAMediaTimingFunction($0) }
        animation.calculationMode = CAAnimationCalculationMode(frames.calculation)
        animation.rotationMode = frames.headingOffset == nil ? nil : .rotateAuto
        return animation
    }
}
