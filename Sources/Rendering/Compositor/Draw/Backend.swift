/// Carries out plans.
package protocol Backend: AnyObject {
    /// Runs the plan's passes, and then draws its items on the `tiles` of `target`, leaving the rest alone.
    ///
    /// A back end may keep the passes' pictures to itself, and leave their bitmaps blank.
    ///
    /// - Returns: How many pixels were painted, counting each time; nil if the current `StopCondition` was met.
    func draw(_ plan: Plan, on target: Surface, tiles: [IntRect], settings: RenderSettings) throws(RenderError) -> Int?

    /// Whether it also keeps each frame to show in a window, in which case `target` may be empty.
    var keepsFrame: Bool { get }

    /// A blank bitmap for plans to use in place of the image's pixels, if the back end has no need of those.
    func standIn(for image: CGImage) -> Bitmap?

    /// The back end to go on with after this one has failed; nil to let the frame fail.
    func successor(after failure: String) -> (any Backend)?
}

extension Backend {
    package var keepsFrame: Bool { false }
    package func standIn(for image: CGImage) -> Bitmap? { nil }
    package func successor(after failure: String) -> (any Backend)? { nil }
}
