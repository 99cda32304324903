extension UITouch {
    /// UIKit's phases of a hovering pointer, which a `switch` over a touch's phase may name. None ever happens here.
    ///
    /// As cases of `Phase` they would break each released `switch` that lists the other five.
    public enum HoverPhase: Sendable {
        case regionEntered, regionMoved, regionExited

        /// Always false.
        public static func ~= (pattern: HoverPhase, phase: Phase) -> Bool { false }
    }
}
