/// An emitter cell, made ready to emit.
final class Species {
    /// Cells nested deeper than this emit nothing.
    private static let deepestNesting: Int = 8

    /// The cell's place among its siblings, which sets its random numbers apart from theirs.
    let index: Int
    let traits: Traits
    let sprite: ParticleSprite?
    let sheet: SpriteSheet?
    /// Those that have a closed form.
    let behaviors: [Behavior]
    /// Takes the place of the closed forms of all forces, if one of them is an attractor.
    let field: ForceField?
    let children: [Species]
    let schedule: BirthSchedule
    /// The age, in the cell's own seconds, by which a particle and all that it emitted are gone.
    let reach: Double

    /// The cells of `emitter` that emit anything.
    static func all(in emitter: EmitterValues, depth: Int = 0) -> [Species] {
        guard depth < deepestNesting else { return [] }
        return emitter.cells.indices.compactMap { Species(index: $0, in: emitter, depth: depth) }
    }

    private init?(index: Int, in emitter: EmitterValues, depth: Int) {
        let cell: EmitterCellValues = emitter.cells[index]
        self.index = index
        traits = Traits(cell, in: emitter)
        sprite = ParticleSprite(cell)
        sheet = SpriteSheet(cell)
        guard cell.isEnabled, traits.longestLifetime > 0,
            let schedule = BirthSchedule(
                rate: Double(cell.birthRate) * Double(emitter.birthRate), timing: cell.timing, isWarm: emitter.isWarm)
        else { return nil }
        self.schedule = schedule
        let all: [Behavior] = (emitter.behaviors + cell.behaviors).filter(\.isEnabled).compactMap(Behavior.init)
        field = ForceField(all)
        behaviors = field == nil ? all : all.filter { !$0.isForce }
        // The layer's multipliers reach nested cells only through what they inherit from their parents.
        var inner: EmitterValues = EmitterValues()
        inner.cells = cell.cells
        inner.behaviors = emitter.behaviors
        children = Species.all(in: inner, depth: depth + 1)
        reach = traits.longestLifetime + children.reach
        guard sprite != nil || !children.isEmpty else { return nil }
    }

    /// Whether its particles simply fly and fall.
    var isPlain: Bool { behaviors.isEmpty && field == nil }

    /// About how many plain particles take as long to place as one of these.
    var effort: Int { 1 + behaviors.count + (field?.effort ?? 0) }

    func pose(of flight: Flight, at age: Float) -> Pose {
        var pose: Pose = flight.pose(at: age)
        field?.move(&pose, of: flight, to: age)
        for behavior in behaviors { behavior.apply(to: &pose, of: flight, at: age) }
        return pose
    }
}

extension [Species] {
    /// How long, in the parent's seconds, anything that these cells emit can last.
    var reach: Double { reduce(0) { Swift.max($0, $1.reach * $1.schedule.slowness) } }
}
