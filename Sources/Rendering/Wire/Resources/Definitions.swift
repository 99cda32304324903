extension CGPath: WiredResource {
    func writeDefinition(to wire: Wire) { _ = wire.passing(data) }

    static func readDefinition(from wire: Wire) -> AnyObject? { CGPath(wire.passing(PathData.blank)) }
}

extension Track: WiredResource {
    func writeDefinition(to wire: Wire) { _ = wire.passing(recipe) }

    /// One whose values do not suit its property has no effect, as in the API.
    static func readDefinition(from wire: Wire) -> AnyObject? {
        let recipe: TrackRecipe = wire.passing(TrackRecipe.blank)
        return wire.failure == nil ? Track.compiled(from: recipe) : nil
    }
}
