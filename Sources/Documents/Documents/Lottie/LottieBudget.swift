/// Counts what a Lottie file asks for against the limits, before it is made.
final class LottieBudget {
    /// A precomposition or a group takes the reader several calls, and can become several levels of layers.
    private static let levelsPerNesting: Int = 8

    struct Usage {
        var layers: Double = 0
        /// Layers that repeaters and precompositions use again.
        var copies: Double = 0
        /// JSON values and keyframes, counted each time that they are used.
        var values: Double = 0
        /// With the work of modifiers.
        var pathSegments: Double = 0
    }

    private(set) var usage: Usage = Usage()
    private let limits: DocumentLimits
    private var isOpen: Bool = true
    private var usedAssets: Set<Int> = []
    /// How many of the precompositions being read have been read before.
    private var repeatDepth: Int = 0

    init(limits: DocumentLimits) { self.limits = limits }

    /// What a program asks for after reading, such as a longer text, is not the file's doing.
    func close() { isOpen = false }

    func spend(_ cost: Usage, at place: JSON) throws {
        try check(cost, at: place)
        usage.layers += cost.layers
        usage.copies += repeatDepth > 0 ? cost.layers : cost.copies
        usage.values += cost.values
        usage.pathSegments += cost.pathSegments
    }

    /// Throws if `cost` more would pass a limit.
    func check(_ cost: Usage, at place: JSON) throws {
        guard isOpen else { return }
        func check(_ total: Double, _ things: String, _ limit: Int, _ name: String) throws {
            guard total <= Double(limit) else { throw JSONFault(place, DocumentLimits.excess(of: things, limit, name)) }
        }
        try check(usage.layers + cost.layers, "layers", limits.layers, "layers")
        try check(usage.copies + cost.copies, "copies of layers", limits.sharedObjects, "sharedObjects")
        try check(usage.values + cost.values, "values, counting each use", limits.elements, "elements")
        try check(usage.pathSegments + cost.pathSegments, "path segments", limits.pathSegments, "pathSegments")
        try limits.watch.check()
    }

    func check(nesting: Int, at place: JSON) throws {
        let most: Int = limits.nestingDepth / Self.levelsPerNesting
        guard nesting > most else { return }
        throw JSONFault(
            place,
            "groups, modifiers, mattes or precompositions nest more than \(most) deep (an eighth of the limit 'nestingDepth')"
        )
    }

    /// Runs `work`, which reads `asset` for the layer at `place`.
    func using(_ asset: JSON, at place: JSON, _ work: () throws -> Void) throws {
        guard !usedAssets.insert(asset.index).inserted else { return try work() }
        try spend(Usage(values: Double(asset.end - asset.index) / 2), at: place)
        repeatDepth += 1
        defer { repeatDepth -= 1 }
        try work()
    }

    /// Runs `work` `count` times, having checked after the first that there is room for the rest.
    func repeating(_ count: Int, at place: JSON, _ work: (Int) throws -> Void) throws {
        guard count > 0 else { return }
        let before: Usage = usage
        try work(0)
        let more: Double = Double(count - 1)
        let layers: Double = (usage.layers - before.layers) * more
        try check(
            Usage(
                layers: layers, copies: layers, values: (usage.values - before.values) * more,
                pathSegments: (usage.pathSegments - before.pathSegments) * more), at: place)
        repeatDepth += 1
        defer { repeatDepth -= 1 }
        for number in 1..<count { try work(number) }
    }
}
