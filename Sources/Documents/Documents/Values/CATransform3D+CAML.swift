import AcetateScene

extension CATransform3D {
    /// Reads functions such as `translate(1, 2, 0) rotate(30deg)`. As in CSS, the last acts on a point first.
    package init?(caml text: String) {
        self = CATransform3DIdentity
        var tokens: Tokens = Tokens(text)
        while let function = tokens.next() {
            guard let step = Self.step(function, tokens.numbers().map { CGFloat($0) }) else { return nil }
            self = CATransform3DIsIdentity(self) ? step : CATransform3DConcat(step, self)
        }
    }

    /// Functions that editors know, where they give this transform back to within rounding; else the whole matrix.
    package var camlText: String {
        let width: Double = hypot(m11.native, m12.native)
        let angle: Double = atan2(m12.native, m11.native)
        let height: Double = m22.native * cos(angle) - m21.native * sin(angle)
        let offset: [Double] = [m41.native, m42.native, m43.native]
        let scale: [Double] = [width, height, m33.native]
        let functions: [String?] = [
            offset == [0, 0, 0] ? nil : Self.call("translate", offset),
            m34 == 0 ? nil : Self.call("perspective", [-1 / m34.native]),
            angle == 0 ? nil : "rotate(\((angle * 180 / .pi).camlText)deg)",
            scale == [1, 1, 1] ? nil : Self.call("scale", scale),
        ]
        let text: String = functions.compactMap { $0 }.joined(separator: " ")
        let readBack: [Double]? = CATransform3D(caml: text)?.entries
        let isFaithful: Bool = readBack?.elementsEqual(entries) { abs($0 - $1) <= 1e-14 * max(1, abs($1)) } ?? false
        return isFaithful ? text : Self.call("matrix", entries)
    }

    private var entries: [Double] { [row1, row2, row3, row4].flatMap { [$0.x, $0.y, $0.z, $0.w] } }

    private static func call(_ function: String, _ arguments: [Double]) -> String {
        "\(function)(\(arguments.map(\.camlText).joined(separator: ", ")))"
    }

    private static func step(_ function: Substring, _ values: [CGFloat]) -> CATransform3D? {
        switch (function, values.count) {
        case ("translate", 2): return CATransform3DMakeTranslation(values[0], values[1], 0)
        case ("translate", 3): return CATransform3DMakeTranslation(values[0], values[1], values[2])
        case ("scale", 1): return CATransform3DMakeScale(values[0], values[0], values[0])
        case ("scale", 2): return CATransform3DMakeScale(values[0], values[1], 1)
        case ("scale", 3): return CATransform3DMakeScale(values[0], values[1], values[2])
        case ("rotate", 1): return CATransform3DMakeRotation(values[0], 0, 0, 1)
        case ("rotate", 4): return CATransform3DMakeRotation(values[0], values[1], values[2], values[3])
        case ("perspective", 1):
            var transform: CATransform3D = CATransform3DIdentity
            transform.m34 = values[0] == 0 ? 0 : -1 / values[0]
            return transform
        case ("matrix", 6):
            return CATransform3DMakeAffineTransform(
                CGAffineTransform(a: values[0], b: values[1], c: values[2], d: values[3], tx: values[4], ty: values[5]))
        case ("matrix", 16), ("matrix3d", 16):
            let rows: [Row] = stride(from: 0, to: 16, by: 4).map { Row(values[$0..<$0 + 4].map(\.native)) }
            return CATransform3D(rows: rows[0], rows[1], rows[2], rows[3])
        default: return nil
        }
    }
}
