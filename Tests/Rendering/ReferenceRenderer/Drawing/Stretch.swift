/// How an image is spread along one axis: evenly, or with only its middle stretched or repeated.
struct Stretch {
    /// One end, the middle, or all. Pixel `p` of the image lies `origin + p * points` from the start.
    struct Part {
        let origin: Double
        let points: Double
        /// Set for the middle, which takes no colour from the ends.
        var confinement: ClosedRange<Double>?

        func window(among count: Int) -> Range<Int> {
            guard let confinement else { return 0..<count }
            let touched: Range<Int> = -Box.ceiling(-confinement.lowerBound)..<Box.ceiling(confinement.upperBound)
            return touched.overlaps(0..<count) ? touched.clamped(to: 0..<count) : 0..<count
        }
    }

    private let pixels: ClosedRange<Double>
    private let length: Double
    private var middle: ClosedRange<Double>?
    /// Pixels to a point, at the ends.
    private var scale: Double
    /// Pixels to a point, in a middle that is repeated.
    private let repeatScale: Double?

    /// - Parameter middle: In units of `pixels`. It is at least one pixel wide.
    init(_ pixels: ClosedRange<Double>, to length: Double, middle: ClosedRange<Double>?, scale: Double, repeats: Bool) {
        repeatScale = repeats ? scale : nil
        let count: Double = pixels.upperBound - pixels.lowerBound
        self.pixels = pixels
        self.length = length
        self.scale = count / length
        guard let middle = middle?.clamped(to: 0...1) else { return }
        var first: Double = middle.lowerBound * count
        var last: Double = middle.upperBound * count
        if last - first < 1 {
            first = max(min((first + last) / 2, count - 1).rounded(.down), 0)
            last = min(first + 1, count)
        }
        self.middle = pixels.lowerBound + first...pixels.lowerBound + last
        // Ends that do not fit shrink together.
        self.scale = max(scale, (first + count - last) / length)
    }

    var parts: [Part] {
        let first: Part = Part(origin: -pixels.lowerBound / scale, points: 1 / scale)
        guard let middle else { return [first] }
        let (start, end): (Double, Double) = span(of: middle)
        let points: Double = repeatScale.map { 1 / $0 } ?? (end - start) / (middle.upperBound - middle.lowerBound)
        return [
            first, Part(origin: start - middle.lowerBound * points, points: points, confinement: middle),
            Part(origin: length - pixels.upperBound / scale, points: 1 / scale),
        ]
    }

    /// The part, and the place in the image, that show at a distance from the start.
    func pixel(at distance: Double) -> (part: Int, place: Double) {
        guard let middle else { return (0, pixels.lowerBound + distance * scale) }
        let (start, end): (Double, Double) = span(of: middle)
        if distance < start && start > 0 { return (0, pixels.lowerBound + distance * scale) }
        if distance >= end && end < length { return (2, pixels.upperBound - (length - distance) * scale) }
        let width: Double = middle.upperBound - middle.lowerBound
        let inside: Double = max(min(distance, end - 1e-9) - start, 0)
        let repeated: Double? = repeatScale.map { (inside * $0).truncatingRemainder(dividingBy: width) }
        return (1, middle.lowerBound + (repeated ?? (distance - start) / (end - start) * width))
    }

    private func span(of middle: ClosedRange<Double>) -> (start: Double, end: Double) {
        ((middle.lowerBound - pixels.lowerBound) / scale, length - (pixels.upperBound - middle.upperBound) / scale)
    }
}
