/// How one type of filter comes down to an effect. Apple does not publish its formulas: these are the usual ones.
struct FilterRecipe: Sendable {
    private typealias Color = SIMD4<Float>

    let defaults: [String: PropertyValue]
    let effect: @Sendable (FilterValues) -> FilterEffect

    private init(_ defaults: [String: PropertyValue], effect: @escaping @Sendable (FilterValues) -> FilterEffect) {
        self.defaults = defaults
        self.effect = effect
    }

    private init(_ defaults: [String: PropertyValue], matrix: @escaping @Sendable (FilterValues) -> Matrix) {
        self.init(defaults, effect: { .colorMatrix(matrix($0).numbers) })
    }

    static let identity: [Float] = Matrix().numbers

    static let all: [String: FilterRecipe] = [
        "gaussianBlur": FilterRecipe(["inputRadius": .number(0)], effect: blur),
        "CIGaussianBlur": FilterRecipe(["inputRadius": .number(10)], effect: blur),
        "CIUnsharpMask": FilterRecipe(
            ["inputRadius": .number(2.5), "inputIntensity": .number(0.5)],
            effect: { .sharpen(sigma: Double($0.number("inputRadius")), amount: Double($0.number("inputIntensity"))) }),
        "colorMatrix": FilterRecipe(
            ["inputColorMatrix": .numbers(identity.map(Double.init))],
            effect: { .colorMatrix([Double](propertyValue: $0.input("inputColorMatrix"))?.map(Float.init) ?? []) }),
        "colorMonochrome": FilterRecipe(
            ["inputColor": .color(.white), "inputAmount": .number(1), "inputBias": .number(0)],
            matrix: { .tint($0.color, amount: $0.number("inputAmount"), bias: $0.number("inputBias")) }),
        "CIColorMonochrome": FilterRecipe(
            ["inputColor": .color(LayerColor(vector: SIMD4(0.6, 0.45, 0.3, 1))), "inputIntensity": .number(1)],
            matrix: { .tint($0.color, amount: $0.number("inputIntensity"), bias: 0) }),
        "CIFalseColor": FilterRecipe(
            [
                "inputColor0": .color(LayerColor(vector: SIMD4(0.3, 0, 0, 1))),
                "inputColor1": .color(LayerColor(vector: SIMD4(1, 0.9, 0.8, 1))), "inputIntensity": .number(1),
            ],
            matrix: {
                .ramp(from: $0.color("inputColor0"), to: $0.color("inputColor1"), amount: $0.number("inputIntensity"))
            }),
        "CISepiaTone": FilterRecipe(["inputIntensity": .number(1)], matrix: { .sepia($0.number("inputIntensity")) }),
        "colorAdd": FilterRecipe(
            ["inputColor": .color(.black)], matrix: { Matrix(bias: Color($0.color.rgb * $0.color.w, 0)) }),
        "colorSubtract": FilterRecipe(
            ["inputColor": .color(.black)], matrix: { Matrix(bias: Color($0.color.rgb * -$0.color.w, 0)) }),
        "colorMultiply": multiply, "multiplyColor": multiply, "CIWhitePointAdjust": multiply,
        "colorBrightness": FilterRecipe(
            ["inputAmount": .number(0)], matrix: { .levels(gain: 1, lift: $0.number("inputAmount")) }),
        "colorContrast": FilterRecipe(["inputAmount": .number(1)], matrix: { .contrast($0.number("inputAmount")) }),
        "colorSaturate": FilterRecipe(["inputAmount": .number(1)], matrix: { .saturation($0.number("inputAmount")) }),
        "colorHueRotate": hueRotation, "CIHueAdjust": hueRotation,
        "colorInvert": inversion, "CIColorInvert": inversion,
        // A stop doubles linear light, which gamma-encoded values follow with the power 1 / 2.2.
        "CIExposureAdjust": FilterRecipe(
            ["inputEV": .number(0)], matrix: { .levels(gain: exp2($0.number("inputEV") / 2.2), lift: 0) }),
        "CIColorControls": FilterRecipe(
            ["inputSaturation": .number(1), "inputBrightness": .number(0), "inputContrast": .number(1)],
            matrix: {
                Matrix.saturation($0.number("inputSaturation"))
                    .followed(by: .levels(gain: 1, lift: $0.number("inputBrightness")))
                    .followed(by: .contrast($0.number("inputContrast")))
            }),
    ]

    private static let multiply: FilterRecipe = FilterRecipe(
        ["inputColor": .color(.white)], matrix: { Matrix(gain: $0.color) })
    private static let hueRotation: FilterRecipe = FilterRecipe(
        ["inputAngle": .number(0)], matrix: { .hueRotation($0.number("inputAngle")) })
    private static let inversion: FilterRecipe = FilterRecipe([:], matrix: { _ in .levels(gain: -1, lift: 1) })

    @Sendable private static func blur(_ filter: FilterValues) -> FilterEffect {
        let keepsEdges: Bool = filter.number("inputHardEdges") != 0 || filter.number("inputNormalizeEdges") != 0
        return .blur(sigma: Double(filter.number("inputRadius")), keepsEdges: keepsEdges)
    }
}

extension FilterValues {
    fileprivate func number(_ key: String) -> Float { Float(propertyValue: input(key)) ?? 0 }

    fileprivate var color: SIMD4<Float> { color("inputColor") }

    fileprivate func color(_ key: String) -> SIMD4<Float> { SIMD4<Float>(input(key).vector ?? .one) }
}

extension SIMD4<Float> {
    fileprivate var rgb: SIMD3<Float> { SIMD3(x, y, z) }
}

/// An affine map of red, green, blue and alpha.
private struct Matrix {
    typealias Color = SIMD4<Float>

    var rows: [Color]
    var bias: Color

    /// The weights of ITU-R BT.709.
    static let luma: Color = Color(0.2126, 0.7152, 0.0722, 0)

    init(gain: Color = .one, bias: Color = .zero) {
        rows = [Color(gain.x, 0, 0, 0), Color(0, gain.y, 0, 0), Color(0, 0, gain.z, 0), Color(0, 0, 0, gain.w)]
        self.bias = bias
    }

    /// Moves the colour rows `amount` of the way from the identity to `targets`.
    init(towards targets: [Color], by amount: Float) {
        self.init()
        for (index, target) in targets.enumerated() { rows[index] += (target - rows[index]) * amount }
    }

    var numbers: [Float] { (0..<4).flatMap { [rows[$0].x, rows[$0].y, rows[$0].z, rows[$0].w, bias[$0]] } }

    func followed(by next: Matrix) -> Matrix {
        var result: Matrix = Matrix(gain: .zero, bias: next.bias)
        for row in 0..<4 {
            for column in 0..<4 { result.rows[row] += rows[column] * next.rows[row][column] }
            result.bias[row] += (next.rows[row] * bias).sum()
        }
        return result
    }

    static func levels(gain: Float, lift: Float) -> Matrix {
        Matrix(gain: Color(gain, gain, gain, 1), bias: Color(lift, lift, lift, 0))
    }

    static func contrast(_ amount: Float) -> Matrix { levels(gain: amount, lift: (1 - amount) / 2) }

    static func saturation(_ amount: Float) -> Matrix { Matrix(towards: [luma, luma, luma], by: 1 - amount) }

    static func tint(_ color: Color, amount: Float, bias: Float) -> Matrix {
        var matrix: Matrix = Matrix(towards: [luma * color.x, luma * color.y, luma * color.z], by: amount)
        matrix.bias = Color(color.rgb * (bias * amount), 0)
        return matrix
    }

    /// Takes black to `dark` and white to `light`.
    static func ramp(from dark: Color, to light: Color, amount: Float) -> Matrix {
        var matrix: Matrix = tint(light - dark, amount: amount, bias: 0)
        matrix.bias = Color(dark.rgb * amount, 0)
        return matrix
    }

    /// As the W3C's Filter Effects define it.
    static func sepia(_ amount: Float) -> Matrix {
        let targets: [Color] = [
            Color(0.393, 0.769, 0.189, 0), Color(0.349, 0.686, 0.168, 0), Color(0.272, 0.534, 0.131, 0),
        ]
        return Matrix(towards: targets, by: amount)
    }

    /// As the W3C's Filter Effects define it.
    static func hueRotation(_ angle: Float) -> Matrix {
        let quarterTurn: [Color] = [
            Color(-0.213, -0.715, 0.928, 0), Color(0.143, 0.140, -0.283, 0), Color(-0.787, 0.715, 0.072, 0),
        ]
        var matrix: Matrix = saturation(cos(angle))
        for (index, row) in quarterTurn.enumerated() { matrix.rows[index] += row * sin(angle) }
        return matrix
    }
}
