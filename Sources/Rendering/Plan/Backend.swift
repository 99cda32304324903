/// Carries out plans. It knows nothing of layers or of the scene.
package protocol Backend: AnyObject {
    var abilities: BackendAbilities { get }

    /// Runs the plan's passes, and then draws its items on the `tiles` of `target`, leaving the rest alone.
    ///
    /// Each pass's picture has a bitmap by then. A back end may keep the pictures to itself, and leave those blank.
    ///
    /// - Returns: How many pixels were painted, counting each time; nil if the current `StopCondition` was met.
    func draw(_ plan: Plan, on target: Surface, tiles: [IntRect], settings: DrawSettings) throws(RenderError) -> Int?

    /// A blank bitmap for plans to use in place of the image's pixels, if the back end has no need of those.
    ///
    /// It is asked once for each image, and only if the back end `offersStandIns`.
    func standIn(for image: CGImage) -> Bitmap?

    /// The back end to go on with after this one has failed; nil to let the frame fail.
    func successor(after failure: String) -> (any Backend)?
}

extension Backend {
    package func standIn(for image: CGImage) -> Bitmap? { nil }
    package func successor(after failure: String) -> (any Backend)? { nil }
}

/// What a back end can do beyond drawing plans.
package struct BackendAbilities: OptionSet, Sendable {
    package let rawValue: UInt8

    package init(rawValue: UInt8) { self.rawValue = rawValue }

    /// It draws in the target's own memory, so moving the last frame's pixels there is cheaper than drawing them.
    package static var drawsInPlace: BackendAbilities { BackendAbilities(rawValue: 1 << 0) }
    /// It also keeps each frame to show in a window, so the target may be empty.
    package static var keepsFrame: BackendAbilities { BackendAbilities(rawValue: 1 << 1) }
    /// It can sample some images that have not been decoded.
    package static var offersStandIns: BackendAbilities { BackendAbilities(rawValue: 1 << 2) }
}
