// swift-format-ignore-file: AlwaysUseLowerCamelCase, TypeNamesShouldBeCapitalized

/// A matrix of `Float`s.
public typealias simd_float4x4 = Matrix4x4<Float>
/// A matrix of `Double`s.
public typealias simd_double4x4 = Matrix4x4<Double>
/// Another name for `simd_float4x4`.
public typealias float4x4 = simd_float4x4
/// Another name for `simd_double4x4`.
public typealias double4x4 = simd_double4x4

/// The matrix of `Float`s that changes nothing.
public let matrix_identity_float4x4: simd_float4x4 = simd_float4x4(1)
/// The matrix of `Double`s that changes nothing.
public let matrix_identity_double4x4: simd_double4x4 = simd_double4x4(1)

/// Four columns of four numbers.
public struct Matrix4x4<Scalar: SIMDScalar & BinaryFloatingPoint>: Equatable {
    /// A column, or a row.
    public typealias Vector = SIMD4<Scalar>

    /// From left to right.
    public var columns: (Vector, Vector, Vector, Vector)

    /// A matrix from its columns.
    public init(columns: (Vector, Vector, Vector, Vector)) { self.columns = columns }

    /// The same, one by one.
    public init(_ first: Vector, _ second: Vector, _ third: Vector, _ fourth: Vector) {
        columns = (first, second, third, fourth)
    }

    /// The same, from an array of four.
    public init(_ columns: [Vector]) { self.init(columns[0], columns[1], columns[2], columns[3]) }

    /// A matrix from four rows.
    public init(rows: [Vector]) { self = Self(rows).transpose }

    /// A matrix that is zero off its diagonal.
    public init(diagonal: Vector) {
        self.init(.zero, .zero, .zero, .zero)
        for index in 0..<4 { self[index, index] = diagonal[index] }
    }

    /// A matrix with one number all along its diagonal.
    public init(_ scalar: Scalar = 0) { self.init(diagonal: Vector(repeating: scalar)) }

    /// A column.
    public subscript(column: Int) -> Vector {
        get { all[column] }
        set {
            var changed: [Vector] = all
            changed[column] = newValue
            self = Self(changed)
        }
    }

    /// One number.
    public subscript(column: Int, row: Int) -> Scalar {
        get { self[column][row] }
        set { self[column][row] = newValue }
    }

    /// The matrix with its rows as columns.
    public var transpose: Self { Self((0..<4).map { row in Vector(all.map { $0[row] }) }) }

    /// Zero if there is no inverse.
    public var determinant: Scalar { (0..<4).reduce(0) { $0 + self[0, $1] * cofactor(column: 0, row: $1) } }

    /// The matrix that undoes this one. It is not finite if there is none.
    public var inverse: Self {
        let scale: Scalar = 1 / determinant
        return Self((0..<4).map { row in Vector((0..<4).map { cofactor(column: $0, row: row) * scale }) })
    }

    /// Whether every number is the same.
    public static func == (first: Self, second: Self) -> Bool { first.all == second.all }

    /// The product with a column.
    public static func * (matrix: Self, vector: Vector) -> Vector {
        (0..<4).reduce(.zero) { $0 + matrix[$1] * vector[$1] }
    }

    /// The product of a row with the matrix.
    public static func * (vector: Vector, matrix: Self) -> Vector { matrix.transpose * vector }

    /// The matrix that applies `second` and then `first`.
    public static func * (first: Self, second: Self) -> Self { Self(second.all.map { first * $0 }) }

    private var all: [Vector] { [columns.0, columns.1, columns.2, columns.3] }

    private func cofactor(column: Int, row: Int) -> Scalar {
        let rows: [Int] = (0..<4).filter { $0 != row }
        let minor: [SIMD3<Scalar>] = (0..<4).filter { $0 != column }.map { kept in SIMD3(rows.map { self[kept, $0] }) }
        let volume: Scalar = simd_dot(minor[0], simd_cross(minor[1], minor[2]))
        return (column + row).isMultiple(of: 2) ? volume : -volume
    }
}

extension Matrix4x4: Sendable where Scalar: Sendable, Scalar.SIMD4Storage: Sendable {}

/// The product of two matrices.
public func simd_mul<Scalar>(_ first: Matrix4x4<Scalar>, _ second: Matrix4x4<Scalar>) -> Matrix4x4<Scalar> {
    first * second
}

/// The product of a matrix and a column.
public func simd_mul<Scalar>(_ matrix: Matrix4x4<Scalar>, _ vector: SIMD4<Scalar>) -> SIMD4<Scalar> { matrix * vector }
