/// Why a frame could not be drawn.
public enum RenderError: Error, Equatable, CustomStringConvertible, LocalizedError {
    /// The frame has no pixels, or more than can be had.
    case impossibleSize(width: Int, height: Int)
    /// The offscreen pictures of one frame would need too much memory, as of one of this size in pixels. The size is
    /// zero if it is the lists, outlines and scratch space for drawing the frame that would.
    case offscreenTooLarge(width: Int, height: Int, byteLimit: Int)
    /// Replicators would make more layers than the limit.
    case tooManyReplicatedLayers(limit: Int)
    /// Emitters would make more particles than the limit.
    case tooManyParticles(limit: Int)
    /// The render was cancelled, or passed its deadline.
    case stopped
    /// The back end cannot go on, as when a GPU's context is lost.
    case backendFailed(String)

    /// One sentence that names the cause.
    public var description: String {
        switch self {
        case .impossibleSize(let width, let height):
            "cannot make a frame of \(width)×\(height) pixels: each side must be from 1 to \(Bitmap.largestSide), and the area at most \(Bitmap.largestArea)"
        case .offscreenTooLarge(0, 0, let byteLimit):
            "too much to draw: the frame's lists, outlines and nested groups would take more than \(byteLimit) bytes "
                + "(the limit 'offscreenBytes')"
        case .offscreenTooLarge(let width, let height, let byteLimit):
            "no room for an offscreen picture of \(width)×\(height) pixels: a side can have \(Bitmap.largestSide), and "
                + "a frame \(byteLimit) bytes of them (the limit 'offscreenBytes')"
        case .tooManyReplicatedLayers(let limit):
            "replicators would make more than \(limit) layers (the limit 'replicatedLayers')"
        case .tooManyParticles(let limit): "emitters would make more than \(limit) particles (the limit 'particles')"
        case .stopped: "the render was stopped before it finished"
        case .backendFailed(let reason): reason
        }
    }

    /// The same as `description`.
    public var errorDescription: String? { description }

    package static func workTooLarge(_ settings: DrawSettings) -> RenderError {
        .offscreenTooLarge(width: 0, height: 0, byteLimit: settings.workingByteLimit)
    }
}
