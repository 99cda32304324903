/// A gradient's colours, baked into a table.
package final class GradientRamp: @unchecked Sendable {
    package typealias Stop = (location: Double, color: RGBA)

    private let colors: UnsafeMutableBufferPointer<Pixel>
    package let isOpaque: Bool

    /// Samples `color` at `count` even positions from 0 to 1.
    package init(count: Int = 1024, color: (Double) -> RGBA) {
        colors = .allocate(capacity: count)
        for index in 0..<count { colors[index] = color(Double(index) / Double(count - 1)).pixel }
        isOpaque = colors.allSatisfy { $0.alpha == 255 }
    }

    /// Blends straight colours between stops, of which there must be at least one, in order.
    package convenience init(stops: [Stop]) {
        var next: Int = 0
        let isOneSweep: Bool = stops.count == 2 && stops[0].location <= 0 && stops[1].location >= 1
        self.init(count: isOneSweep ? 256 : 1024) { position in
            while next < stops.count, stops[next].location < position { next += 1 }
            guard next > 0, next < stops.count else { return stops[min(next, stops.count - 1)].color }
            let from: GradientRamp.Stop = stops[next - 1]
            let to: GradientRamp.Stop = stops[next]
            let share: Float = Float((position - from.location) / (to.location - from.location))
            return RGBA(from.color.vector + (to.color.vector - from.color.vector) * share)
        }
    }

    /// Blends stops that are in the components of `profile`, and gives the result in those of `target`.
    convenience init(stops: [Stop], in profile: ColorProfile, convertedTo target: ColorProfile) {
        guard profile != target else {
            self.init(stops: stops)
            return
        }
        // A blend that is straight in one space is curved in another, so it is cut into short steps.
        let steps: Int = 32
        let fine: [Stop] = zip(stops, stops.dropFirst() + stops.suffix(1)).flatMap { from, to in
            (0..<steps).map { step -> Stop in
                let share: Double = Double(step) / Double(steps - 1)
                let mixed: SIMD4<Float> = from.color.vector + (to.color.vector - from.color.vector) * Float(share)
                return (from.location + (to.location - from.location) * share, profile.convert(RGBA(mixed), to: target))
            }
        }
        self.init(stops: fine)
    }

    /// Blends sRGB stops in `profile`, after clipping them to its gamut.
    package convenience init(stops: [Stop], blendedIn profile: ColorProfile) {
        let converted: [Stop] = stops.map { location, color in
            let vector: SIMD4<Float> = ColorProfile.sRGB.convert(color, to: profile).vector
            return (location, RGBA(vector.clamped(lowerBound: .zero, upperBound: .one)))
        }
        self.init(stops: converted, in: profile, convertedTo: .sRGB)
    }

    deinit { colors.deallocate() }

    package var byteCount: Int { colors.count * MemoryLayout<Pixel>.stride }

    /// `map` goes from device space to the space that `form` describes.
    package func sampler(_ form: GradientSampler.Form, map: Projection) -> GradientSampler {
        GradientSampler(ramp: colors.baseAddress.unsafelyUnwrapped, rampCount: colors.count, form: form, map: map)
    }
}
