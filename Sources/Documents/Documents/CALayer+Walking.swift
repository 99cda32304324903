import AcetateLayers

extension CALayer {
    /// Calls `body` with this layer and its masks and sublayers, parents first, each with its depth below this one.
    package func forEachLayer(_ body: (CALayer, _ depth: Int) throws -> Void) rethrows {
        var waiting: [(layer: CALayer, depth: Int)] = [(self, 0)]
        while let (layer, depth) = waiting.popLast() {
            try body(layer, depth)
            for held in layer.children.reversed() { waiting.append((held, depth + 1)) }
            if let mask = layer.mask { waiting.append((mask, depth + 1)) }
        }
    }
}
