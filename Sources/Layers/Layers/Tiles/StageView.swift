/// How a stage sees one of its layers.
struct StageView {
    /// Surrounds all that can be seen of the layer, in its own coordinates.
    let area: Box
    /// The stage's pixels to one of the layer's points, in the middle of that area.
    let scale: Double

    /// Nil if the layer is hidden, clipped away or off the stage.
    init?(of layer: CALayer, on stage: Stage) {
        let line: [CALayer] = Array(sequence(first: layer, next: \.parent))
        let toStage: CATransform3D = CALayer.mapping(outOf: line, presented: true)
        var area: Box = Box(layer.presentedValues.bounds)
        func clip(to rect: CGRect, through mapping: CATransform3D) {
            guard let inverse = mapping.inverse else { return area = .null }
            let depths: [Double] = [rect.minX, rect.maxX].flatMap { x in
                [rect.minY, rect.maxY].map { inverse.apply(to: SIMD4(x, $0, 0, 1)).w }
            }
            // With the layer's horizon in view, the rectangle bounds nothing.
            if depths.allSatisfy({ $0 > 0 }) { area = area.intersection(Box(inverse.project(rect))) }
        }
        clip(to: CGRect(origin: .zero, size: stage.size), through: toStage)
        for (index, ancestor) in line.enumerated() {
            let values: LayerValues = ancestor.presentedValues
            if values.flags[.hidden] { return nil }
            guard index > 0, values.flags[.masksToBounds], !values.preservesDepth else { continue }
            clip(to: values.bounds, through: CALayer.mapping(outOf: Array(line[..<index]), presented: true))
        }
        guard !area.isEmpty else { return nil }

        let centre: Point = Point(toStage.project(area.center.cgPoint))
        func stretch(along step: Point) -> Double {
            let moved: Point = Point(toStage.project((area.center + step).cgPoint)) - centre
            return hypot(moved.x, moved.y)
        }
        self.area = area
        scale = max(stretch(along: Point(1, 0)), stretch(along: Point(0, 1))) * stage.scale
    }
}
