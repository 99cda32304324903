/// A made-up view of mountains over a lake, which stands in for a photograph. Each number gives another.
package struct Landscape {
    /// The top of the sky, the horizon, the farthest ridge and the nearest.
    private static let moods: [[Int]] = [
        [0x2B2D6E, 0xFFB38A, 0xB9678F, 0x24163D], [0x2F80D1, 0xD9F1FF, 0x8DB9DC, 0x12403F],
        [0xD9485F, 0xFFE29A, 0xF08A5D, 0x46182F], [0x080E2E, 0x4B6CB7, 0x34498A, 0x070B1E],
        [0x3BA8A5, 0xFDF6D8, 0x9BD0B4, 0x123C36], [0x6A4FC4, 0xFFD1E3, 0xB48AD8, 0x251A52],
        [0xE88C30, 0xFFF3C4, 0xE2A55F, 0x4A2617],
    ]

    /// Light and dark specks, without which a JPEG of the picture would be far cheaper to decode than a photograph.
    private static let grain: UIImage = UIImage.drawn(CGSize(width: 101, height: 103), scale: 1) { _ in
        var random: SeededRandom = SeededRandom(seed: 1)
        for index in 0..<101 * 103 {
            UIColor(white: random.next().rounded(), alpha: random.next(in: 0...0.045)).setFill()
            UIRectFill(CGRect(x: index % 101, y: index / 101, width: 1, height: 1))
        }
    }

    private let colors: [UIColor]
    private let size: CGSize
    private var random: SeededRandom

    package static func image(number: Int, size: CGSize, scale: CGFloat = 1, hasGrain: Bool = false) -> UIImage {
        var landscape: Landscape = Landscape(
            colors: moods[number % moods.count].map { UIColor(rgb: $0) }, size: size, random: SeededRandom(seed: number)
        )
        return UIImage.drawn(size, scale: scale, isOpaque: true) { context in
            landscape.draw(in: context)
            if hasGrain { grain.drawAsPattern(in: CGRect(origin: .zero, size: size)) }
        }
    }

    private mutating func draw(in context: CGContext) {
        let shore: CGFloat = size.height * random.next(in: 0.7...0.8)
        context.fillDownwards([colors[0], colors[1]], from: 0, to: shore * 0.8)
        let sun: CGPoint = size.point(random.next(in: 0.15...0.85), random.next(in: 0.2...0.38))
        let radius: CGFloat = size.height * random.next(in: 0.04...0.08)
        for (reach, alpha) in [(3.4, 0.06), (2.4, 0.09), (1.6, 0.14), (1, 0.95)] as [(CGFloat, CGFloat)] {
            context.setFillColor(UIColor(rgb: 0xFFFBEA, alpha: alpha).cgColor)
            context.fillEllipse(in: CGRect(origin: sun, size: .zero).insetBy(dx: -radius * reach, dy: -radius * reach))
        }
        for depth in 0..<4 { drawRidge(nearness: CGFloat(depth) / 3, downTo: shore, in: context) }
        context.preserving {
            context.clip(to: CGRect(x: 0, y: shore, width: size.width, height: size.height))
            context.fillDownwards([colors[1].mixed(with: colors[2], 0.4), colors[0]], from: shore, to: size.height)
        }
        context.setFillColor(UIColor(rgb: 0xFFFBEA, alpha: 0.4).cgColor)
        for _ in 0..<22 {
            let middle: CGPoint = CGPoint(
                x: sun.x + radius * random.next(in: -1.4...1.4), y: random.next(in: shore...size.height))
            context.fill(
                CGRect(origin: middle, size: .zero).insetBy(dx: -radius * random.next(), dy: -size.height / 500))
        }
        drawPines(in: context)
    }

    private mutating func drawRidge(nearness: CGFloat, downTo shore: CGFloat, in context: CGContext) {
        var heights: [CGFloat] = (0..<4).map { _ in random.next(in: -1...1) }
        for level in 1...6 {
            let roughness: CGFloat = 1.3 * pow(0.52, CGFloat(level))
            for index in (1..<heights.count).reversed() {
                let middle: CGFloat = (heights[index - 1] + heights[index]) / 2
                heights.insert(middle + roughness * random.next(in: -1...1), at: index)
            }
        }
        let level: CGFloat = shore * (0.58 + 0.33 * nearness)
        let relief: CGFloat = shore * (0.15 - 0.1 * nearness)
        let crest: [CGPoint] = heights.enumerated().map { index, height in
            CGPoint(x: size.width * CGFloat(index) / CGFloat(heights.count - 1), y: level + relief * height)
        }
        let color: UIColor = colors[2].mixed(with: colors[3], nearness * 0.8)
        context.preserving {
            context.addLines(between: crest + [CGPoint(x: size.width, y: shore), CGPoint(x: 0, y: shore)])
            context.clip()
            context.fillDownwards([color, color.mixed(with: colors[1], 0.45)], from: level - relief, to: shore * 1.15)
        }
    }

    private mutating func drawPines(in context: CGContext) {
        context.setFillColor(colors[3].cgColor)
        let isOnLeft: Bool = random.next() < 0.5
        for _ in 0..<16 {
            let inset: CGFloat = random.next(in: 0...0.34)
            let x: CGFloat = size.width * (isOnLeft ? inset : 1 - inset)
            let height: CGFloat = size.height * (0.42 - inset) * random.next(in: 0.7...1.1)
            for tier in stride(from: CGFloat(1), through: 6, by: 1) {
                let base: CGFloat = size.height - height * (1 - tier / 6)
                let half: CGFloat = height * tier / 30
                context.addLines(between: [
                    CGPoint(x: x, y: base - height / 3.5), CGPoint(x: x + half, y: base), CGPoint(x: x - half, y: base),
                ])
                context.fillPath()
            }
        }
    }
}
