import AcetateKernelTypes

func sampleGradient(_ target: Surface, _ sampler: GradientSampler) {
    let range: ClosedRange<Float> = (sampler.extendsBefore ? -.infinity : 0)...(sampler.extendsAfter ? .infinity : 1)
    // Each form gets a loop of its own.
    switch sampler.form {
    case .linear: sampleGradient(target, sampler, within: range) { us, _ in us }
    case .conic: sampleGradient(target, sampler, within: range, positions: turns)
    case .radial(let startRadius, .zero, let endRadius):
        let scale: Float = 1 / (endRadius - startRadius)
        sampleGradient(target, sampler, within: range) { (squareRoots($0 * $0 + $1 * $1) - startRadius) * scale }
    case .radial(let startRadius, let endCenter, let endRadius):
        sampleGradient(target, sampler, within: range) {
            latestCircle($0, $1, startRadius, endCenter, endRadius, within: range)
        }
    }
}

@inline(__always) private func sampleGradient(
    _ target: Surface, _ sampler: GradientSampler, within range: ClosedRange<Float>,
    positions: (_ us: Floats, _ vs: Floats) -> Floats
) {
    let isAffine: Bool = sampler.map.isAffine
    let ramp: UnsafePointer<Pixel> = sampler.ramp
    let rampCount: Int = sampler.rampCount
    target.forEachRow { y, row in
        let map: RowMap = RowMap(sampler.map, y: y)
        forEachVector(target.bounds.width) { x, remaining in
            let xs: Floats = pixelCenters(from: target.bounds.minX + x)
            let (us, vs) = isAffine ? map.affine(xs) : map.projective(xs)
            let positions: Floats = positions(us, vs)
            let indices: Integers = nearestIntegers(clamp(positions, 0, 1) * Float(rampCount - 1))
            let isDrawn: SIMDMask<Integers> = (positions .>= range.lowerBound) .& (positions .<= range.upperBound)
            let colors: Pixels = lookUp(ramp, count: rampCount, at: indices)
            store(Pixels.zero.replacing(with: colors, where: isDrawn), to: row + x, count: remaining)
        }
    }
}

/// The greatest position whose circle passes through each point, or NaN if there is none.
@inline(__always) private func latestCircle(
    _ us: Floats, _ vs: Floats, _ startRadius: Float, _ endCenter: SIMD2<Float>, _ endRadius: Float,
    within range: ClosedRange<Float>
) -> Floats {
    let growth: Float = endRadius - startRadius
    let squaredDistances: Floats = us * us + vs * vs
    // The position t solves a t² − 2 b t + c = 0.
    let a: Float = endCenter.x * endCenter.x + endCenter.y * endCenter.y - growth * growth
    let along: Floats = us * endCenter.x + vs * endCenter.y
    let b: Floats = along + startRadius * growth
    let c: Floats = squaredDistances - startRadius * startRadius
    @inline(__always) func valid(_ t: Floats, otherwise: Floats) -> Floats {
        let radii: Floats = t * growth + startRadius
        return otherwise.replacing(
            with: t, where: (radii .>= 0) .& (t .>= range.lowerBound) .& (t .<= range.upperBound))
    }
    let none: Floats = Floats(repeating: .nan)
    if abs(a) < 1e-6 * growth * growth { return valid(c / (b + b), otherwise: none) }
    let root: Floats = squareRoots(b * b - c * a) * (1 / abs(a))
    let middle: Floats = b * (1 / a)
    return valid(middle + root, otherwise: valid(middle - root, otherwise: none))
}

/// The angle of each point as a share of a turn, good to about 1e-5.
@inline(__always) private func turns(_ us: Floats, _ vs: Floats) -> Floats {
    let across: Floats = greater(us, Floats.zero - us)
    let down: Floats = greater(vs, Floats.zero - vs)
    let ratio: Floats = clamp(lesser(across, down) / greater(across, down), 0, 1)
    let square: Floats = ratio * ratio
    // A minimax fit of atan on 0...1, divided by 2π.
    var series: Floats = square * Float(-0.006_205) + Float(0.023_279)
    series = series * square + Float(-0.051_117)
    series = series * square + Float(0.159_030)
    var angle: Floats = series * ratio
    angle.replace(with: Float(0.25) - angle, where: down .> across)
    angle.replace(with: Float(0.5) - angle, where: us .< 0)
    return angle.replacing(with: Floats.one - angle, where: vs .< 0)
}
