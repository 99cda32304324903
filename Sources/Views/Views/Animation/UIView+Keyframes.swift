extension UIView {
    /// The settings of a keyframe animation. It takes the bits of `AnimationOptions` too, such as a curve.
    public struct KeyframeAnimationOptions: OptionSet, Hashable, Sendable {
        /// One bit for each.
        public let rawValue: UInt

        /// Wraps the bits.
        public init(rawValue: UInt) { self.rawValue = rawValue }

        /// Lets the animated views be touched meanwhile.
        public static let allowUserInteraction: KeyframeAnimationOptions = KeyframeAnimationOptions(rawValue: 1 << 1)
        /// Has no effect here: keyframes start from the views' own values.
        public static let beginFromCurrentState: KeyframeAnimationOptions = KeyframeAnimationOptions(rawValue: 1 << 2)
        /// Repeats for ever.
        public static let `repeat`: KeyframeAnimationOptions = KeyframeAnimationOptions(rawValue: 1 << 3)
        /// Plays forwards and then backwards.
        public static let autoreverse: KeyframeAnimationOptions = KeyframeAnimationOptions(rawValue: 1 << 4)
        /// Goes straight from each keyframe to the next.
        public static let calculationModeLinear: KeyframeAnimationOptions = []
        /// Jumps from each to the next.
        public static let calculationModeDiscrete: KeyframeAnimationOptions = KeyframeAnimationOptions(
            rawValue: 1 << 10)
        /// Goes straight, at one speed.
        public static let calculationModePaced: KeyframeAnimationOptions = KeyframeAnimationOptions(rawValue: 2 << 10)
        /// Follows a curve through them.
        public static let calculationModeCubic: KeyframeAnimationOptions = KeyframeAnimationOptions(rawValue: 3 << 10)
        /// Follows that curve at one speed.
        public static let calculationModeCubicPaced: KeyframeAnimationOptions = KeyframeAnimationOptions(
            rawValue: 4 << 10)
    }

    /// Animates the keyframes that `animations` adds. Inside an animator's block, they share that one's time.
    public class func animateKeyframes(
        withDuration duration: TimeInterval, delay: TimeInterval, options: KeyframeAnimationOptions = [],
        animations: () -> Void, completion: ((Bool) -> Void)? = nil
    ) {
        let common: AnimationOptions = AnimationOptions(rawValue: options.rawValue)
        let animation: ViewAnimation = ViewAnimation(
            duration: duration, delay: delay, options: common, completion: completion)
        if case .recording = ViewAnimation.current?.role {
            animations()
            return animation.run {}
        }
        animation.run {
            guard case .animating = ViewAnimation.current?.role else { return animations() }
            let tracks: AnimationTracks = AnimationTracks()
            tracks.record(over: 0...1, animations)
            let modes: [CAAnimationCalculationMode] = [.linear, .discrete, .paced, .cubic, .cubicPaced]
            for track in tracks.all where duration > 0 {
                guard let layer = track.layer else { continue }
                let keyframes: CAKeyframeAnimation = track.makeKeyframes()
                keyframes.calculationMode = modes[min(Int(options.rawValue >> 10 & 7), 4)]
                // Discrete keyframes have a time for the end of the last one too.
                if keyframes.calculationMode == .discrete { keyframes.keyTimes?.append(1) }
                layer.add(animation.timed(keyframes, on: layer), forKey: track.key)
            }
        }
    }

    /// Inside `animateKeyframes`, makes changes over a part of its time. Both numbers are shares from 0 to 1.
    public class func addKeyframe(
        withRelativeStartTime frameStartTime: Double, relativeDuration frameDuration: Double, animations: () -> Void
    ) {
        guard case .recording(let tracks, let span) = ViewAnimation.current?.role,
            !(frameStartTime + frameDuration).isNaN
        else { return animations() }
        let ends: [Double] = [frameStartTime, frameStartTime + max(frameDuration, 0)].map {
            span.lowerBound + (0...1).clamping($0) * (span.upperBound - span.lowerBound)
        }
        tracks.record(over: ends[0]...ends[1], animations)
    }
}
