/// Finds images and flip-books that take more memory than they should.
struct ImageSizeDetector: Detector {
    private struct Use {
        let key: LayerKey
        let size: ImageSize
        /// The most pixels on screen to one of the image's.
        let scale: Double
    }

    private static let leastWastedPixels: Double = 512 * 512

    private var uses: [LayerNote.Image: Use] = [:]

    mutating func observe(_ frame: ObservedFrame) {
        for shown in frame.shownLayers {
            let note: LayerNote = shown.note
            for sprite in shown.layer.sprites { add(sprite.image, as: .init(sprite.image), note.key, sprite.scale) }
            guard note.storeBytes == nil, let image = shown.layer.values.contents,
                let contents = shown.layer.contents
            else { continue }
            // The frames of a flip-book are judged together, since each is seen at only one moment.
            let subject: LayerNote.Image = note.flipBook.min { $0.identity < $1.identity } ?? .init(image)
            add(image, as: subject, note.key, contents.isSliced ? 1 : contents.quad.largestScale)
        }
    }

    private mutating func add(_ image: CGImage, as subject: LayerNote.Image, _ key: LayerKey, _ scale: Double) {
        guard scale > uses[subject]?.scale ?? 0 else { return }
        uses[subject] = Use(key: key, size: ImageSize(width: image.width, height: image.height), scale: scale)
    }

    func suspects(in run: Run) -> [Suspect] {
        let oversized: [Suspect] = uses.values.compactMap { use in
            let copies: Int = max(run.catalog.notes[use.key]?.flipBook.count ?? 0, 1)
            let wasted: Double = Double(copies * use.size.width * use.size.height) * (1 - use.scale * use.scale)
            guard use.scale < 0.5, wasted >= Self.leastWastedPixels else { return nil }
            let needed: [Int] = [use.size.width, use.size.height].map { Int((Double($0) * use.scale).rounded(.up)) }
            return Suspect(
                .oversizedImage, use.key, pixels: wasted, "\(use.size), where \(needed[0])×\(needed[1]) would do")
        }
        var seen: Set<Set<LayerNote.Image>> = []
        let books: [LayerNote] = run.catalog.notes.values.filter { !$0.flipBook.isEmpty }.sorted { $0.key < $1.key }
        return oversized
            + books.filter { seen.insert($0.flipBook).inserted }.compactMap { note in
                let bytes: Int = note.flipBook.reduce(0) { $0 + $1.bytes }
                guard bytes > run.flipBookLimit else { return nil }
                return Suspect(
                    .largeFlipBook, note.key, pixels: Double(bytes / 4),
                    "\(note.flipBook.count) frames take \(bytes.asBytes) decoded; "
                        + Self.cure(for: note.flipBook, within: run.flipBookLimit))
            }
    }

    /// Both ends of the trade between size and frames.
    private static func cure(for frames: Set<LayerNote.Image>, within limit: Int) -> String {
        guard let largest = frames.max(by: { ($0.bytes, $0.size.width) < ($1.bytes, $1.size.width) }) else { return "" }
        let scale: Double = (Double(limit) / Double(largest.bytes * frames.count)).squareRoot()
        let sides: [Int] = [largest.size.width, largest.size.height].map { max(Int(Double($0) * scale), 1) }
        let count: Int = limit / largest.bytes
        return "\(limit.asBytes) would fit all of them at \(sides[0])×\(sides[1])"
            + (count > 1 ? ", or \(count) frames at their \(largest.size)" : "")
    }
}
