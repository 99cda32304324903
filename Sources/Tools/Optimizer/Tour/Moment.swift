/// One way through a document: it starts in a state, and may go on to another.
struct Passage: Hashable {
    /// Nil is the tree as written.
    var state: String?
    var next: String?
    /// When it goes to `next`.
    var start: Double = 0
    /// Whether the device is on its side.
    var isTurned: Bool = false
}

/// Something that a document can show.
struct Moment: Hashable, Comparable, CustomStringConvertible {
    let passage: Passage
    let time: Double

    var description: String {
        let seconds: String =
            String(format: "%.2f s", time - passage.start) + (passage.isTurned ? ", in landscape" : "")
        guard let next = passage.next else { return passage.state.map { "\($0) at \(seconds)" } ?? "at \(seconds)" }
        return "\(passage.state ?? "the start") to \(next), after \(seconds)"
    }

    /// The order in which the fewest documents need be made to show them.
    static func < (first: Moment, second: Moment) -> Bool {
        func key(_ moment: Moment) -> (Int, String, String, Double, Double) {
            (
                moment.passage.isTurned ? 1 : 0, moment.passage.next ?? "", moment.passage.state ?? "",
                moment.passage.start, moment.time
            )
        }
        return key(first) < key(second)
    }
}

extension Array {
    /// At most `limit` elements, evenly spaced, with the first.
    func spread(atMost limit: Int) -> [Element] {
        count <= limit ? self : (0..<limit).map { self[$0 * count / limit] }
    }
}
