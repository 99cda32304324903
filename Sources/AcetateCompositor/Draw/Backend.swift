/// Carries out plans.
package protocol Backend: AnyObject {
    /// Runs the plan's passes, and then draws its items on the `tiles` of `target`, leaving the rest alone.
    ///
    /// - Returns: How many pixels were painted, counting each time; nil if it gave up because `shouldStop` said so.
    func draw(
        _ plan: Plan, on target: Surface, tiles: [IntRect], settings: RenderSettings,
        shouldStop: (@Sendable () -> Bool)?
    ) -> Int?
}
