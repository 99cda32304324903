/// Finds waste in backing stores.
struct DrawingDetector: Detector {
    /// A smaller store is drawn whole in no time.
    private static let leastPixels: Int = 64 * 64
    private static let leastRepeats: Int = 4

    private var smallChanges: [LayerKey: Tally] = [:]
    private var resizings: [LayerKey: Tally] = [:]

    mutating func observe(_ frame: ObservedFrame) {
        for redraw in frame.commits.flatMap(\.redraws) {
            if frame.catalog.notes[redraw.key]?.isText == true {
                if redraw.changedPixels == nil { resizings[redraw.key, default: Tally()].add(redraw.pixels) }
            } else if let changed = redraw.changedPixels, redraw.pixels >= Self.leastPixels,
                8 * changed <= redraw.pixels
            {
                smallChanges[redraw.key, default: Tally()].add(redraw.pixels - changed)
            }
        }
    }

    func suspects(in run: Run) -> [Suspect] {
        let empty: [Suspect] = run.catalog.notes.compactMap { key, note in
            guard let bytes = note.emptyStoreBytes, bytes >= 4 * Self.leastPixels else { return nil }
            return Suspect(
                .emptyDrawing, key, pixels: Double(bytes / 4), costsAcetate: false, "\(bytes.asBytes) of clear pixels")
        }
        func repeated(_ tallies: [LayerKey: Tally], _ kind: Finding.Kind, _ verb: String) -> [Suspect] {
            tallies.filter { $1.count >= Self.leastRepeats }.map {
                Suspect(kind, $0, pixels: run.perFrame($1.pixels), "\(verb) \($1.count) times")
            }
        }
        return empty + repeated(smallChanges, .wholeRedraw, "drawn whole for an eighth or less")
            + repeated(resizings, .textResizing, "resized and drawn")
    }
}
