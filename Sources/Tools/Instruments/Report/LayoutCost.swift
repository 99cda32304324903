/// The time that one kind of view took to lay out and to be measured, over a whole profile.
public struct LayoutCost: Sendable, Encodable {
    /// The view's class, or its controller's. A plain view is named after the nearest such view above it.
    public let view: String
    /// How many layouts and measurements there were.
    public internal(set) var count: Int = 0
    /// Their seconds, with the solving of constraints, and without the other views' that ran inside them.
    public internal(set) var seconds: Double = 0
}

extension AppTimes {
    var rankedLayoutCosts: [LayoutCost] {
        layouts.map { LayoutCost(view: $0, count: $1.count, seconds: $1.seconds) }
            .sorted { ($1.seconds, $0.view) < ($0.seconds, $1.view) }
    }
}

extension Profile {
    private enum LayoutKey: CodingKey {
        case layoutCosts
    }

    /// None if no view laid out.
    var layoutSections: [Section] {
        let costliest: [String] = layoutCosts.prefix(3).map {
            "\($0.view) \($0.seconds.asMilliseconds) in \($0.count.counting("turn"))"
        }
        return costliest.isEmpty
            ? [] : [Section("Layout, over all the frames", ["costliest": costliest.joined(separator: ", ")])]
    }

    func encodeLayoutCosts(to encoder: any Encoder) throws {
        var container: KeyedEncodingContainer<LayoutKey> = encoder.container(keyedBy: LayoutKey.self)
        if !layoutCosts.isEmpty { try container.encode(layoutCosts, forKey: .layoutCosts) }
    }
}
