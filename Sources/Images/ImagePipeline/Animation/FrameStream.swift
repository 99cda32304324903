import Foundation

/// Decodes an animation's frames in the background, a few ahead of whoever takes them, through all of its loops.
public final class FrameStream: @unchecked Sendable {
    /// A decoded frame.
    public struct Frame: Sendable {
        /// The pixels.
        public let image: CGImage
        /// The seconds for which it shows.
        public let duration: Double
    }

    private static let queue: WorkQueue = WorkQueue(width: ImagePipeline.Configuration.defaultConcurrentDecodes)
    /// Enough to ride out a slow frame; more would only use memory.
    private static let deepestBuffer: Int = 4

    private let animation: AnimatedImage
    private let capacity: Int
    private let condition: NSCondition = NSCondition()
    private var ready: [Frame] = []
    private var decodedCount: Int = 0
    private var isDecoding: Bool = false
    private var hasNoMore: Bool = false
    /// Its own, since a file's canvas follows one player. Only the decoding thread touches it.
    private var file: ImageFile?

    /// Starts decoding from the first frame.
    public init(_ animation: AnimatedImage) {
        self.animation = animation
        let frameCost: Int = 4 * animation.firstFrame.width * animation.firstFrame.height
        capacity = min(max(animation.budget / frameCost, 1), Self.deepestBuffer)
        condition.withLock { refill() }
    }

    /// Whether the last loop has ended, or a damaged frame has stopped the animation.
    public var isFinished: Bool { condition.withLock { hasNoMore && ready.isEmpty } }

    /// The next frame. It is nil at the end and, unless `waiting`, when the frame is not ready yet.
    public func next(waiting: Bool = false) -> Frame? {
        condition.withLock {
            while waiting, ready.isEmpty, !hasNoMore { condition.wait() }
            defer { refill() }
            return ready.isEmpty ? nil : ready.removeFirst()
        }
    }

    /// Call with the lock held.
    private func refill() {
        guard !isDecoding, !hasNoMore, ready.count < capacity else { return }
        let index: Int = decodedCount % animation.durations.count
        if let frames = animation.frames { return add(frames[index], at: index) }
        isDecoding = true
        Self.queue.add(priority: .normal) { [weak self] in self?.decode(index) }
    }

    private func decode(_ index: Int) {
        file = file ?? (try? ImageFile(bytes: animation.bytes, name: nil))
        let image: CGImage? = try? file?.image(at: index, options: animation.options)

        condition.withLock {
            isDecoding = false
            add(image, at: index)
            condition.broadcast()
        }
    }

    /// Call with the lock held.
    private func add(_ image: CGImage?, at index: Int) {
        if let image { ready.append(Frame(image: image, duration: animation.durations[index])) }
        decodedCount += 1
        hasNoMore = image == nil || decodedCount == animation.loopCount * animation.durations.count
        refill()
    }
}
