extension PathData {
    /// The part between two fractions of the length of all subpaths together.
    ///
    /// As in Apple's output, length decides only which curve an end falls in, and what share of that curve is before
    /// it. The share is then taken as the curve's parameter, so the end moves slowly where control points crowd.
    func trimmed(from start: Double, to end: Double) -> PathData {
        if start <= 0 && end >= 1 { return self }
        var result: PathData = PathData()
        // Ends that meet but for rounding must not leave a cap behind.
        guard Float(max(start, 0)) < Float(min(end, 1)) else { return result }
        var lengths: [Double] = []
        forEachPiece(mayStop: true) { lengths.append($0.length) }
        let total: Double = lengths.reduce(0, +)
        let near: Double = start <= 0 ? -.infinity : start * total
        let far: Double = end >= 1 ? .infinity : end * total

        var index: Int = 0
        var travelled: Double = 0
        var subpathStart: Double = 0
        var isDrawing: Bool = false
        forEachPiece(mayStop: true) { piece in
            guard index < lengths.count else { return }
            let length: Double = lengths[index]
            defer {
                index += 1
                travelled += length
            }
            if case .move = piece { return (subpathStart, isDrawing) = (travelled, false) }
            let isWholeSubpath: Bool = near <= subpathStart && travelled + length <= far
            guard near < travelled + length && travelled < far || isDrawing && isWholeSubpath else { return }
            let low: Double = near > travelled ? (near - travelled) / length : 0
            let high: Double = far < travelled + length ? (far - travelled) / length : 1
            func begin(at point: Point) { if !exchange(&isDrawing, with: true) { result.move(to: point) } }
            switch piece {
            case .move: break
            case .curve(let curve):
                let part: Cubic = curve.part(from: low, to: high)
                begin(at: part.start)
                result.addCubic(part.first, part.second, to: part.end)
            case .line(let from, let to), .close(let from, let to):
                begin(at: from + (to - from) * low)
                if case .close = piece, isWholeSubpath { return result.close() }
                result.addLine(to: high == 1 ? to : from + (to - from) * high)
            }
        }
        return result
    }
}

extension PathData.Piece {
    fileprivate var length: Double {
        switch self {
        case .move: 0
        case .line(let start, let end), .close(let start, let end): (end - start).length
        case .curve(let curve): curve.length
        }
    }
}

extension Cubic {
    /// By two-point Gaussian quadrature over each eighth.
    fileprivate var length: Double {
        var sum: Double = 0
        for eighth in 0..<8 {
            let middle: Double = (Double(eighth) + 0.5) / 8
            let reach: Double = 1 / (16 * 3.0.squareRoot())
            sum += velocity(at: middle - reach).length + velocity(at: middle + reach).length
        }
        return sum * 3 / 16
    }

    package func part(from low: Double, to high: Double) -> Cubic {
        if low == 0, high == 1 { return self }
        let near: Point = point(at: low)
        let far: Point = point(at: high)
        let span: Double = high - low
        return Cubic(near, near + velocity(at: low) * span, far - velocity(at: high) * span, far)
    }
}
