extension ColorProfile {
    /// Re-expresses premultiplied pixels in the components of `other`, clipping colours that it lacks.
    package func convert(_ pixels: UnsafeMutableBufferPointer<Pixel>, to other: ColorProfile) {
        guard self != other else { return }
        let encoded: [UInt8] = other.curve.levelsByRootOfLight
        let steps: Int = encoded.count - 1
        let linear: [Float] = (0...255).map { Float(curve.linearize(Double($0) / 255)) }
        let columns: [SIMD3<Float>] = [SIMD3<Double>(1, 0, 0), SIMD3(0, 1, 0), SIMD3(0, 0, 1)].map {
            SIMD3<Float>(convert(linear: $0, to: other))
        }
        for index in pixels.indices where pixels[index].alpha > 0 {
            let pixel: Pixel = pixels[index]
            let scale: Float = 255 / Float(pixel.alpha)
            func light(_ level: UInt8) -> Float { linear[min(Int(Float(level) * scale + 0.5), 255)] }
            func level(_ light: Float) -> UInt8 {
                encoded[Int(min(max(light, 0), 1).squareRoot() * Float(steps) + 0.5)]
            }
            var mixed: SIMD3<Float> = columns[0] * light(pixel.red)
            mixed += columns[1] * light(pixel.green)
            mixed += columns[2] * light(pixel.blue)
            let opaque: Pixel = Pixel(alpha: 255, red: level(mixed.x), green: level(mixed.y), blue: level(mixed.z))
            pixels[index] = opaque.scaled(by: pixel.alpha)
        }
    }
}

extension ColorProfile.Curve {
    /// Indexed by the square root of linear light, which spreads the steps out where the curve is steep.
    var levelsByRootOfLight: [UInt8] {
        (0...1023).map { step in
            let root: Double = Double(step) / 1023
            return UInt8(encode(root * root) * 255 + 0.5)
        }
    }
}
