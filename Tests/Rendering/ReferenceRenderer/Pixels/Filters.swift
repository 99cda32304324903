extension FilterEffect {
    /// How far it carries a pixel's influence, with `scale` pixels to a point.
    func reach(scale: Double) -> Int {
        switch self {
        case .blur(let sigma, _), .sharpen(let sigma, _): Box.ceiling(4 * sigma * scale)
        case .colorMatrix: 0
        }
    }
}

extension Picture {
    /// A blur that does not keep its edges makes the picture larger.
    func applying(_ effect: FilterEffect, scale: Double) -> Picture {
        switch effect {
        case .blur(let sigma, let keepsEdges): blurred(sigma: sigma * scale, keepsEdges: keepsEdges)
        case .sharpen(let sigma, let amount): sharpened(sigma: sigma * scale, amount: Float(amount))
        case .colorMatrix(let matrix): Picture(area) { x, y in self[x, y].mapped { $0.applying(matrix) }.rounded }
        }
    }

    private func sharpened(sigma: Double, amount: Float) -> Picture {
        let soft: Picture = blurred(sigma: sigma, keepsEdges: true)
        return Picture(area) { x, y in
            let own: Sample = self[x, y]
            let pushed: Color = own.color + (own.color - soft[x, y].color) * amount
            var color: Color = pushed.clamped(lowerBound: .zero, upperBound: Color(repeating: own.alpha))
            color.w = own.alpha
            return Sample(color: color, doubt: own.doubt).doubting(amount * (own.doubt + soft[x, y].doubt)).rounded
        }
    }

    /// A Gaussian blur. Beyond its edges the picture is clear, or with `keepsEdges` repeats them.
    func blurred(sigma: Double, keepsEdges: Bool) -> Picture {
        let ink: IntRect = keepsEdges ? area : bounds { !$0.isClear }
        guard sigma > 0, !ink.isEmpty else { return self }
        let reach: Int = Box.ceiling(4 * sigma)
        let curve: [Float] = (-reach...reach).map { Float(exp(-Double($0 * $0) / (2 * sigma * sigma))) }
        let total: Float = curve.reduce(0, +)
        let weights: [Float] = curve.map { $0 / total }
        let edgeDepth: Int? = keepsEdges ? Int(sigma * Tolerance.keptEdgeDepth) : nil
        let rows: Picture = Picture(ink) { x, y in self[x, y] }.blurringRows(weights, edgeDepth: edgeDepth)
        let both: Picture = rows.transposed.blurringRows(weights, edgeDepth: edgeDepth).transposed
        return Picture(keepsEdges ? area : area.outset(by: reach)) { x, y in
            both.area.contains(x: x, y: y) ? both[x, y].doubting(Tolerance.blur) : .clear
        }
    }

    private var transposed: Picture {
        Picture(IntRect(minX: area.minY, minY: area.minX, maxX: area.maxY, maxY: area.maxX)) { x, y in self[y, x] }
    }

    /// - Parameter edgeDepth: If the ends of the rows repeat, how many pixels in from each may be taken for the end.
    private func blurringRows(_ weights: [Float], edgeDepth: Int?) -> Picture {
        let reach: Int = weights.count / 2
        let growth: Int = edgeDepth == nil ? reach : 0
        var result: Picture = Picture(
            clear: IntRect(minX: area.minX - growth, minY: area.minY, maxX: area.maxX + growth, maxY: area.maxY))
        for y in area.minY..<area.maxY {
            let row: [Sample] = (area.minX..<area.maxX).map { self[$0, y] }
            func beyond(_ inwards: some Collection<Sample>) -> [Sample] {
                guard let edgeDepth, let end = inwards.first else { return Array(repeating: .clear, count: 2 * reach) }
                let spread: Float = inwards.prefix(edgeDepth).map { end.distance(to: $0) + $0.doubt }.max() ?? 0
                return Array(repeating: Sample(color: end.color, doubt: max(end.doubt, spread)), count: reach)
            }
            let padded: [Sample] = beyond(row) + row + beyond(row.reversed())
            for x in 0..<result.area.width {
                var sum: Sample = .clear
                for tap in weights.indices {
                    sum.color += padded[x + tap].color * weights[tap]
                    sum.doubt += padded[x + tap].doubt * weights[tap]
                }
                result[result.area.minX + x, y] = sum
            }
        }
        return result
    }
}

extension Color {
    /// Each row of the matrix has weights for the straight colour, and then a bias.
    fileprivate func applying(_ matrix: [Float]) -> Color {
        let input: Color = straight
        var output: Color = .zero
        for row in 0..<4 {
            let weights: Color = Color(matrix[5 * row], matrix[5 * row + 1], matrix[5 * row + 2], matrix[5 * row + 3])
            output[row] = (weights * input).sum() + matrix[5 * row + 4]
        }
        return output.premultiplied
    }
}
