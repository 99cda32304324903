import Synchronization

extension Bitmap {
    /// One state of some pixels, and how it differs from those that it was made from.
    package struct Revision: Sendable {
        /// A copy that has fallen further behind than this is replaced whole.
        private static let longestHistory: Int = 8
        private static let count: Atomic<Int> = Atomic(0)

        /// No other revision, of any bitmap, has the same.
        package let id: Int = count.add(1, ordering: .relaxed).newValue
        /// Earlier revisions, oldest first, each with where the next differs from it.
        package private(set) var history: [(id: Int, changed: [IntRect])] = []

        /// The revision of pixels that are these but for `rects`.
        package func changed(in rects: [IntRect]) -> Revision {
            var next: Revision = Revision()
            next.history = history.suffix(Self.longestHistory - 1) + [(id, rects)]
            return next
        }
    }
}
