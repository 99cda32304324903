/// Why a frame could not be drawn.
public enum RenderError: Error, Equatable, CustomStringConvertible, LocalizedError {
    /// The frame has no pixels, or more than can be had.
    case impossibleSize(width: Int, height: Int)
    /// The offscreen pictures of one frame would need too much memory, as of one of this size in pixels.
    case offscreenTooLarge(width: Int, height: Int, byteLimit: Int)
    /// Replicators would make more layers than the limit.
    case tooManyReplicatedLayers(limit: Int)
    /// The render was cancelled, or passed its deadline.
    case stopped
    /// The back end cannot go on, as when a GPU's context is lost.
    case backendFailed(String)

    /// One sentence that names the cause.
    public var description: String {
        switch self {
        case .impossibleSize(let width, let height):
            "cannot make a frame of \(width)×\(height) pixels: each side must be from 1 to \(Bitmap.largestSide), and the area at most \(Bitmap.largestArea)"
        case .offscreenTooLarge(let width, let height, let byteLimit):
            "an offscreen picture of \(width)×\(height) pixels is too large: the limit is \(Bitmap.largestSide) pixels a side, and \(byteLimit >> 20) MiB for a frame"
        case .tooManyReplicatedLayers(let limit): "replicators would make more than the limit of \(limit) layers"
        case .stopped: "the render was stopped before it finished"
        case .backendFailed(let reason): reason
        }
    }

    /// The same as `description`.
    public var errorDescription: String? { description }
}
