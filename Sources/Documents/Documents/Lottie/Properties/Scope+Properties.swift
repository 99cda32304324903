import AcetateLayers

// Reads properties of each type. A missing one has the value `fallback`.
extension Scope {
    func number(_ json: JSON?, or fallback: Double = 0) throws -> Animated<Double> {
        try property(json, or: fallback) { try $0.number() }
    }

    /// A percentage, as a share of one.
    func share(_ json: JSON?, or fallback: Double = 100) throws -> Animated<Double> {
        try number(json, or: fallback) * 0.01
    }

    /// Degrees, as radians.
    func angle(_ json: JSON?) throws -> Animated<Double> { try number(json) * (.pi / 180) }

    func point(_ json: JSON?, or fallback: Point = .zero) throws -> Animated<CGPoint> {
        try property(json, or: fallback.cgPoint) { try $0.point().cgPoint }
    }

    func color(_ json: JSON?) throws -> Animated<LayerColor> {
        try property(json, or: .black) { try $0.color(isOld: reading.hasOldColors) }
    }

    func numbers(_ json: JSON?) throws -> Animated<[Double]> {
        try property(json, or: []) { try $0.list().map { try $0.number() } }
    }

    /// The step that gives a Bézier path.
    ///
    /// - Parameter isClosed: What holds if the path itself does not say, as those of old exporters do not.
    func path(_ json: JSON?, isClosed: Bool) throws -> (step: Parameterized<GeometryStep>, vertexCount: Int) {
        var closings: [Bool] = []
        var vertices: Animated<[Double]> = try property(json, or: []) { value in
            let bezier: JSON = value.elements.first ?? value
            closings.append(try bezier.number("c", or: isClosed ? 1 : 0) != 0)
            return try bezier.vertices()
        }
        let count: Int = vertices.values.reduce(vertices.first.count) { max($0, $1.count) }
        if let json, vertices.values.contains(where: { $0.count < count }) {
            try budget.spend(LottieBudget.Usage(values: Double(count * vertices.values.count)), at: json)
            // Paths blend only if they have equally many vertices.
            vertices = vertices.map { numbers in
                guard !numbers.isEmpty else { return numbers }
                let last: [Double] = numbers.suffix(Spline.numbersPerVertex).prefix(2) + [0, 0, 0, 0]
                return numbers + repeatElement(last, count: max(count - numbers.count, 0) / last.count).joined()
            }
        }
        var step: Parameterized<GeometryStep> = Parameterized(GeometryStep(.vertices))
        step.element.vertices = vertices.first
        step.element.isClosed = closings.first ?? isClosed
        step.motions = vertices.motions("vertices")
        if closings.contains(!step.element.isClosed) {
            var closed: Animated<Bool> = try property(json, or: isClosed) { try ($0.elements.first ?? $0).flag("c") }
            closed.slot = nil
            step.set("closed", to: closed)
        }
        return (step, count / Spline.numbersPerVertex)
    }

    private func property<Value>(_ json: JSON?, or fallback: Value, _ parse: (JSON) throws -> Value) throws
        -> Animated<Value>
    {
        guard var json else { return Animated(fallback) }
        guard json.kind == .object else { return Animated(try parse(json)) }
        let slotID: String? = try json.text("sid")
        if let slot = slotID.flatMap({ reading.slots[$0] }) {
            try budget.spend(LottieBudget.Usage(values: Double(slot.end - slot.index) / 2), at: json)
            json = slot
        }
        if let expression = json["x"], expression.kind == .string { warn(at: expression, "an expression is not run") }
        var result: Animated<Value> = Animated(fallback)
        if let contents = json["k"], contents.kind != .list || contents.elements.first != nil {
            let hasKeyframes: Bool = contents.elements.first?["t"] != nil
            result =
                try hasKeyframes
                ? Animated(keyframes: contents, clock: clock, parse) ?? result : Animated(parse(contents))
        }
        result.slot = slotID.map {
            Animated.SlotUse(id: $0, original: result.first.propertyValue, convert: Value.init(propertyValue:))
        }
        return result
    }
}

extension JSON {
    /// A third number is passed over, and a lone one stands for both.
    func point() throws -> Point {
        guard kind == .list || kind == .number else { throw mismatch("a pair of numbers") }
        var numbers: Elements = elements
        guard let x = numbers.next(), let y = numbers.next() else { return Point(repeating: try number()) }
        return Point(try x.number(), try y.number())
    }

    /// Red, green and blue from 0 to 1, or up to 255 as old exporters wrote them. Any alpha is passed over.
    ///
    /// - Parameter isOld: Whether an alpha of 255 shows that even small numbers are out of 255.
    func color(isOld: Bool = false) throws -> LayerColor {
        if let digits = string?.trimmingPrefix("#") {
            guard [6, 8].contains(digits.count), let pixel = Pixel(digits.prefix(6), radix: 16) else {
                throw JSONFault(self, "expected a colour such as #ff8000")
            }
            return LayerColor(RGBA(pixel: 0xFF00_0000 | pixel))
        }
        var color: SIMD4<Double> = .zero
        var count: Int = 0
        for number in elements.prefix(4) {
            color[count] = try number.number()
            count += 1
        }
        guard count >= 3 else { throw mismatch("a colour of three numbers") }
        if max(color.x, color.y, color.z) > 2 || (isOld && color.w > 2) { color /= 255 }
        color.w = 1
        return LayerColor(vector: color.clamped(lowerBound: .zero, upperBound: .one))
    }

    /// As `Spline(numbers:isClosed:)` takes them.
    fileprivate func vertices() throws -> [Double] {
        guard kind == .object || kind == .list else { throw mismatch("a path") }
        guard let points = self["v"] else { return [] }
        var before: Elements? = try self["i"]?.list()
        var after: Elements? = try self["o"]?.list()
        var numbers: [Double] = []
        numbers.reserveCapacity(points.end - points.index)
        func append(_ pair: JSON?) throws {
            let point: Point = try pair?.point() ?? .zero
            numbers.append(point.x)
            numbers.append(point.y)
        }
        for point in try points.list() {
            try append(point)
            try append(before?.next())
            try append(after?.next())
        }
        return numbers
    }
}
