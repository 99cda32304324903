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

/// A trim path, rounded corners, a pucker or bloat, or a zigzag.
struct Modifier {
    private var step: Parameterized<GeometryStep>
    /// How many vertices it can make of each.
    private var growth: Double = 1
    /// Whether it is set so as to change nothing.
    private(set) var isIdle: Bool = false

    /// Whether the paths in its scope count as one.
    var trimsInSequence: Bool { step.element.operation == .trimInSequence }

    /// Nil for any other `type`.
    init?(_ json: JSON, type: String, in scope: Scope) throws {
        switch type {
        case "tm":
            let start: Animated<Double> = try scope.share(json["s"], or: 0)
            let end: Animated<Double> = try scope.share(json["e"])
            step = Parameterized(GeometryStep(try json.integer("m") == 2 ? .trimInSequence : .trim))
            step.set("start", to: start)
            step.set("end", to: end)
            step.set("offset", to: try scope.number(json["o"]) * (1 / 360))
            isIdle = start.isAlways(0) && end.isAlways(1)
        case "rd":
            let radius: Animated<Double> = try scope.number(json["r"])
            step = Parameterized(GeometryStep(.roundCorners))
            step.set("radius", to: radius)
            growth = 2
            isIdle = radius.isAlways(0)
        case "pb":
            step = Parameterized(GeometryStep(.bloat))
            step.set("amount", to: try scope.share(json["a"], or: 0))
        case "zz":
            step = Parameterized(GeometryStep(.zigzag))
            step.set("amount", to: try scope.number(json["s"]))
            step.set("roundness", to: try scope.number(json["pt"], or: 1).map { $0 - 1.5 })
            growth = 1 + step.setCount(to: try scope.number(json["r"]))
        default: return nil
        }
    }

    /// - Parameters:
    ///   - before: For a trim in sequence, the figures in its scope that come before `path`.
    ///   - after: And those that come after.
    func applied(to path: PathRecipe, before: ArraySlice<PathRecipe> = [], after: ArraySlice<PathRecipe> = [])
        -> PathRecipe
    {
        let inputs: [PathRecipe] = trimsInSequence ? [.measuring(before), path, .measuring(after)] : [path]
        return PathRecipe(step, of: inputs, vertexCount: path.vertexCount * growth)
    }
}
