import AcetateScene
import AcetateTestSupport

extension CATransform3D {
    func distance(to other: CATransform3D) -> Double {
        let rows: [SIMD4<Double>] = [row1 - other.row1, row2 - other.row2, row3 - other.row3, row4 - other.row4]
        return rows.reduce(0) { $0 + ($1 * $1).sum() }.squareRoot()
    }
}

extension SeededGenerator {
    /// A product of rotations, scalings that may mirror, translations and sometimes perspective.
    mutating func transform() -> CATransform3D {
        var matrix: CATransform3D = CATransform3DIdentity
        if chance(0.3) { matrix.m34 = -1 / double(200...900) }
        for _ in 0..<2 {
            matrix = CATransform3DTranslate(matrix, double(-50...50), double(-50...50), double(-50...50))
            matrix = CATransform3DRotate(matrix, double(-4...4), double(-1...1), double(-1...1), double(-1...1))
            matrix = CATransform3DScale(matrix, double(0.5...2), chance(0.2) ? -1.5 : 0.7, double(0.5...2))
        }
        return matrix
    }
}

func isNear(_ value: Double?, _ expected: Double?, within tolerance: Double = 1e-9) -> Bool {
    guard let value, let expected else { return value == nil && expected == nil }
    return abs(value - expected) <= tolerance
}
