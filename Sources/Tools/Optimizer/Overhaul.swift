/// The optimising of one document: it is studied, edits are planned and tried, and the whole is checked.
final class Overhaul {
    /// Of a flip-book, so many frames are tried before all are made.
    private static let trialPictures: Int = 3

    private(set) var edits: [Edit] = []
    private(set) var takenBack: [Optimization.Change] = []
    private(set) var comparison: Comparison = Comparison()
    private(set) var result: ParsedDocument
    let cast: Cast
    private let sources: any Sources
    private let screen: Screen
    private let study: Study
    private let verifier: Verifier
    private let report: (Optimizer.Progress) throws -> Void
    private var groups: [ImageGroup] = []
    /// For each group, the rewrites that have yet to be tried.
    private var ladders: [ObjectIdentifier: ArraySlice<ImageRewrite>] = [:]

    init(_ original: ParsedDocument, for device: Device, report: @escaping (Optimizer.Progress) throws -> Void) throws {
        self.report = report
        result = original
        cast = try Cast(original)
        if let outline = try original.lottieOutline() {
            sources = LottieSources(
                outline, in: original.files,
                hasUndrawnFeatures: cast.document.warnings.contains { $0.hasSuffix("not drawn") })
        } else {
            let caml: CAMLSources = try CAMLSources(original, layers: Set(cast.layers.keys))
            cast.protections = caml.protections
            sources = caml
        }
        screen = Screen(device, showing: cast.document)
        verifier = Verifier(original, sources: sources, on: screen)
        study = try Study(of: original, cast, on: screen, progress: Self.progress("Studying", to: report))
    }

    /// Makes every change that cannot be seen.
    func makeInvisibleChanges() throws {
        let facts: [PixelFacts] = try sources.pictures.map(\.file).mapInParallel(
            progress: Self.progress("Reading images", to: report)
        ) {
            PixelFacts(of: $0)
        }
        for (picture, facts) in zip(sources.pictures, facts) { picture.facts = facts }
        edits = sources.unseenLayers(in: cast, by: study) + sources.unusedAssets
        let removed: Set<SourcePlace> = edits.flatMap(\.steps).removedPlaces
        let equal: EqualPictures = try EqualPictures(
            among: sources.pictures, in: cast, without: sources.sites(within: removed))
        edits += equal.edits
        groups = ImageGroup.all(of: equal.distinct, in: cast, by: study)
        for (index, group) in groups.enumerated() {
            try report(Optimizer.Progress(activity: "Trying images", done: index, total: groups.count))
            ladders[ObjectIdentifier(group)] = ImageRewrite.ladder(for: group)[...]
            edits += try nextEdit(for: group).map { [$0] } ?? []
        }
        let opaque: [ImageGroup] = groups.filter { $0.pictures.allSatisfy(\.facts.isOpaque) }
        edits += opaque.compactMap { $0.markingOpaque() }
        let covered: Set<SourcePlace> = Set(
            opaque.filter { $0.need?.visiblePart?.contains(.unit) ?? true }.flatMap(\.coveredLayers).map(\.place))
        edits += ShadowPaths.edits(in: cast, by: study, opaque: covered, sparing: removed)
        try settle()
    }

    /// Gives up sharpness and frames until `memory` bytes are enough.
    ///
    /// - Returns: Nil if they now are, and otherwise the least that would be.
    func trade(toFit memory: Int) throws -> Int? {
        let present: Int = try result.makeDocument().document.decodedBytes
        guard present > memory else { return nil }
        let starts: [ImageRewrite] = groups.filter { $0.need != nil }.map { group in
            edits.first { $0.rewrite?.group === group }?.rewrite ?? ImageRewrite(of: group, density: nil, crops: false)
        }
        var trades: Trades = try Trades(
            from: starts, screenPixels: screen.pixelCount, progress: Self.progress("Weighing trades", to: report))
        trades.save(present - memory)
        guard present - trades.savedBytes <= memory else { return present - trades.savedBytes }
        for rewrite in trades.rewrites {
            var edit: Edit = try rewrite.edit(progress: Self.progress("Trading", to: report))
            // An odd count meets both the frames that stay and those that go.
            let cost: Double = try verifier.difference(madeBy: [edit], at: edit.witnesses.spread(atMost: 7)).mean
            edit.changes[0].cost = cost
            edits.removeAll { $0.rewrite?.group === rewrite.group }
            edits.append(edit)
        }
        result = try verifier.document(with: edits)
        comparison = try verifier.compare(
            result, at: verifier.moments(study.checkedMoments, checking: edits),
            progress: Self.progress("Comparing", to: report))
        return nil
    }

    /// The frame that differs most, and others from all over the document.
    func pairs(count: Int) throws -> [FramePair] {
        guard count > 0, let worst = comparison.differences.max(by: { $0.difference.mean < $1.difference.mean }) else {
            return []
        }
        let others: [(moment: Moment, difference: FrameDifference)] = comparison.differences.filter {
            $0.moment != worst.moment
        }
        return try verifier.pairs(with: result, at: [worst] + others.spread(atMost: count - 1))
    }

    /// The most saving rewrite left that cannot be seen by itself.
    private func nextEdit(for group: ImageGroup) throws -> Edit? {
        let seen: [Picture] = group.pictures.filter { !group.moments(showing: $0).isEmpty }
        let sample: [Picture] =
            group.pictures.count > Self.trialPictures ? seen.spread(atMost: Self.trialPictures) : group.pictures
        var refusal: Optimization.Change?
        defer { takenBack += refusal.map { [$0] } ?? [] }
        while let rewrite = ladders[ObjectIdentifier(group)]?.popFirst() {
            let isWhole: Bool = sample.count == group.pictures.count
            let trial: Edit = try rewrite.edit(sample: isWhole ? nil : sample)
            let difference: FrameDifference = try verifier.difference(madeBy: [trial], at: trial.witnesses)
            if difference.severity <= 1, difference.mean <= FrameDifference.meanLimitOfOneChange {
                return isWhole ? trial : try rewrite.edit(progress: Self.progress("Writing frames", to: report))
            }
            refusal = refusal ?? trial.changes[0].takenBack(for: difference)
        }
        return nil
    }

    /// Takes edits back, or makes them milder, until no moment differs.
    private func settle() throws {
        var suspects: [Moment] = []
        while true {
            result = try verifier.document(with: edits)
            let moments: [Moment] = verifier.moments(study.checkedMoments, checking: edits)
            comparison = try verifier.compare(
                result, at: suspects + moments.filter { !suspects.contains($0) },
                progress: Self.progress("Checking", to: report)
            ) { $0.severity > 1 }
            guard let (moment, difference) = comparison.differences.last, difference.severity > 1,
                let index = try verifier.culprit(among: edits, at: moment)
            else { return }
            suspects = [moment] + suspects.filter { $0 != moment }
            let refused: Edit = edits.remove(at: index)
            takenBack += refused.changes.prefix(1).map { $0.takenBack(for: difference) }
            if let group = refused.rewrite?.group, let milder = try nextEdit(for: group) {
                edits.insert(milder, at: index)
            }
        }
    }

    private static func progress(_ activity: String, to report: @escaping (Optimizer.Progress) throws -> Void) -> (
        Int, Int
    ) throws -> Void {
        { try report(Optimizer.Progress(activity: activity, done: $0, total: $1)) }
    }
}
