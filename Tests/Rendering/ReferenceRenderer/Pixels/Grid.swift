/// One value for each pixel of a rectangle.
struct Grid<Value> {
    let area: IntRect
    private var values: [Value]

    init(_ area: IntRect, repeating value: Value) {
        self.area = area.isEmpty ? .empty : area
        values = Array(repeating: value, count: area.area)
    }

    init(_ area: IntRect, _ value: (_ x: Int, _ y: Int) -> Value) {
        self.area = area.isEmpty ? .empty : area
        values = []
        values.reserveCapacity(area.area)
        area.forEachPixel { x, y in values.append(value(x, y)) }
    }

    @inline(__always) subscript(x: Int, y: Int) -> Value {
        get { values[(y - area.minY) * area.width + x - area.minX] }
        set { values[(y - area.minY) * area.width + x - area.minX] = newValue }
    }

    /// The value of the pixel in the rectangle that is nearest.
    subscript(nearestTo x: Int, y: Int) -> Value {
        self[min(max(x, area.minX), area.maxX - 1), min(max(y, area.minY), area.maxY - 1)]
    }

    /// The rectangle around the pixels that pass a test.
    func bounds(where isIncluded: (Value) -> Bool) -> IntRect {
        var bounds: IntRect = .empty
        area.forEachPixel { x, y in
            if isIncluded(self[x, y]) { bounds = bounds.union(IntRect(x: x, y: y, width: 1, height: 1)) }
        }
        return bounds
    }
}

extension IntRect {
    func contains(x: Int, y: Int) -> Bool { minX <= x && x < maxX && minY <= y && y < maxY }

    @inline(__always) func forEachPixel(_ body: (_ x: Int, _ y: Int) -> Void) {
        guard !isEmpty else { return }
        for y in minY..<maxY {
            for x in minX..<maxX { body(x, y) }
        }
    }
}

extension Point {
    init(centerOfPixel x: Int, _ y: Int) { self.init(Double(x) + 0.5, Double(y) + 0.5) }

    init(_ point: CGPoint) { self.init(point.x.native, point.y.native) }

    var length: Double { (x * x + y * y).squareRoot() }
}
