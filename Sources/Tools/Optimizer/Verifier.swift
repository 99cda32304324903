/// Draws a document with some edits beside its original, and takes back those that can be seen.
final class Verifier {
    /// Of each edit, so many of the moments that would show a fault are drawn in the whole check.
    private static let mostWitnessesOfEdit: Int = 48

    private let original: ParsedDocument
    private let sources: any Sources
    private let screen: Screen
    private let projector: Projector
    /// The original's frames for the trial under way.
    private var trialFrames: [Moment: Bitmap] = [:]

    init(_ original: ParsedDocument, sources: any Sources, on screen: Screen) {
        self.original = original
        self.sources = sources
        self.screen = screen
        projector = Projector(original, on: screen)
    }

    /// The files with `edits`, read again from their bytes.
    func document(with edits: [Edit]) throws -> ParsedDocument {
        try ParsedDocument(
            try sources.files(after: edits.flatMap(\.steps)), choice: original.choice, limits: original.limits,
            after: original)
    }

    /// The worst that `edits` do at `moments`.
    func difference(madeBy edits: [Edit], at moments: [Moment]) throws -> FrameDifference {
        trialFrames = trialFrames.filter { moments.contains($0.key) }
        let changed: Projector = Projector(try document(with: edits), on: screen)
        return try Set(moments).sorted().reduce(FrameDifference()) { worst, moment in
            let before: Bitmap = try trialFrames[moment] ?? projector.picture(at: moment)
            trialFrames[moment] = before
            return worst.worst(with: FrameDifference(before, try changed.picture(at: moment)))
        }
    }

    /// `moments`, and those that would show a fault in one of `edits`.
    func moments(_ moments: [Moment], checking edits: [Edit]) -> [Moment] {
        Set(moments + edits.flatMap { $0.witnesses.spread(atMost: Self.mostWitnessesOfEdit) }).sorted()
    }

    /// Compares the two at each moment, up to the first at which `stops` says so.
    func compare(
        _ changed: ParsedDocument, at moments: [Moment], progress: (Int, Int) throws -> Void,
        stops: (FrameDifference) -> Bool = { _ in false }
    ) throws -> Comparison {
        let other: Projector = Projector(changed, on: screen)
        var comparison: Comparison = Comparison()
        for (index, moment) in moments.enumerated() {
            try progress(index, moments.count)
            let difference: FrameDifference = FrameDifference(
                try projector.picture(at: moment), try other.picture(at: moment))
            comparison.differences.append((moment, difference))
            comparison.passesBefore = max(comparison.passesBefore, try projector.passCount(at: moment))
            comparison.passesAfter = max(comparison.passesAfter, try other.passCount(at: moment))
            if stops(difference) { break }
        }
        return comparison
    }

    /// The place of the edit without which `moment` comes closest to the original.
    func culprit(among edits: [Edit], at moment: Moment) throws -> Int? {
        let severities: [Double] = try edits.indices.map { index in
            var others: [Edit] = edits
            others.remove(at: index)
            let difference: FrameDifference = try difference(madeBy: others, at: [moment])
            // The sum still falls where another edit is as bad in the worst block.
            return difference.severity + difference.mean / FrameDifference.meanLimit
        }
        return severities.indices.min { severities[$0] < severities[$1] }
    }

    /// Both frames at each moment, for the page.
    func pairs(with changed: ParsedDocument, at moments: [(moment: Moment, difference: FrameDifference)]) throws
        -> [FramePair]
    {
        let other: Projector = Projector(changed, on: screen)
        return try moments.map { moment, difference in
            try FramePair(
                before: projector.picture(at: moment), after: other.picture(at: moment), moment: "\(moment)",
                difference: difference.mean)
        }
    }
}

/// What drawing two documents side by side showed.
struct Comparison {
    var differences: [(moment: Moment, difference: FrameDifference)] = []
    /// The most offscreen passes that an iPhone would make in one frame.
    var passesBefore: Int = 0
    var passesAfter: Int = 0

    var worst: FrameDifference { differences.reduce(FrameDifference()) { $0.worst(with: $1.difference) } }
}
