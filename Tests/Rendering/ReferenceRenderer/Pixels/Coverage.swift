/// How much of each pixel a shape covers. It covers nothing outside the grid.
typealias Coverage = Grid<Share>

/// Closed polygons.
typealias Contours = [[Point]]

extension Coverage {
    /// The area inside polygons, measured along many lines through each row of pixels.
    ///
    /// - Parameter slack: How far from its true place a renderer may put an edge, in pixels.
    init(_ contours: Contours, placement: Projection, isEvenOdd: Bool = false, slack: Double, in area: IntRect) {
        let edges: [Edge] = Edge.all(of: contours, placement: placement)
        self.init(Edge.pixels(around: edges).intersection(area), repeating: Share(value: 0))
        let lineCount: Int = 64
        for y in self.area.minY..<self.area.maxY {
            let near: [Edge] = edges.filter { $0.box.minY <= Double(y + 1) && $0.box.maxY >= Double(y) }
            // How the coverage changes from each pixel to the next.
            var steps: [Double] = Array(repeating: 0, count: self.area.width + 2)
            for line in 0..<lineCount {
                let height: Double = Double(y) + (Double(line) + 0.5) / Double(lineCount)
                Edge.forEachBorder(of: near, atHeight: height, isEvenOdd: isEvenOdd) { x, isEntry in
                    let place: Double = min(max(x - Double(self.area.minX), 0), Double(self.area.width))
                    let fraction: Double = place - Double(Int(place))
                    steps[Int(place)] += isEntry ? 1 - fraction : fraction - 1
                    steps[Int(place) + 1] += isEntry ? fraction : -fraction
                }
            }
            var covered: Double = 0
            for x in self.area.minX..<self.area.maxX {
                covered += steps[x - self.area.minX]
                self[x, y].value = abs(covered) < 1e-9 ? 0 : Float(covered / Double(lineCount))
            }
        }
        // An edge that is out of place sweeps an area of its length times the slack.
        for edge in edges {
            edge.forEachStep(in: self.area) { middle, length in
                let reach: Box = Box(minX: middle.x, minY: middle.y, maxX: middle.x, maxY: middle.y)
                reach.outset(by: slack + length / 2).touchedPixels.intersection(self.area).forEachPixel { x, y in
                    self[x, y].doubt = min(self[x, y].doubt + Float(length * slack), 1)
                }
            }
        }
    }

    /// The pixels whose centres are inside a polygon.
    init(hard corners: [Point], placement: Projection, in area: IntRect) {
        let edges: [Edge] = Edge.all(of: [corners], placement: placement)
        self.init(Edge.pixels(around: edges).intersection(area)) { x, y in
            let center: Point = Point(centerOfPixel: x, y)
            let crossings: Int = edges.count { ($0.x(atHeight: center.y) ?? .infinity) < center.x }
            let isOnEdge: Bool = edges.contains { $0.distance(to: center) < Tolerance.position }
            return Share(value: Float(crossings % 2), doubt: isOnEdge ? 1 : 0)
        }
    }

    /// A rectangle. Bits 0 to 3 of `smoothEdges` antialias its edges at minX, maxX, minY and maxY; once it is turned,
    /// any of them antialiases all four.
    init(_ box: Box, placement: Projection, smoothEdges: UInt8, in area: IntRect) {
        let corners: [Point] = box.isEmpty ? [] : (0..<4).map(box.corner)
        if placement.isAxisAligned, !box.isEmpty {
            let first: Point = placement.apply(to: corners[0])
            let last: Point = placement.apply(to: corners[2])
            self.init(placement.apply(to: box).touchedPixels.outset(by: 1).intersection(area)) { x, y in
                let across: Share = Share(ofPixel: x, between: first.x, and: last.x, smoothEnds: smoothEdges & 3)
                let down: Share = Share(ofPixel: y, between: first.y, and: last.y, smoothEnds: smoothEdges >> 2)
                let most: Float = min(across.value + across.doubt, 1) * min(down.value + down.doubt, 1)
                let least: Float = max(across.value - across.doubt, 0) * max(down.value - down.doubt, 0)
                let value: Float = across.value * down.value
                return Share(value: value, doubt: max(most - value, value - least))
            }
        } else if smoothEdges == 0 {
            self.init(hard: corners, placement: placement, in: area)
        } else {
            self.init([corners], placement: placement, slack: Tolerance.slantedEdge, in: area)
        }
    }
}

extension Share {
    /// Along one axis. Bits 0 and 1 of `smoothEnds` antialias the first end and the second.
    fileprivate init(ofPixel pixel: Int, between first: Double, and second: Double, smoothEnds: UInt8) {
        func before(_ end: Double, isSmooth: Bool) -> Double {
            isSmooth ? min(max(end - Double(pixel), 0), 1) : (end > Double(pixel) + 0.5 ? 1 : 0)
        }
        func between(_ first: Double, _ second: Double) -> Double {
            abs(before(second, isSmooth: smoothEnds & 2 != 0) - before(first, isSmooth: smoothEnds & 1 != 0))
        }
        let value: Double = between(first, second)
        let slack: Double = Tolerance.position
        let wider: Double = abs(between(first - slack, second + slack) - value)
        let narrower: Double = abs(between(first + slack, second - slack) - value)
        self.init(value: Float(value), doubt: Float(max(wider, narrower)))
    }
}
