/// Finds image files that hold a frame up. An iPhone decodes a deferred image in the commit that first shows it.
struct DecodingDetector: Detector {
    /// An icon is decoded in a fraction of a millisecond.
    private static let leastPixels: Int = 128 * 128

    private var notes: [LayerKey: [DecodingNote]] = [:]

    mutating func observe(_ frame: ObservedFrame) {
        // A flip-book that is decoded as it plays has a finding of its own.
        let late: [DecodingNote] = frame.inspection.decodings.compactMap { entry in
            frame.shownLayers.first {
                $0.note.flipBook.isEmpty && $0.layer.values.contents?.shows(entry.bitmap) == true
            }
            .map { DecodingNote(entry, key: $0.note.key) }
        }
        for note in frame.commits.flatMap(\.decodings) + late
        where note.size.width * note.size.height >= Self.leastPixels {
            notes[note.key, default: []].append(note)
        }
    }

    func suspects(in run: Run) -> [Suspect] {
        notes.map { key, notes in
            let pixels: Int = notes.reduce(0) { $0 + $1.size.width * $1.size.height }
            let seconds: Double = notes.reduce(0) { $0 + $1.seconds }
            // It stalls one frame, so it is not spread over all of them.
            return Suspect(
                .decodingOnAppThread, key, pixels: Double(pixels) / Double(notes.count),
                "\(notes.count.counting("image")) in \(seconds.asMilliseconds), the first of \(notes[0].size)")
        }
    }
}
