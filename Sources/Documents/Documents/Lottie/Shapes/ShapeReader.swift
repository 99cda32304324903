import AcetateLayers

/// Works out which path each style of a shape layer paints, by the specification's rendering model: styles and modifiers
/// act on all that comes before them in their group, nested groups included.
struct ShapeReader {
    /// What becomes of a group's paths outside it.
    private enum PathUse {
        case none, painted
        /// A merge takes each path by itself, even from a nested group.
        case merged
    }

    /// What has been read of one group.
    private struct Group {
        var paths: [PathRecipe] = [] { didSet { joined = nil } }
        var drawings: [Drawing] = []
        let firstFigure: Int
        let firstPainting: Int
        let keepsPathsApart: Bool
        var joined: PathRecipe?

        /// The same object until the paths change, by which a fill and a stroke know that they share it.
        mutating func wholePath() -> PathRecipe {
            let path: PathRecipe = joined ?? .joining(paths)
            joined = path
            return path
        }
    }

    private static let styleTypes: [String] = ["fl", "st", "gf", "gs"]

    /// All of the layer's so far, in order.
    private var figures: [PathRecipe] = []
    private var paintings: [Painting] = []

    /// From back to front.
    static func layers(of layer: JSON, in scope: Scope) throws -> [CALayer] {
        var reader: ShapeReader = ShapeReader()
        let group: Group = try reader.read(try layer.objects("shapes"), for: .none, in: scope)
        return try DrawingBuilder(scope: scope).layers(of: group.drawings)
    }

    /// All the figures in `shapes` as one path, as they are before any animation.
    static func outline(of shapes: [JSON], in scope: Scope, at place: JSON) throws -> PathData {
        var reader: ShapeReader = ShapeReader()
        let group: Group = try reader.read(shapes, for: .painted, in: scope)
        return try PathRecipe.joining(group.paths).firstPath(in: scope, at: place).data
    }

    private mutating func read(_ all: [JSON], for use: PathUse, in scope: Scope) throws -> Group {
        let items: [(json: JSON, type: String)] = try all.compactMap { item in
            try item.flag("hd") ? nil : (item, try item.text("ty") ?? "")
        }
        let lastStyle: Int = items.lastIndex { Self.styleTypes.contains($0.type) } ?? 0
        let lastMerge: Int = try items.lastIndex { try $0.type == "mm" && Self.operation(ofMerge: $0.json) != nil } ?? 0
        var group: Group = Group(
            firstFigure: figures.count, firstPainting: paintings.count, keepsPathsApart: use == .merged || lastMerge > 0
        )
        for (index, (json, type)) in items.enumerated() {
            switch type {
            case "gr":
                let innerUse: PathUse = index < lastMerge ? .merged : use == .none && index < lastStyle ? .painted : use
                try addGroup(json, to: &group, for: innerUse, in: scope)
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

    private mutating func addGroup(_ json: JSON, to group: inout Group, for use: PathUse, in scope: Scope) throws {
        let items: [JSON] = try json.objects("it")
        let inner: Group = try read(items, for: use, in: try scope.nested(at: json))
        let placing: JSON? = items.last { $0["ty"]?.string == "tr" }
        let transform: LottieTransform? = try placing.map { try LottieTransform($0, in: scope) }
        if !inner.drawings.isEmpty {
            group.drawings.append(.group(json, transform, opacity: try scope.share(placing?["o"]), inner.drawings))
        }
        guard use != .none, !inner.paths.isEmpty else { return }
        let paths: [PathRecipe] = use == .merged ? inner.paths : [.joining(inner.paths)]
        try scope.budget.spend(LottieBudget.Usage(values: Double(paths.count)), at: json)
        guard let step = transform?.step(.transform), !step.motions.isEmpty || step.element.pose != PlanarPose() else {
            return group.paths += paths
        }
        group.paths += try paths.map {
            try checked(PathRecipe(step, of: [$0], vertexCount: $0.vertexCount), json, scope)
        }
    }

    private mutating func addStyle(_ json: JSON, type: String, to group: inout Group, in scope: Scope) throws {
        guard !group.paths.isEmpty else { return }
        let path: PathRecipe = group.wholePath()
        try scope.budget.spend(LottieBudget.Usage(values: Double(group.paths.count)), at: json)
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

    /// Nil for a plain merge, which only makes the paths one.
    private static func operation(ofMerge json: JSON) throws -> GeometryStep.Operation? {
        let operations: [Int: GeometryStep.Operation] = [2: .union, 3: .subtract, 4: .intersect, 5: .exclude]
        return try json.integer("mm").flatMap { operations[$0] }
    }

    /// All but a plain merge replace the paths, and with them the styles before it.
    private mutating func merge(_ json: JSON, _ group: inout Group, in scope: Scope) throws {
        guard let operation = try Self.operation(ofMerge: json) else {
            if group.keepsPathsApart, !group.paths.isEmpty {
                group.paths = [try checked(group.wholePath(), json, scope)]
            }
            return
        }
        group.drawings = []
        paintings.removeSubrange(group.firstPainting...)
        guard group.paths.count > 1 else { return }
        func combine(_ first: PathRecipe, _ second: PathRecipe, by operation: GeometryStep.Operation) -> PathRecipe {
            let count: Double = first.vertexCount + second.vertexCount
            // Curves are cut into lines, any of which may cross any other, and each crossing looks at all lines.
            return PathRecipe(
                Parameterized(GeometryStep(operation)), of: [first, second], vertexCount: count,
                extraWork: count * (16 + count + count * count / 512))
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
