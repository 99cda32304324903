import AcetateLayers

/// What a list of shapes draws.
enum Drawing {
    case paint(Painting)
    /// From front to back.
    case group(JSON, LottieTransform?, opacity: Animated<Double>, [Drawing])
    case copies(Repeater, [Drawing])
}

/// A style, and the path that it paints. Modifiers further down the list still change the path.
final class Painting {
    let style: ShapeStyle
    var path: PathRecipe
    /// Which of the layer's figures the path is made of.
    let figures: Range<Int>

    init(_ style: ShapeStyle, path: PathRecipe, figures: Range<Int>) {
        self.style = style
        self.path = path
        self.figures = figures
    }
}

struct Repeater {
    let json: JSON
    private(set) var step: Parameterized<GeometryStep>
    /// The most copies that it ever shows.
    let count: Double
    let putsCopiesInFront: Bool

    init(_ json: JSON, in scope: Scope) throws {
        self.json = json
        let transform: JSON? = json["tr"]
        var step: Parameterized<GeometryStep> =
            try transform.map { try LottieTransform($0, in: scope).step(.copies) }
            ?? Parameterized(GeometryStep(.copies))
        count = step.setCount(to: try scope.number(json["c"], or: 1))
        step.set("offset", to: try scope.number(json["o"]))
        step.set("start", to: try scope.share(transform?["so"]))
        step.set("end", to: try scope.share(transform?["eo"]))
        self.step = step
        putsCopiesInFront = try json.integer("m") == 2
    }
}

/// Works out which path each style of a shape layer paints, by the specification's rendering model: styles and modifiers
/// act on all that comes before them in their group, nested groups included.
struct ShapeReader {
    /// What has been read of one group.
    private struct Group {
        /// One for each figure or nested group.
        var paths: [PathRecipe] = []
        var drawings: [Drawing] = []
        let firstFigure: Int
        let firstPainting: Int
        /// Whether a merge needs `paths` one by one.
        var keepsPathsApart: Bool = false
    }

    private static let pathUsers: Set<String> = ["fl", "st", "gf", "gs"]

    /// All of the layer's so far, in order.
    private var figures: [PathRecipe] = []
    private var paintings: [Painting] = []

    /// From back to front.
    static func layers(of layer: JSON, in scope: Scope) throws -> [CALayer] {
        var reader: ShapeReader = ShapeReader()
        let group: Group = try reader.read(try layer.objects("shapes"), needsPaths: false, in: scope)
        return try DrawingBuilder(scope: scope).layers(of: group.drawings)
    }

    /// All the figures in `shapes` as one path, as they are before any animation.
    static func outline(of shapes: [JSON], in scope: Scope, at place: JSON) throws -> PathData {
        var reader: ShapeReader = ShapeReader()
        let group: Group = try reader.read(shapes, needsPaths: true, in: scope)
        return try PathRecipe.joining(group.paths).firstPath(in: scope, at: place).data
    }

    /// - Parameter needsPaths: Whether a style outside the group paints its paths.
    private mutating func read(_ all: [JSON], needsPaths: Bool, in scope: Scope) throws -> Group {
        let items: [(json: JSON, type: String)] = try all.compactMap { item in
            try item.flag("hd") ? nil : (item, try item.text("ty") ?? "")
        }
        let lastStyle: Int = items.lastIndex { $0.type.utf8.count == 2 && Self.pathUsers.contains($0.type) } ?? 0
        var group: Group = Group(firstFigure: figures.count, firstPainting: paintings.count)
        group.keepsPathsApart = items.contains { $0.type == "mm" }
        for (index, (json, type)) in items.enumerated() {
            switch type {
            case "gr": try addGroup(json, to: &group, needsPaths: needsPaths || index < lastStyle, in: scope)
            case "fl", "st", "gf", "gs": try addStyle(json, type: type, to: &group, in: scope)
            case "rp": try addRepeater(json, to: &group, in: scope)
            case "mm": try merge(json, &group, in: scope)
            case "tr", "no": break
            default:
                if let figure = try PathRecipe.figure(json, type: type, in: scope) {
                    figures.append(figure)
                    group.paths.append(figure)
                } else if let modifier = try Modifier(json, type: type, in: scope) {
                    if !modifier.isIdle { try apply(modifier, at: json, to: &group, in: scope) }
                } else {
                    let name: String = try json.text("nm") ?? type
                    scope.warn(at: json, "the shape or modifier '\(name)' is not drawn")
                }
            }
        }
        return group
    }

    private mutating func addGroup(_ json: JSON, to group: inout Group, needsPaths: Bool, in scope: Scope) throws {
        let items: [JSON] = try json.objects("it")
        let inner: Group = try read(items, needsPaths: needsPaths, in: try scope.nested(at: json))
        let placing: JSON? = items.last { $0["ty"]?.string == "tr" }
        let transform: LottieTransform? = try placing.map { try LottieTransform($0, in: scope) }
        if !inner.drawings.isEmpty {
            group.drawings.append(.group(json, transform, opacity: try scope.share(placing?["o"]), inner.drawings))
        }
        guard needsPaths, !inner.paths.isEmpty else { return }
        let path: PathRecipe = .joining(inner.paths)
        let step: Parameterized<GeometryStep>? = transform?.step(.transform)
        let movesNothing: Bool = step.map { $0.motions.isEmpty && $0.element.pose == PlanarPose() } ?? true
        group.paths.append(
            movesNothing ? path : try checked(PathRecipe(step, of: [path], vertexCount: path.vertexCount), json, scope))
    }

    private mutating func addStyle(_ json: JSON, type: String, to group: inout Group, in scope: Scope) throws {
        guard !group.paths.isEmpty else { return }
        let path: PathRecipe = .joining(group.paths)
        try scope.budget.spend(LottieBudget.Usage(values: Double(group.paths.count)), at: json)
        if !group.keepsPathsApart { group.paths = [try checked(path, json, scope)] }
        let painting: Painting = Painting(
            try ShapeStyle(json, type: type, in: scope), path: path, figures: group.firstFigure..<figures.count)
        paintings.append(painting)
        group.drawings.append(.paint(painting))
    }

    private mutating func addRepeater(_ json: JSON, to group: inout Group, in scope: Scope) throws {
        let repeater: Repeater = try Repeater(json, in: scope)
        if !group.drawings.isEmpty { group.drawings = [.copies(repeater, group.drawings)] }
        let path: PathRecipe = .joining(group.paths)
        let copies: PathRecipe = try checked(
            PathRecipe(
                repeater.step, of: [path], vertexCount: path.vertexCount * repeater.count, extraWork: repeater.count),
            json,
            scope)
        group.paths = [copies]
    }

    private mutating func apply(_ modifier: Modifier, at json: JSON, to group: inout Group, in scope: Scope) throws {
        let paintingCount: Int = paintings.count - group.firstPainting
        let work: Int = paintingCount * (16 + (modifier.trimsInSequence ? figures.count - group.firstFigure : 0))
        try scope.budget.spend(LottieBudget.Usage(values: Double(work + 16 * group.paths.count)), at: json)
        // A fill and a stroke of one path go on sharing it.
        var last: (before: PathRecipe, after: PathRecipe)?
        for painting in paintings[group.firstPainting...] {
            if last?.before !== painting.path {
                let modified: PathRecipe = modifier.applied(
                    to: painting.path, before: figures[group.firstFigure..<painting.figures.lowerBound],
                    after: figures[painting.figures.upperBound...])
                last = (painting.path, try checked(modified, json, scope))
            }
            painting.path = last?.after ?? painting.path
        }
        if !group.keepsPathsApart || modifier.trimsInSequence, !group.paths.isEmpty {
            group.paths = [.joining(group.paths)]
        }
        group.paths = try group.paths.map { try checked(modifier.applied(to: $0), json, scope) }
    }

    /// A plain merge changes nothing, since a style paints its paths as one anyway. Any other replaces the paths, and
    /// with them the styles before it.
    private mutating func merge(_ json: JSON, _ group: inout Group, in scope: Scope) throws {
        let operations: [Int: GeometryStep.Operation] = [2: .union, 3: .subtract, 4: .intersect, 5: .exclude]
        guard let operation = try json.integer("mm").flatMap({ operations[$0] }) else { return }
        group.drawings = []
        paintings.removeSubrange(group.firstPainting...)
        guard group.paths.count > 1 else { return }
        func combine(_ first: PathRecipe, _ second: PathRecipe, by operation: GeometryStep.Operation) -> PathRecipe {
            let count: Double = first.vertexCount + second.vertexCount
            // Curves are cut into lines, any of which may cross any other.
            return PathRecipe(
                Parameterized(GeometryStep(operation)), of: [first, second], vertexCount: count,
                extraWork: count * (16 + count))
        }
        // In halves, so that many paths make a shallow tree.
        func combine(_ paths: ArraySlice<PathRecipe>, by operation: GeometryStep.Operation) -> PathRecipe {
            guard paths.count > 1 else { return paths[paths.startIndex] }
            let middle: Int = paths.startIndex + paths.count / 2
            return combine(
                combine(paths[..<middle], by: operation), combine(paths[middle...], by: operation), by: operation)
        }
        let rest: PathRecipe = combine(group.paths[1...], by: operation == .subtract ? .union : operation)
        group.paths = [try checked(combine(group.paths[0], rest, by: operation), json, scope)]
    }

    private func checked(_ path: PathRecipe, _ json: JSON, _ scope: Scope) throws -> PathRecipe {
        // A group or a modifier takes a recipe or two.
        try scope.budget.check(nesting: path.depth / 2, at: json)
        return path
    }
}
