/// Chooses the visible losses that bring images within a budget: at each step, the one that harms least for its bytes.
///
/// Harm is estimated from the images alone, as the levels by which the average pixel of the screen would change.
struct Trades {
    /// Each step takes a tenth off the sides, down to about a quarter.
    private static let reductions: [Double] = (0...13).map { pow(0.9, Double($0)) }
    private static let largestRelief: Int = 10
    private static let largestFrameStep: Int = 4
    /// In frames a second.
    private static let lowestRate: Double = 6
    /// A frame that is held a little longer is far less noticed than the same difference in a still. This is a judgement.
    private static let heldFrameWeight: Double = 0.25
    private static let sampledFrames: Int = 8

    private struct Ladder {
        let start: ImageRewrite
        /// For each reduction, and for each frame step from 1.
        let sizeHarms: [Double]
        let rateHarms: [Double]
        /// -1 is `start`, as the invisible changes left it.
        var size: Int = -1
        var rate: Int = 0
        /// The hundredths by which the sides are given back some of the last step.
        var relief: Int = 0

        var rewrite: ImageRewrite {
            var rewrite: ImageRewrite = size < 0 ? start : Trades.fitted(start.group)
            if size >= 0 { rewrite.reduction = Trades.reductions[size] * (1 + Double(relief) / 100) }
            rewrite.frameStep = rate + 1
            return rewrite
        }

        var harm: Double { (size < 0 ? 0 : sizeHarms[size]) + rateHarms[rate] }

        func moved(size sizeStep: Int, rate rateStep: Int) -> Ladder? {
            var moved: Ladder = self
            moved.size += sizeStep
            moved.rate += rateStep
            return (-1..<sizeHarms.count).contains(moved.size) && rateHarms.indices.contains(moved.rate) ? moved : nil
        }
    }

    private var ladders: [Ladder]
    private var sizes: [Int]
    private let startBytes: Int

    /// - Parameter rewrites: One for each group whose size may change, as it now is.
    init(from rewrites: [ImageRewrite], screenPixels: Double, progress: (Int, Int) throws -> Void) throws {
        ladders = try rewrites.enumerated().map { index, start in
            try progress(index, rewrites.count)
            let share: Double = min(start.group.coveredPixels / screenPixels, 1)
            return Ladder(
                start: start, sizeHarms: try Self.sizeHarms(of: start.group).map { $0 * share },
                rateHarms: try Self.rateHarms(of: start).map { $0 * share })
        }
        sizes = rewrites.map(\.bytes)
        startBytes = sizes.reduce(0, +)
    }

    var savedBytes: Int { startBytes - sizes.reduce(0, +) }

    /// The least harmful first.
    var rewrites: [ImageRewrite] {
        ladders.indices.filter { sizes[$0] < ladders[$0].start.bytes }.sorted { ladders[$0].harm < ladders[$1].harm }
            .map { ladders[$0].rewrite }
    }

    /// Goes as far as it can towards saving `wanted` bytes, and no further than it must.
    mutating func save(_ wanted: Int) {
        while savedBytes < wanted {
            let moves: [(index: Int, ladder: Ladder, bytes: Int)] = ladders.indices.flatMap(savingMoves)
            guard let best = moves.min(by: { price(of: $0) < price(of: $1) }) else { return }
            ladders[best.index] = best.ladder
            sizes[best.index] = best.bytes
        }
        // The last step may have been a large one, which leaves room to give some back.
        for index in ladders.indices.sorted(by: { ladders[$0].harm > ladders[$1].harm }) {
            for (size, rate) in [(0, -1), (-1, 0)] {
                while let back = ladders[index].moved(size: size, rate: rate), case let bytes = back.rewrite.bytes,
                    savedBytes - (bytes - sizes[index]) >= wanted
                {
                    ladders[index] = back
                    sizes[index] = bytes
                }
            }
            relieve(index, stillSaving: wanted)
        }
    }

    private mutating func relieve(_ index: Int, stillSaving wanted: Int) {
        var ladder: Ladder = ladders[index]
        while ladder.size > 0, ladder.relief < Self.largestRelief {
            ladder.relief += 1
            let bytes: Int = ladder.rewrite.bytes
            guard savedBytes - (bytes - sizes[index]) >= wanted else { return }
            ladders[index] = ladder
            sizes[index] = bytes
        }
    }

    /// The nearest smaller size, and the nearest lower rate.
    private func savingMoves(of index: Int) -> [(index: Int, ladder: Ladder, bytes: Int)] {
        [(1, 0), (0, 1)].compactMap { size, rate in
            sequence(first: ladders[index]) { $0.moved(size: size, rate: rate) }.dropFirst().lazy
                .map { (index: index, ladder: $0, bytes: $0.rewrite.bytes) }.first { $0.bytes < sizes[index] }
        }
    }

    private func price(of move: (index: Int, ladder: Ladder, bytes: Int)) -> Double {
        // Where nothing is harmed, the larger saving goes first.
        (max(move.ladder.harm - ladders[move.index].harm, 0) + 1e-6) / Double(sizes[move.index] - move.bytes)
    }

    private static func fitted(_ group: ImageGroup) -> ImageRewrite { ImageRewrite(of: group, density: 1, crops: true) }

    private static func sizeHarms(of group: ImageGroup) throws -> [Double] {
        var rewrite: ImageRewrite = fitted(group)
        let samples: [(Picture, Bitmap)] = try [group.pictures[group.pictures.count / 2]].map {
            ($0, try $0.file.bitmap().cropped(to: rewrite.area(of: $0)).resized(to: rewrite.size(of: $0)))
        }
        return try reductions.map { reduction in
            rewrite.reduction = reduction
            return try samples.reduce(0) { harm, sample in
                let softened: Bitmap = try sample.1.resized(to: rewrite.size(of: sample.0)).resized(
                    to: sample.1.imageSize)
                return harm + FrameDifference(sample.1, softened).mean
            }
        }
    }

    private static func rateHarms(of rewrite: ImageRewrite) throws -> [Double] {
        let books: [(book: Picture.Book, frames: [(place: SourcePlace, picture: Picture)])] = rewrite.books
        let rate: Double = books.map { Double($0.frames.count) / $0.book.seconds }.min() ?? 0
        guard let frames = books.first?.frames.map(\.picture), frames.count >= sampledFrames, rate.isFinite,
            rate >= 2 * lowestRate, frames.allSatisfy({ $0.size == frames[0].size })
        else { return [0] }
        let largest: Int = Int(min(rate / lowestRate, Double(largestFrameStep)))
        let starts: [Int] = Array(0...frames.count - largest).spread(atMost: sampledFrames)
        // For each distance from 1, how far apart two frames are.
        var drifts: [Double] = Array(repeating: 0, count: largest - 1)
        for start in starts {
            let held: Bitmap = try frames[start].file.bitmap()
            for distance in 1..<largest {
                drifts[distance - 1] +=
                    FrameDifference(held, try frames[start + distance].file.bitmap()).mean / Double(starts.count)
            }
        }
        return (1...largest).map { heldFrameWeight * drifts.prefix($0 - 1).reduce(0, +) / Double($0) }
    }
}
