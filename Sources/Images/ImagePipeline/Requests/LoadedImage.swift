/// What a request gives.
public struct LoadedImage: Sendable {
    /// Decoded, upright and of the size asked for. For an animation, its first frame.
    public let image: CGImage
    /// The frames, if the file is animated.
    public let animation: AnimatedImage?

    /// The bytes of memory that this keeps in use.
    public var cost: Int { animation?.cost ?? 4 * image.width * image.height }
}
