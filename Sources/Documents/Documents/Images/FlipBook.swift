import AcetateCodecs

/// The frames of a `contents` animation, of which only those about to be shown need be decoded.
///
/// The animation holds stand-ins for the frames. When the compositor asks one for its pixels, the book learns where
/// the playhead is, decodes the next few frames in the background and frees the rest. So it works under any clock.
package final class FlipBook: Sendable {
    /// More would only use memory: decoding either keeps up with playing or it does not.
    private static let mostFramesAhead: Int = 8

    private struct State {
        var framesAhead: Int = 0
        var playhead: Int = 0
        var isWorking: Bool = false
        /// The frames whose pixels may be in memory.
        var held: Set<Int> = []
        var standIns: [Weak<CGImage>] = []
    }

    private struct StandIn: DeferredPixels {
        let book: FlipBook
        let index: Int

        var width: Int { book.frames[index].width }
        var height: Int { book.frames[index].height }
        var hasAlpha: Bool { book.frames[index].deferred?.hasAlpha ?? true }
        var commonFile: Data? { book.frames[index].deferred?.commonFile }

        func decode() throws -> Bitmap { try book.show(index) }
    }

    /// Deferred images, each once, in order of first appearance.
    package let frames: [CGImage]
    private let state: Locked<State> = Locked(State())
    private let working: DispatchGroup = DispatchGroup()

    init(frames: [CGImage]) { self.frames = frames }

    /// The frame that `image` stands in for, or else `image`.
    package static func original(of image: CGImage) -> CGImage {
        (image.deferred as? StandIn).map { $0.book.frames[$0.index] } ?? image
    }

    var decodedBytes: Int { frames.reduce(0) { $0 + $1.decodedBytes } }

    /// One for each frame. They keep the book alive.
    func makeStandIns() -> [CGImage] {
        let images: [CGImage] = frames.indices.map { CGImage(deferred: StandIn(book: self, index: $0)) }
        state.withLock { $0.standIns = images.map(Weak.init) }
        return images
    }

    /// From now on keeps about `budget` bytes decoded, and never fewer than three frames.
    func stream(within budget: Int) {
        let fitting: Int = budget / (frames.map(\.decodedBytes).max() ?? 1)
        // The frame on show, and the one before it, are held too.
        state.withLock { $0.framesAhead = min(max(fitting - 2, 1), Self.mostFramesAhead) }
    }

    /// The most pixels that streaming keeps decoded while `viewers` animations show the book, each at its own time.
    func mostHeldPixels(viewers: Int) -> Int {
        let count: Int = state.withLock { $0.framesAhead } + 1 + viewers
        return frames.map(\.pixelCount).sorted().suffix(count).reduce(0, +)
    }

    /// Returns when the background work that is under way has ended.
    package func waitUntilIdle() { working.wait() }

    private func show(_ index: Int) throws -> Bitmap {
        let needsWorker: Bool = state.withLock { state in
            guard state.framesAhead > 0 else { return false }
            state.playhead = index
            state.held.insert(index)
            defer { state.isWorking = true }
            return !state.isWorking
        }
        // Freeing another frame from here could deadlock, since the caller holds this one's lock.
        if needsWorker {
            working.enter()
            WorkerPool.shared.async { [self] in
                while work() {}
                working.leave()
            }
        }
        return try frames[index].requiredBitmap()
    }

    /// Frees what has been passed and decodes one frame. False when there is nothing left to do.
    private func work() -> Bool {
        let (stale, next): ([CGImage], Int?) = state.withLock { state in
            let wanted: [Int] = (-1...state.framesAhead).map { (state.playhead + $0 + frames.count) % frames.count }
            let passed: Set<Int> = state.held.subtracting(wanted)
            let next: Int? = wanted.dropFirst().first { !state.held.contains($0) }
            state.held = state.held.subtracting(passed).union(next.map { [$0] } ?? [])
            state.isWorking = next != nil
            return (passed.flatMap { [frames[$0], state.standIns[$0].object] }.compactMap { $0 }, next)
        }
        for image in stale { image.discardDecodedPixels() }
        guard let next else { return false }
        _ = frames[next].bitmap
        return true
    }
}

extension CGImage {
    var pixelCount: Int { width * height }
    var decodedBytes: Int { pixelCount * MemoryLayout<Pixel>.stride }
}
