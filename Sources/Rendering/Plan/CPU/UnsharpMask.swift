/// Sharpens a picture by pushing its colours away from their blur.
package struct UnsharpMask: Sendable {
    /// With more, a difference of one level already drives a channel to its end.
    private static let largestAmount: Double = 255

    package let blur: GaussianBlur
    /// In 256ths.
    private let gain: Int32

    /// - Parameter sigma: In pixels.
    package init(sigma: Double, amount: Double) {
        blur = GaussianBlur(sigma: sigma)
        gain = Int32(min(amount, Self.largestAmount) * 256 + 0.5)
    }

    /// `target` must lie within `source`.
    package func apply(to source: Surface, into target: Surface, using painter: Painter) {
        blur.apply(to: source, into: target, keepsEdges: true, using: painter)
        let area: IntRect = target.bounds
        for y in area.minY..<area.maxY {
            let sharp: UnsafeMutablePointer<Pixel> = source.address(x: area.minX, y: y)
            let soft: UnsafeMutablePointer<Pixel> = target.address(x: area.minX, y: y)
            for x in 0..<area.width { soft[x] = pushing(sharp[x], from: soft[x]) }
        }
    }

    @inline(__always) private func pushing(_ sharp: Pixel, from soft: Pixel) -> Pixel {
        let alpha: Int32 = Int32(truncatingIfNeeded: sharp >> 24)
        func channel(_ shift: Pixel) -> Pixel {
            let own: Int32 = Int32(truncatingIfNeeded: sharp &>> shift & 0xFF)
            let push: Int32 = (own &- Int32(truncatingIfNeeded: soft &>> shift & 0xFF)) &* gain
            return Pixel(truncatingIfNeeded: min(max(own &+ (push &+ 128) >> 8, 0), alpha)) &<< shift
        }
        return sharp & 0xFF00_0000 | channel(16) | channel(8) | channel(0)
    }
}
