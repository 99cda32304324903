/// A cubic Bézier curve.
package struct Cubic: Sendable {
    package var start: Point
    package var first: Point
    package var second: Point
    package var end: Point

    package init(_ start: Point, _ first: Point, _ second: Point, _ end: Point) {
        self.start = start
        self.first = first
        self.second = second
        self.end = end
    }

    /// The same curve as a quadratic one.
    package init(_ start: Point, control: Point, _ end: Point) {
        let third: Double = 1.0 / 3
        self.init(start, control + (start - control) * third, control + (end - control) * third, end)
    }

    package func point(at t: Double) -> Point {
        let u: Double = 1 - t
        let near: Point = start * (u * u * u) + first * (3 * u * u * t)
        let far: Point = second * (3 * u * t * t) + end * (t * t * t)
        return near + far
    }

    /// A third of the derivative.
    package func velocity(at t: Double) -> Point {
        let u: Double = 1 - t
        let early: Point = first - start
        let middle: Point = second - first
        let late: Point = end - second
        let near: Point = early * (u * u) + middle * (2 * u * t)
        return near + late * (t * t)
    }

    /// A sixth of the second derivative at each end; it changes linearly between them.
    var bends: (start: Point, end: Point) { ((start - first) + (second - first), (first - second) + (end - second)) }

    /// No line between parameters 1/n apart strays further from the curve than this over n squared (Wang's bound).
    var sag: Double { max(bends.start.lengthSquared, bends.end.lengthSquared).squareRoot() * 0.75 }

    /// The number of lines for a `sag` that is `ratio` times the tolerance.
    static func pieceCount(forSagRatio ratio: Double, most: Int) -> Int {
        ratio > 1 ? Box.ceiling(min(ratio.squareRoot(), Double(most))) : 1
    }

    /// Whether the curve stays within `tolerance` of the line between its ends, without passing them.
    func isStraight(within tolerance: Double) -> Bool {
        let chord: Point = end - start
        let early: Point = first - start
        let late: Point = end - second
        let stray: Double = max(abs(chord.cross(early)), abs(chord.cross(late))) * 0.75
        let reach: Double = chord.lengthSquared
        guard reach > 0, stray * stray <= tolerance * tolerance * reach else { return false }
        return min(chord.dot(early), chord.dot(late)) >= 0 && max(chord.dot(early), chord.dot(late)) <= reach
    }

    /// The box around the curve itself.
    var bounds: Box {
        var box: Box = .null
        box.include(start)
        box.include(end)
        for axis in 0..<2 {
            let a: Double = bends.end[axis] - bends.start[axis]
            let b: Double = bends.start[axis]
            let c: Double = first[axis] - start[axis]
            // This form of the roots of at² + 2bt + c holds when a is zero; roots that do not exist come out as NaN.
            let q: Double = -(b + copysign((b * b - a * c).squareRoot(), b))
            for t in [q / a, c / q] where t > 0 && t < 1 { box.include(point(at: t)) }
        }
        return box
    }

    /// Adds the corners of lines within `tolerance` of the curve, leaving out its start.
    func flatten(tolerance: Double, mostPieces: Int, into points: inout [SIMD2<Float>]) {
        // Corners stand outside the curve by two thirds of the sag, so that the lines straddle it. That keeps the
        // area true, and takes fewer lines than corners on the curve would.
        let count: Int = Self.pieceCount(forSagRatio: sag / tolerance, most: mostPieces)
        if count > 1, !isStraight(within: tolerance) {
            let pieces: Int = max(2, Self.pieceCount(forSagRatio: sag * 2 / 3 / tolerance, most: mostPieces))
            let step: Double = 1 / Double(pieces)
            let early: Point = bends.start * (step * step / 2)
            let late: Point = bends.end * (step * step / 2)
            for index in 1..<pieces {
                let t: Double = Double(index) * step
                let bend: Point = early + (late - early) * t
                let corner: Point = point(at: t) - bend
                points.append(SIMD2(Float(corner.x), Float(corner.y)))
            }
        }
        points.append(SIMD2(Float(end.x), Float(end.y)))
    }
}
