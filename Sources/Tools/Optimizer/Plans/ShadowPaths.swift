/// Gives a shadow the path that a phone would otherwise find by drawing its layer offscreen in every frame.
enum ShadowPaths {
    /// All that an outline depends on.
    private static let outlineKeys: Set<String> = [
        "bounds", "frame", "cornerRadius", "cornerCurve", "maskedCorners", "backgroundColor", "contents",
        "contentsRect",
        "contentsGravity", "path", "fillColor", "strokeColor", "lineWidth", "mask", "masksToBounds", "shadowPath",
        "filters",
        "sublayers", "meshTransform",
    ]

    /// - Parameter opaque: The layers whose images cover their bounds.
    static func edits(in cast: Cast, by study: Study, opaque: Set<SourcePlace>, sparing removed: Set<SourcePlace>)
        -> [Edit]
    {
        cast.layers.sorted { $0.key < $1.key }.compactMap { place, layer in
            guard layer.shadowOpacity > 0 || cast.changes(["shadowOpacity"], of: layer), layer.shadowPath == nil,
                let history = study.observations.histories[place], !history.overflows, !cast.isProtected(layer),
                !cast.isUnder(removed, layer), !cast.changes(outlineKeys, of: layer), layer.mask == nil,
                !layer.masksToBounds,
                !cast.isWarped(layer), layer.values.details.filters.isEmpty,
                let path = outline(of: layer, hasOpaqueImage: opaque.contains(place))
            else { return nil }
            return Edit(
                changes: [
                    Optimization.Change(.shadowPath, layer.label, "given a shadow path, which saves an offscreen pass")
                ],
                steps: [.set("shadowPath", to: path.data.camlText, at: place)],
                witnesses: [history.firstMoment].compactMap { $0 })
        }
    }

    private static func outline(of layer: CALayer, hasOpaqueImage: Bool) -> CGPath? {
        let background: Float = layer.values.backgroundColor?.rgba.alpha ?? 0
        if let shape = layer as? CAShapeLayer {
            let isOnlyFilled: Bool =
                shape.fillColor?.alpha == 1 && (shape.strokeColor == nil || shape.lineWidth == 0) && background == 0
                && shape.fillRule == .nonZero && layer.borderWidth == 0 && layer.contents == nil
                && layer.children.isEmpty
            return isOnlyFilled ? shape.path : nil
        }
        guard layer.values.kind == .plain, !layer.bounds.isEmpty else { return nil }
        if hasOpaqueImage { return layer.contentsGravity == .resize ? CGPath(rect: layer.bounds, transform: nil) : nil }
        let radius: CGFloat = layer.cornerRadius
        guard background == 1, layer.contents == nil || radius == 0 && layer.contentsGravity == .resize,
            radius == 0 || layer.values.details.maskedCorners == 0b1111,
            2 * radius <= min(layer.bounds.width, layer.bounds.height)
        else { return nil }
        return radius > 0
            ? CGPath(roundedRect: layer.bounds, cornerWidth: radius, cornerHeight: radius, transform: nil)
            : CGPath(rect: layer.bounds, transform: nil)
    }
}
