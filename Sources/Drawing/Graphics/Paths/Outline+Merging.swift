// The rasteriser adds up areas, so where two edges run together it counts their part of each pixel twice. Finding the
// true region in the rasteriser would slow every shape. Instead, the few outlines that have such edges are replaced
// beforehand by their region's boundary. That depends on no target, so no pixel depends on a crop.
extension Outline {
    /// Above this, the search itself would take too much time and memory.
    private static var mostMergedPoints: Int { 1 << 16 }

    /// How often the tracer may visit an edge before it gives up, which keeps the cost in proportion to the outline.
    private var tracingBudget: Int { 32 * points.count + 8192 }

    /// Makes the outline the boundary of the region that it fills, if edges of it run together. An outline with very
    /// many edges side by side is left as it is. `pixelSize` is in the outline's units. `hiddenEdges` are known to lie
    /// inside the region; they are named in order, by the points that they lead to.
    mutating func mergeDoubledEdges(rule: CGPathFillRule, pixelSize: Double, hiddenEdges: [Int] = []) {
        guard points.count <= Self.mostMergedPoints,
            EdgeProbes.findsDoubledEdges(in: self, except: hiddenEdges, pixelSize: pixelSize),
            likelyTracingSteps <= Double(tracingBudget),
            let boundary = RegionTracer.boundary(
                of: self, budget: tracingBudget, isInside: { rule.fills(winding: $0.x) })
        else { return }
        removeAll()
        boundary.flatten(tolerance: pixelSize, into: &self)
    }

    /// The number of different heights at which edges end, times the mean number of edges side by side.
    private var likelyTracingSteps: Double {
        var levels: HashSieve = HashSieve()
        var drop: Double = 0
        forEachEdge { from, to in
            levels.insert(Int(Float(to.y).bitPattern))
            drop += abs(to.y - from.y)
        }
        return Double(levels.count) * drop / bounds.height
    }
}

extension PathData {
    /// Polygons to fill by `rule`, in which edges that run together count once.
    package func fillOutline(rule: CGPathFillRule, tolerance: Double, pixelSize: Double = 1) -> Outline {
        var outline: Outline = Outline()
        outline.points.reserveCapacity(points.count * 4)
        flatten(tolerance: tolerance, into: &outline)
        if mayRetrace(pixelSize: pixelSize) { outline.mergeDoubledEdges(rule: rule, pixelSize: pixelSize) }
        return outline
    }
}

extension CGPathFillRule {
    func fills(winding: Int) -> Bool { self == .evenOdd ? winding & 1 != 0 : winding != 0 }
}
