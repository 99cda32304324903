/// Where the items of one section lie, in lines. Here x runs along a line, and y is the direction of scrolling.
///
/// Items of one size take no time or memory each: their places are worked out when they are asked for.
struct FlowSection {
    struct Metrics {
        var count: Int
        var insets: UIEdgeInsets = .zero
        var lineSpacing: Double = 0
        var itemSpacing: Double = 0
        var headerLength: Double = 0
        var footerLength: Double = 0
    }

    enum Sizes {
        case uniform(Point)
        case each((Int) -> Point)
    }

    private enum Arrangement {
        case grid(size: Point, perLine: Int)
        /// Each line has its first item and its edges.
        case lines(frames: [Box], lines: [(first: Int, minY: Double, maxY: Double)])
    }

    let metrics: Metrics
    let start: Double
    let end: Double
    private let width: Double
    private let arrangement: Arrangement

    init(_ metrics: Metrics, sizes: Sizes, start: Double, width: Double) {
        self.metrics = metrics
        self.start = start
        self.width = width
        let room: Double = width - metrics.insets.total.width.native
        var bottom: Double = start + metrics.headerLength + metrics.insets.top.native
        switch sizes {
        case .uniform(let given):
            let size: Point = Self.usable(given)
            let fit: Double = (room + metrics.itemSpacing) / (size.x + metrics.itemSpacing) + 1e-9
            let perLine: Int = fit >= 1 ? Int(min(fit, 1e6)) : 1
            let lines: Int = metrics.count > 0 ? (metrics.count - 1) / perLine + 1 : 0
            if lines > 0 { bottom += Double(lines) * (size.y + metrics.lineSpacing) - metrics.lineSpacing }
            arrangement = .grid(size: size, perLine: perLine)
        case .each(let size):
            arrangement = Self.fillLines(metrics, sizes: (0..<metrics.count).map(size), room: room, bottom: &bottom)
        }
        end = bottom + metrics.insets.bottom.native + metrics.footerLength
    }

    var header: Box { Box(minX: 0, minY: start, maxX: width, maxY: start + metrics.headerLength) }
    var footer: Box { Box(minX: 0, minY: end - metrics.footerLength, maxX: width, maxY: end) }

    /// The header, held at `top` for as long as its section reaches there.
    func header(pinnedAt top: Double) -> Box {
        header.offset(by: Point(0, max(min(top, footer.minY - metrics.headerLength) - start, 0)))
    }

    /// The footer, held at `bottom` for as long as its section reaches there.
    func footer(pinnedAt bottom: Double) -> Box {
        footer.offset(by: Point(0, min(max(bottom, header.maxY + metrics.footerLength) - end, 0)))
    }

    func frame(of item: Int) -> Box {
        switch arrangement {
        case .lines(let frames, _): return frames[item]
        case .grid(let size, let perLine):
            let slack: Double = width - metrics.insets.total.width.native - size.x
            let x: Double = perLine > 1 ? slack * Double(item % perLine) / Double(perLine - 1) : slack / 2
            let y: Double = top + Double(item / perLine) * (size.y + metrics.lineSpacing)
            return Box(minX: 0, minY: 0, maxX: size.x, maxY: size.y).offset(
                by: Point(metrics.insets.left.native + x, y))
        }
    }

    /// The items whose lines reach between two values of y.
    func items(from minY: Double, to maxY: Double) -> Range<Int> {
        let (first, last): (Int, Int)
        switch arrangement {
        case .lines(_, let lines):
            func item(startingLine line: Int) -> Int { line < lines.count ? lines[line].first : metrics.count }
            first = item(startingLine: lines.partitionPoint { $0.maxY > minY })
            last = item(startingLine: lines.partitionPoint { $0.minY >= maxY })
        case .grid(let size, let perLine):
            let pitch: Double = size.y + metrics.lineSpacing
            guard pitch > 0, size.y > 0 else { return 0..<0 }
            func item(startingLine line: Double) -> Int {
                let item: Double = line * Double(perLine)
                return item >= Double(metrics.count) ? metrics.count : item > 0 ? Int(item) : 0
            }
            first = item(startingLine: ((minY - top - size.y) / pitch).rounded(.down) + 1)
            last = item(startingLine: ((maxY - top) / pitch).rounded(.up))
        }
        return first..<max(first, last)
    }

    private var top: Double { start + metrics.headerLength + metrics.insets.top.native }

    private static func usable(_ size: Point) -> Point { size.isFinite ? pointwiseMax(size, .zero) : .zero }

    /// A full line is spread over the width and a lone item is centred, as on iOS. The last line is left as it falls.
    private static func fillLines(_ metrics: Metrics, sizes given: [Point], room: Double, bottom: inout Double)
        -> Arrangement
    {
        let sizes: [Point] = given.map(usable)
        var frames: [Box] = []
        var lines: [(first: Int, minY: Double, maxY: Double)] = []
        frames.reserveCapacity(sizes.count)
        while frames.count < sizes.count {
            let first: Int = frames.count
            var next: Int = first + 1
            var used: Double = sizes[first].x
            var height: Double = sizes[first].y
            while next < sizes.count, used + metrics.itemSpacing + sizes[next].x <= room + 1e-6 {
                used = used + metrics.itemSpacing + sizes[next].x
                height = max(height, sizes[next].y)
                next += 1
            }
            let slack: Double = next < sizes.count ? room - used : 0
            let gap: Double = metrics.itemSpacing + slack / Double(max(next - first - 1, 1))
            let top: Double = bottom + (first > 0 ? metrics.lineSpacing : 0)
            var x: Double = metrics.insets.left.native + (next - first == 1 ? slack / 2 : 0)
            for size in sizes[first..<next] {
                let y: Double = top + (height - size.y) / 2
                frames.append(Box(minX: x, minY: y, maxX: x + size.x, maxY: y + size.y))
                x += size.x + gap
            }
            bottom = top + height
            lines.append((first, top, bottom))
        }
        return .lines(frames: frames, lines: lines)
    }
}

extension [FlowSection] {
    /// The sections that reach between two values of y.
    func indices(from minY: Double, to maxY: Double) -> Range<Int> {
        let first: Int = partitionPoint { $0.end > minY }
        return first..<Swift.max(first, partitionPoint { $0.start >= maxY })
    }

    func frame(at path: IndexPath) -> Box? {
        guard path.count == 2, indices.contains(path.section), path.item >= 0,
            path.item < self[path.section].metrics.count
        else { return nil }
        return self[path.section].frame(of: path.item)
    }
}

extension Array {
    fileprivate func partitionPoint(where isPast: (Element) -> Bool) -> Int {
        AcetateLists.firstIndex(below: count) { isPast(self[$0]) }
    }
}
