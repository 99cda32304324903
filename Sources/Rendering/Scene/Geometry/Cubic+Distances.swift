extension Cubic {
    /// Whether the control points lie on the ends, as they do between two plain corners.
    var isLine: Bool { first == start && second == end }

    package var arcLength: Double { isLine ? (end - start).length : distance(upTo: 1) }

    /// The parameter that is `share` of the way along the curve, whose `arcLength` is `length`.
    package func parameter(atShare share: Double, of length: Double) -> Double {
        guard share > 0 else { return 0 }
        guard share < 1 else { return 1 }
        // Newton's method, which bisects whenever a step would leave the bracket.
        var bracket: (low: Double, high: Double) = (0, 1)
        var t: Double = share
        for _ in 0..<16 {
            let excess: Double = distance(upTo: t) - share * length
            if abs(excess) <= 1e-5 * length { break }
            if excess > 0 { bracket.high = t } else { bracket.low = t }
            let next: Double = t - excess / (3 * velocity(at: t).length)
            t = next > bracket.low && next < bracket.high ? next : (bracket.low + bracket.high) / 2
        }
        return t
    }

    /// The stretch between two shares of the curve's `arcLength`.
    func stretch(from near: Double, to far: Double, of length: Double) -> Cubic {
        if near <= 0, far >= 1 { return self }
        guard isLine else {
            return part(from: parameter(atShare: near, of: length), to: parameter(atShare: far, of: length))
        }
        let from: Point = start + (end - start) * max(near, 0)
        let to: Point = start + (end - start) * min(far, 1)
        return Cubic(from, from, to, to)
    }

    /// A unit vector, also where a control point on top of an end leaves the curve at rest; zero for a point.
    package func heading(at t: Double) -> Point {
        let velocity: Point = velocity(at: min(max(t, 1e-4), 1 - 1e-4))
        return velocity == .zero ? .zero : velocity / velocity.length
    }

    /// By three-point Gaussian quadrature over each quarter.
    private func distance(upTo t: Double) -> Double {
        let reach: Double = t / 8 * 0.6.squareRoot()
        var sum: Double = 0
        for quarter in 0..<4 {
            let middle: Double = t * (Double(quarter) + 0.5) / 4
            let sides: Double = velocity(at: middle - reach).length + velocity(at: middle + reach).length
            sum += 5 * sides + 8 * velocity(at: middle).length
        }
        return sum * t / 24
    }
}
