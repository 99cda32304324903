import AcetateLayers

extension PathRecipe {
    /// The recipe of a path, a rectangle, an ellipse or a star; nil for any other `type`.
    static func figure(_ json: JSON, type: String, in scope: Scope) throws -> PathRecipe? {
        var step: Parameterized<GeometryStep>
        var vertexCount: Double = 8
        switch type {
        case "sh":
            // The exporter has already turned a reversed path round.
            let (path, count) = try scope.path(json["ks"], isClosed: try json.flag("closed"))
            return PathRecipe(path, vertexCount: Double(count))
        case "rc", "el":
            step = Parameterized(GeometryStep(type == "rc" ? .rectangle : .ellipse))
            step.set("size", to: try scope.point(json["s"]))
            if type == "rc" { step.set("radius", to: try scope.number(json["r"])) }
        case "sr":
            step = Parameterized(GeometryStep(try json.integer("sy") == 2 ? .polygon : .star))
            vertexCount = 2 * step.setCount(to: try scope.number(json["pt"], or: 5))
            step.set("rotation", to: try scope.angle(json["r"]))
            step.set("radius", to: try scope.number(json["or"]))
            step.set("roundness", to: try scope.share(json["os"], or: 0))
            step.set("innerRadius", to: try scope.number(json["ir"]))
            step.set("innerRoundness", to: try scope.share(json["is"], or: 0))
            try scope.budget.spend(LottieBudget.Usage(pathSegments: vertexCount), at: json)
        default: return nil
        }
        step.set("position", to: try scope.point(json["p"]))
        step.element.isReversed = try json.integer("d") == 3
        return PathRecipe(step, vertexCount: vertexCount)
    }
}

extension Parameterized<GeometryStep> {
    /// Also bounds the count by its greatest keyframe, which easing could otherwise overshoot by any amount.
    ///
    /// - Returns: That bound.
    mutating func setCount(to count: Animated<Double>) -> Double {
        set("count", to: count)
        let most: Double = max(count.values.reduce(count.first, max).rounded(.up), 0)
        element.countLimit = Int(min(most, Double(Int32.max)))
        return most
    }
}
