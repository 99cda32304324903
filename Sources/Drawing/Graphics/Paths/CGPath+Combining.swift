// Each result is made of short lines, has no overlaps, and so fills alike by either rule.
extension CGPath {
    /// The area that either path fills.
    public func union(_ other: CGPath, using rule: CGPathFillRule = .winding) -> CGPath {
        combined(with: other, rule) { $0 || $1 }
    }

    /// The area that both paths fill.
    public func intersection(_ other: CGPath, using rule: CGPathFillRule = .winding) -> CGPath {
        combined(with: other, rule) { $0 && $1 }
    }

    /// The area that this path fills and the other does not.
    public func subtracting(_ other: CGPath, using rule: CGPathFillRule = .winding) -> CGPath {
        combined(with: other, rule) { $0 && !$1 }
    }

    /// The area that exactly one of the paths fills.
    public func symmetricDifference(_ other: CGPath, using rule: CGPathFillRule = .winding) -> CGPath {
        combined(with: other, rule) { $0 != $1 }
    }

    /// The area that this path fills, without its crossings and overlaps.
    public func normalized(using rule: CGPathFillRule = .winding) -> CGPath { union(CGPath(PathData()), using: rule) }

    /// Whether some area is filled by both paths.
    public func intersects(_ other: CGPath, using rule: CGPathFillRule = .winding) -> Bool {
        !intersection(other, using: rule).isEmpty
    }

    private func combined(with other: CGPath, _ rule: CGPathFillRule, _ keeps: (Bool, Bool) -> Bool) -> CGPath {
        let outlines: [Outline] = [self, other].map { $0.fillOutline(tolerance: $0.copyTolerance(margin: 0)) }
        let boundary: PathData? = RegionTracer.boundary(of: outlines[0], and: outlines[1]) {
            keeps(rule.fills(winding: $0.x), rule.fills(winding: $0.y))
        }
        return CGPath(boundary ?? PathData())
    }
}
