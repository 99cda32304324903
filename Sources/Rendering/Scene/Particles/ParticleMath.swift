/// Random numbers that depend on a key alone, so that a particle is the same whenever and however it is reached.
struct KeyedRandom {
    private(set) var key: UInt64

    @inline(__always) init(_ key: UInt64, _ more: UInt64) { self.key = KeyedRandom.mix(key &+ KeyedRandom.mix(more)) }

    /// Four more numbers from -0.5 up to 0.5, of sixteen bits each.
    @inline(__always) mutating func roll() -> SIMD4<Float> {
        key &+= 0x9E37_79B9_7F4A_7C15
        let bits: UInt64 = KeyedRandom.mix(key)
        let lanes: SIMD4<UInt32> = unsafeBitCast(SIMD2<UInt64>(bits, bits >> 16), to: SIMD4<UInt32>.self)
        let fromOneToTwo: SIMD4<UInt32> = (lanes & 0xFFFF) &<< 7 | 0x3F80_0040
        return unsafeBitCast(fromOneToTwo, to: SIMD4<Float>.self) - 1.5
    }

    /// The finaliser of SplitMix64.
    @inline(__always) private static func mix(_ input: UInt64) -> UInt64 {
        let first: UInt64 = (input ^ input >> 30) &* 0xBF58_476D_1CE4_E5B9
        let second: UInt64 = (first ^ first >> 27) &* 0x94D0_49BB_1331_11EB
        return second ^ second >> 31
    }
}

extension SIMD2<Float> {
    /// The unit vector at an angle, by a polynomial that is good to 1e-5 and several times quicker than libm.
    @inline(__always) init(turns: Float) {
        // Adding and taking away this much rounds to a whole number.
        let rounder: Float = 0x1.8p23
        let angle: Self = Self(turns + 0.25, turns)
        let whole: Self = (angle + rounder) - rounder
        let centered: Self = angle - whole
        let sign: SIMD2<UInt32> = centered.bits & 0x8000_0000
        let fromPeak: Self = Self(bits: centered.bits ^ sign) - 0.25
        let quarter: Self = 0.25 - Self(bits: fromPeak.bits & 0x7FFF_FFFF)
        let square: Self = quarter * quarter
        var sum: Self = square * -70.993_43 + 81.340_767
        sum = sum * square - 41.337_143
        sum = sum * square + 6.283_164
        self.init(bits: (sum * quarter).bits ^ sign)
    }

    @inline(__always) private init(bits: SIMD2<UInt32>) { self = unsafeBitCast(bits, to: Self.self) }
    @inline(__always) private var bits: SIMD2<UInt32> { unsafeBitCast(self, to: SIMD2<UInt32>.self) }
}

/// A direction with two others at right angles, against which further directions are given.
struct Heading {
    var forward: SIMD3<Float>
    /// A quarter turn from `forward` in the layer's plane.
    var left: SIMD3<Float>
    var up: SIMD3<Float>

    @inline(__always) static var alongX: Heading {
        Heading(forward: .init(1, 0, 0), left: .init(0, 1, 0), up: .init(0, 0, 1))
    }
    @inline(__always) static var alongZ: Heading {
        Heading(forward: .init(0, 0, 1), left: .init(0, 1, 0), up: .init(-1, 0, 0))
    }

    /// This heading's own coordinates as a direction.
    @inline(__always) func direction(_ local: SIMD3<Float>) -> SIMD3<Float> {
        let planar: SIMD3<Float> = forward * local.x + left * local.y
        return planar + up * local.z
    }

    /// A direction within the cone around `forward` that covers `share` of the sphere, evenly for rolls of ``KeyedRandom``.
    @inline(__always) func direction(inCone share: Float, _ first: Float, _ second: Float) -> SIMD3<Float> {
        let drop: Float = 2 * share * (first + 0.5)
        let across: SIMD2<Float> = SIMD2(turns: second) * (drop * (2 - drop)).magnitude.squareRoot()
        return direction(SIMD3(1 - drop, across.x, across.y))
    }
}

extension Heading {
    /// `longitude` turns from +x towards +y, and `latitude` from there towards +z.
    init(longitude: Double, latitude: Double) {
        let around: SIMD2<Float> = SIMD2(Float(cos(longitude)), Float(sin(longitude)))
        self.init(around: around, rise: SIMD2(Float(cos(latitude)), Float(sin(latitude))))
    }

    /// Along +x if `vector` is zero.
    @inline(__always) init(_ vector: SIMD3<Float>) {
        let planar: Float = (vector.x * vector.x + vector.y * vector.y).squareRoot()
        let length: Float = (planar * planar + vector.z * vector.z).squareRoot()
        self.init(
            around: planar > 0 ? SIMD2(vector.x, vector.y) / planar : SIMD2(1, 0),
            rise: length > 0 ? SIMD2(planar, vector.z) / length : SIMD2(1, 0))
    }

    @inline(__always) private init(around: SIMD2<Float>, rise: SIMD2<Float>) {
        self.init(
            forward: SIMD3(around * rise.x, rise.y), left: SIMD3(-around.y, around.x, 0),
            up: SIMD3(around * -rise.y, rise.x))
    }
}
