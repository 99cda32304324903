import Foundation

/// An animated GIF, PNG, WebP or AVIF, ready to play within a budget of memory.
public final class AnimatedImage: Sendable {
    /// The first frame, decoded.
    public let firstFrame: CGImage
    /// Every frame, if they all fit in the budget; otherwise nil, and a `FrameStream` decodes them as they play.
    /// A frame that repeats the one before it is the same image.
    public let frames: [CGImage]?
    /// The seconds for which each frame shows.
    public let durations: [Double]
    /// How many times it plays; 0 means for ever.
    public let loopCount: Int
    /// The bytes that it holds: each distinct decoded frame once, and the file.
    public let cost: Int
    let bytes: Bytes
    let options: ImageDecodingOptions
    let budget: Int

    init(_ file: ImageFile, options: ImageDecodingOptions, budget: Int) throws {
        bytes = file.bytes
        self.options = options
        self.budget = budget
        durations = file.properties.frameDurations.indices.map(file.properties.displayDuration)
        loopCount = file.properties.loopCount
        var last: Bitmap = try file.bitmap(options: options)
        firstFrame = CGImage(bitmap: last)
        var decoded: [CGImage] = [firstFrame]
        var distinct: Int = 1
        let fits: Bool = last.byteCount * durations.count <= budget
        for index in 1..<(fits ? durations.count : 1) {
            let next: Bitmap = try file.bitmap(at: index, options: options)
            let repeats: Bool = memcmp(next.rawBytes, last.rawBytes, last.byteCount) == 0
            decoded.append(repeats ? decoded[index - 1] : CGImage(bitmap: next))
            if !repeats {
                last = next
                distinct += 1
            }
        }
        frames = fits ? decoded : nil
        cost = distinct * last.byteCount + bytes.count
    }
}
