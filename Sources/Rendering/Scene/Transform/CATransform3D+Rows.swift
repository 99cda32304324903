extension CATransform3D {
    @usableFromInline package typealias Row = SIMD4<Double>

    @inlinable package init(rows first: Row, _ second: Row, _ third: Row, _ fourth: Row) {
        self = unsafeBitCast((first, second, third, fourth), to: CATransform3D.self)
    }

    @inlinable package var row1: Row { Row(m11.native, m12.native, m13.native, m14.native) }
    @inlinable package var row2: Row { Row(m21.native, m22.native, m23.native, m24.native) }
    @inlinable package var row3: Row { Row(m31.native, m32.native, m33.native, m34.native) }
    @inlinable package var row4: Row { Row(m41.native, m42.native, m43.native, m44.native) }

    /// `vector` times this matrix.
    @inlinable package func apply(to vector: Row) -> Row {
        let planar: Row = row1 * vector.x + row2 * vector.y
        let rest: Row = row3 * vector.z + row4 * vector.w
        return planar + rest
    }

    /// Nil if the matrix is singular or not finite.
    package var inverse: CATransform3D? {
        // Gauss-Jordan elimination with partial pivoting, on the matrix beside the identity.
        withUnsafeTemporaryAllocation(of: SIMD8<Double>.self, capacity: 4) { rows -> CATransform3D? in
            rows[0] = SIMD8(lowHalf: row1, highHalf: Row(1, 0, 0, 0))
            rows[1] = SIMD8(lowHalf: row2, highHalf: Row(0, 1, 0, 0))
            rows[2] = SIMD8(lowHalf: row3, highHalf: Row(0, 0, 1, 0))
            rows[3] = SIMD8(lowHalf: row4, highHalf: Row(0, 0, 0, 1))
            for column in 0..<4 {
                var best: Int = column
                for row in column..<4 where abs(rows[row][column]) > abs(rows[best][column]) { best = row }
                rows.swapAt(column, best)
                let pivot: Double = rows[column][column]
                guard pivot.isNormal else { return nil }
                let unit: SIMD8<Double> = rows[column] / pivot
                for row in 0..<4 { rows[row] -= unit * rows[row][column] }
                rows[column] = unit
            }
            return CATransform3D(rows: rows[0].highHalf, rows[1].highHalf, rows[2].highHalf, rows[3].highHalf)
        }
    }
}

extension CATransform3D: Defaultable {
    @inlinable package static var defaultValue: CATransform3D { CATransform3DIdentity }
}

extension SIMD3<Double> {
    var length: Double { dot(self).squareRoot() }

    func dot(_ other: Self) -> Double { (self * other).sum() }

    func cross(_ other: Self) -> Self {
        let forward: Self = Self(y, z, x) * Self(other.z, other.x, other.y)
        return forward - Self(z, x, y) * Self(other.y, other.z, other.x)
    }
}
