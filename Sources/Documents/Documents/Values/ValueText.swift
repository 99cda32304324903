import AcetateLayers

/// The values that CAML spells as one string.
enum ValueText {
    /// The names that state a value's type. Where several have one type, the first is written.
    private static let typeNames: KeyValuePairs<String, PropertyType> = [
        "real": .double, "integer": .double, "boolean": .boolean, "string": .string, "CGPoint": .point, "CGSize": .size,
        "CGRect": .rect, "CGColor": .color, "CATransform3D": .transform, "CGAffineTransform": .transform,
        "CGPath": .path,
        "CAMeshTransform": .mesh, "CAColorMatrix": .colorMatrix, "CAMediaTimingFunction": .timingFunction,
        "CAValueFunction": .valueFunction,
    ]

    static func type(named name: String) -> PropertyType? { typeNames.first { $0.key == name }?.value }

    /// The type that text without a stated one most likely has.
    static func evidentType(of text: String) -> PropertyType {
        [1: .double, 2: .point, 3: .color, 4: .rect][Tokens.numbers(in: text)?.count ?? 0] ?? .string
    }

    /// Nil if `text` is not a value of `type`. A colour's alpha stands apart from it, in `opacity`.
    static func value(_ text: String, as type: PropertyType, opacity: String? = nil) -> Any? {
        switch type {
        case .string, .any: return text
        case .transform: return CATransform3D(caml: text)
        case .path: return PathData(caml: text).map { CGPath($0) }
        case .mesh: return MeshValues(caml: text).map { CAMeshTransform($0) }
        case .valueFunction: return CAValueFunction(name: CAValueFunctionName(rawValue: text))
        case .timingFunction where TimingCurve.named[text] != nil:
            return TimingCurve.named[text].map { CAMediaTimingFunction($0) }
        case .colorMatrix:
            return numeric(text.hasPrefix("matrix") ? String(text.dropFirst(6)) : text, as: type, opacity: nil)
        case .boolean:
            return (Double(text).map { $0 != 0 } ?? truths[text.lowercased()]) ?? numeric(text, as: type, opacity: nil)
        default: return numeric(text, as: type, opacity: opacity)
        }
    }

    private static let truths: [String: Bool] = ["true": true, "yes": true, "false": false, "no": false]

    private static func numeric(_ text: String, as type: PropertyType, opacity: String?) -> Any? {
        guard let numbers = Tokens.numbers(in: text), !numbers.contains(where: \.isNaN) else { return nil }
        switch (type, numbers.count) {
        case (.cgFloat, 1), (.double, 1), (.float, 1), (.integer, 1), (.unsigned, 1), (.boolean, 1):
            return PropertyValue.number(numbers[0]).any(as: type)
        case (.point, 2), (.size, 2), (.rect, 4), (.numbers, _), (.colorMatrix, 20):
            return PropertyValue.numbers(numbers).converted(to: type)?.any(as: type)
        case (.color, 3), (.color, 4):
            guard let alpha = Tokens.numbers(in: opacity ?? "1"), alpha.count == 1 else { return nil }
            return CGColor(RGBA(SIMD4<Float>(SIMD4<Double>((numbers + alpha).prefix(4)))))
        case (.timingFunction, 4):
            let points: [Float] = numbers.map { Float($0) }
            return CAMediaTimingFunction(controlPoints: points[0], points[1], points[2], points[3])
        default: return nil
        }
    }

    /// An element named for the type of `value`, with its text in `value`; nil if it has no text.
    static func element(for value: Any) -> Element? {
        guard let (type, text) = spelling(of: value), let name = typeNames.first(where: { $0.value == type })?.key
        else { return nil }
        var element: Element = Element(name, [("value", text)])
        if let alpha = (value as? CGColor)?.rgba.alpha, alpha != 1 {
            element["opacity"] = alpha.shortestDouble.camlText
        }
        return element
    }

    private static func spelling(of value: Any) -> (type: PropertyType, text: String)? {
        if let curve = (value as? CAMediaTimingFunction)?.curve {
            let points: [Double] = [curve.first.x, curve.first.y, curve.second.x, curve.second.y].map(\.shortestDouble)
            return (.timingFunction, TimingCurve.named.filter { $0.value == curve }.keys.min() ?? points.camlText)
        }
        if let function = value as? CAValueFunction { return (.valueFunction, function.name.rawValue) }
        if let matrix = value as? CAColorMatrix {
            return (.colorMatrix, "matrix(\(matrix.elements.map(\.shortestDouble).camlText))")
        }
        switch PropertyValue(value) {
        case .number(let number):
            let isFloat: Bool = unbridged(value).map { Swift.type(of: $0) == Float.self } ?? false
            return (.double, (isFloat ? Float(number).shortestDouble : number).camlText)
        case .point(let pair): return (.point, [pair.x, pair.y].camlText)
        case .size(let pair): return (.size, [pair.x, pair.y].camlText)
        case .rect(let rect): return (.rect, [rect.x, rect.y, rect.z, rect.w].camlText)
        case .color(let color):
            return (.color, [color.rgba.red, color.rgba.green, color.rgba.blue].map(\.shortestDouble).camlText)
        case .transform(let transform): return (.transform, transform.camlText)
        case .string(let string): return (.string, string)
        case .path(let path): return (.path, path.data.camlText)
        case .mesh(let mesh): return (.mesh, mesh.camlText)
        default: return nil
        }
    }
}
