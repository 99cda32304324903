extension PathData {
    /// Whether one stretch of the path might run along another: it has several subpaths, comes back to a point, or
    /// turns right round. This reads only the path's own points, so it spares plain shapes a search of their outlines.
    func mayRetrace(pixelSize: Double) -> Bool {
        guard let first = points.first else { return false }
        var visited: HashSieve = HashSieve()
        var place: Point = first
        var heading: Point = .zero
        // Legs shorter than a pixel are passed over, so that a hairpin counts as one turn.
        @inline(__always) func turnsBack(to point: Point) -> Bool {
            let leg: Point = point - place
            guard leg.lengthSquared > pixelSize * pixelSize else { return false }
            let isReversed: Bool = abs(leg.cross(heading)) * Self.hairpinCotangent < -leg.dot(heading)
            place = point
            heading = leg
            return isReversed
        }
        @inline(__always) func isNew(_ point: Point) -> Bool {
            // Adding 1.5 × 2⁴⁴ leaves the 256ths of a pixel in the low bits.
            let rounded: Point = point / pixelSize + 0x1.8p44
            return visited.insert(Int(truncatingIfNeeded: rounded.x.bitPattern &+ rounded.y.bitPattern &<< 32))
        }
        var index: Int = 1
        var lastEnd: Point?
        var isClosed: Bool = false
        _ = isNew(first)
        for verb in verbs.dropFirst() {
            if isClosed || verb == .move { return true }
            isClosed = verb == .close
            if isClosed { continue }
            let start: Point = place
            let tangent: Point = points[index] - start
            let chord: Point = points[index &+ verb.pointCount &- 1] - start
            // Between its ends a curve turns right round only if it is flat.
            let isFlat: Bool = abs(tangent.cross(chord)) * Self.hairpinCotangent <= abs(tangent.dot(chord))
            for _ in 0..<verb.pointCount {
                let isAtEnd: Bool = place == start
                if turnsBack(to: points[index]), isAtEnd || isFlat { return true }
                index &+= 1
            }
            guard place != start else { continue }
            // An end is looked up only when the path goes on from it, since the last may well be the first.
            if let lastEnd, !isNew(lastEnd) { return true }
            lastEnd = points[index &- 1]
        }
        return isClosed && turnsBack(to: first)
    }

    /// A turn to within about a quarter of a degree of straight back is a hairpin.
    private static var hairpinCotangent: Double { 256 }
}
