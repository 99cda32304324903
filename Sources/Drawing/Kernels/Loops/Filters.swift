import AcetateKernelTypes

func convolve(_ target: Surface, _ source: Surface, _ step: Int, _ weights: UnsafeBufferPointer<UInt16>) {
    target.forEachRow { y, row in
        let pixels: UnsafeMutablePointer<Pixel> = source.row(y, under: target.bounds)
        forEachVector(target.bounds.width) { x, remaining in
            let center: Channels = Channels(load(pixels + x, count: remaining))
            var even: Words = center.even &* weights[0] &+ 128
            var odd: Words = center.odd &* weights[0] &+ 128
            for tap in 1..<weights.count {
                let before: Channels = Channels(load(pixels + (x - tap * step), count: remaining))
                let after: Channels = Channels(load(pixels + (x + tap * step), count: remaining))
                even &+= (before.even &+ after.even) &* weights[tap]
                odd &+= (before.odd &+ after.odd) &* weights[tap]
            }
            store(Channels(even: even &>> 8, odd: odd &>> 8).pixels, to: row + x, count: remaining)
        }
    }
}

func halve(_ target: Surface, _ source: Surface) {
    @inline(__always) func pairSums(_ pixels: UnsafePointer<Pixel>, count: Int) -> Channels {
        let (even, odd) = deinterleave(
            load(pixels, count: count), count > laneCount ? load(pixels + laneCount, count: count - laneCount) : .zero)
        let left: Channels = Channels(even)
        let right: Channels = Channels(odd)
        return Channels(even: left.even &+ right.even, odd: left.odd &+ right.odd)
    }
    target.forEachRow { y, row in
        let top: UnsafeMutablePointer<Pixel> = source.address(x: 2 * target.bounds.minX, y: 2 * y)
        forEachVector(target.bounds.width) { x, remaining in
            let upper: Channels = pairSums(top + 2 * x, count: 2 * remaining)
            let lower: Channels = pairSums(top + source.stride + 2 * x, count: 2 * remaining)
            // Ties go down and up on alternate rows, so that repeated halving does not brighten.
            let half: UInt16 = UInt16(1 + y & 1)
            let mean: Channels = Channels(
                even: (upper.even &+ lower.even &+ half) &>> 2, odd: (upper.odd &+ lower.odd &+ half) &>> 2)
            store(mean.pixels, to: row + x, count: remaining)
        }
    }
}

func applyColorMatrix(_ target: Surface, _ matrix: UnsafePointer<Float>) {
    target.forEachRow { _, row in
        forEachVector(target.bounds.width) { x, remaining in
            let source: FloatPixels = FloatPixels(load(row + x, count: remaining))
            let color: FloatColors = source.straightColor
            @inline(__always) func channel(_ weights: UnsafePointer<Float>) -> Floats {
                let warm: Floats = color.red * weights[0] + color.green * weights[1]
                let rest: Floats = color.blue * weights[2] + source.alpha * weights[3]
                return clamp(warm + rest + weights[4], 0, 1)
            }
            let alpha: Floats = channel(matrix + 15)
            let result: FloatColors = FloatColors(
                red: channel(matrix), green: channel(matrix + 5), blue: channel(matrix + 10))
            store(FloatPixels(color: result.map { $0 * alpha }, alpha: alpha).pixels, to: row + x, count: remaining)
        }
    }
}

func spreadAlpha(_ target: Surface) {
    target.forEachRow { _, row in
        forEachVector(target.bounds.width) { x, remaining in
            let alpha: Words = Channels(load(row + x, count: remaining)).alpha
            store(Channels(even: alpha, odd: alpha).pixels, to: row + x, count: remaining)
        }
    }
}
