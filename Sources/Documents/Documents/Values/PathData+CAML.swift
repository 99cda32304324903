import AcetateScene

extension PathData {
    /// Reads segments whose operands come first, such as `0 0 m 4 0 l 4 4 0 4 q h`.
    package init?(caml text: String) {
        self.init()
        var tokens: Tokens = Tokens(text)
        while true {
            let numbers: [Double] = tokens.numbers()
            func point(_ index: Int) -> Point { Point(numbers[2 * index], numbers[2 * index + 1]) }
            switch (tokens.next(), numbers.count) {
            case (nil, 0): return
            case ("m", 2): move(to: point(0))
            case ("l", 2): addLine(to: point(0))
            case ("q", 4): addQuad(point(0), to: point(1))
            case ("c", 6): addCubic(point(0), point(1), to: point(2))
            case ("h", 0): close()
            default: return nil
            }
        }
    }

    static func segmentCount(inCAML text: String) -> Int {
        text.utf8.count { byte in
            switch Unicode.Scalar(byte) {
            case "m", "l", "q", "c", "h": true
            default: false
            }
        }
    }

    package var camlText: String {
        var rest: ArraySlice<Point> = points[...]
        let segments: [String] = verbs.map { verb in
            let operands: [Double] = rest.prefix(verb.pointCount).flatMap { [$0.x, $0.y] }
            rest = rest.dropFirst(verb.pointCount)
            return verb == .close
                ? "h" : "\(operands.camlText) \(verb == .move ? "m" : ["l", "q", "c"][verb.pointCount - 1])"
        }
        return segments.joined(separator: " ")
    }
}
