import AcetateLayers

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
