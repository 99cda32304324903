import AcetateLayers

/// How a path follows from figures and modifiers. Whatever never changes is worked out once, and the rest becomes steps.
final class PathRecipe {
    /// Nil for a recipe that just puts its inputs together.
    private let step: Parameterized<GeometryStep>?
    private let inputs: [PathRecipe]
    let isFixed: Bool
    /// How many recipes lie between this one and a figure, at most.
    let depth: Int
    /// At most this many vertices come out.
    let vertexCount: Double
    /// At most this many are handled on the way.
    private let work: Double

    /// - Parameter extraWork: What the step costs beyond making its vertices.
    init(_ step: Parameterized<GeometryStep>?, of inputs: [PathRecipe] = [], vertexCount: Double, extraWork: Double = 0)
    {
        self.step = step
        self.inputs = inputs
        self.vertexCount = vertexCount
        isFixed = step?.motions.isEmpty != false && inputs.allSatisfy(\.isFixed)
        depth = inputs.reduce(0) { max($0, $1.depth + 1) }
        work = inputs.reduce(1 + extraWork + (step == nil ? 0 : vertexCount)) { $0 + $1.work }
    }

    static func joining(_ parts: [PathRecipe]) -> PathRecipe {
        parts.count == 1 ? parts[0] : PathRecipe(nil, of: parts, vertexCount: parts.reduce(0) { $0 + $1.vertexCount })
    }

    /// Something as long as `parts` together, in which those that never change are one straight line.
    static func measuring(_ parts: ArraySlice<PathRecipe>) -> PathRecipe {
        let length: Double = parts.reduce(0) { $0 + ($1.isFixed ? $1.length : 0) }
        var line: GeometryStep = GeometryStep(.splines)
        line.splines = [Spline([Spline.Vertex(.zero), Spline.Vertex(Point(length, 0))], isClosed: false)]
        return joining([PathRecipe(Parameterized(line), vertexCount: 2)] + parts.filter { !$0.isFixed })
    }

    func apply(to layer: CALayer, in scope: Scope, at place: JSON) throws {
        guard !isFixed else { return layer.draft.special.shape.path = try firstPath(in: scope, at: place) }
        try scope.budget.spend(LottieBudget.Usage(pathSegments: work), at: place)
        var program: [Parameterized<GeometryStep>] = []
        appendSteps(to: &program)
        try scope.budget.spend(LottieBudget.Usage(values: Double(8 * program.count)), at: place)
        layer.draft.setPathSteps(program.map(\.element))
        try scope.add(program, to: layer, key: "pathSteps", at: place)
    }

    /// The path before any animation.
    func firstPath(in scope: Scope, at place: JSON) throws -> CGPath {
        try scope.budget.spend(LottieBudget.Usage(pathSegments: work), at: place)
        return path
    }

    private lazy var path: CGPath = CGPath(PathData(splines))
    private lazy var length: Double = splines.length

    private lazy var splines: [Spline] = {
        guard let step else { return inputs.flatMap(\.splines) }
        var stack: [[Spline]] = inputs.map(\.splines)
        step.element.run(on: &stack)
        return stack[stack.count - 1]
    }()

    private func appendSteps(to program: inout [Parameterized<GeometryStep>]) {
        func push(_ splines: [Spline]) {
            var step: GeometryStep = GeometryStep(.splines)
            step.splines = splines
            program.append(Parameterized(step))
        }
        guard !isFixed else { return push(splines) }
        if let step {
            for input in inputs { input.appendSteps(to: &program) }
            return program.append(step)
        }
        var start: Int = 0
        while start < inputs.count {
            let end: Int = inputs[start...].firstIndex { !$0.isFixed } ?? inputs.count
            if end > start {
                push(inputs[start..<end].flatMap(\.splines))
            } else {
                inputs[start].appendSteps(to: &program)
            }
            if start > 0 { program.append(Parameterized(GeometryStep(.append))) }
            start = max(end, start + 1)
        }
    }
}
