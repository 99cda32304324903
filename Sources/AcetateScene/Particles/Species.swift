/// An emitter cell, made ready to emit.
final class Species {
    /// Cells nested deeper than this emit nothing.
    private static let deepestNesting: Int = 8

    /// The cell's place among its siblings, which sets its random numbers apart from theirs.
    let index: Int
    let traits: Traits
    let sprite: ParticleSprite?
    let behaviors: [Behavior]
    let children: [Species]
    let timing: MediaTiming
    /// Births in one of the cell's own seconds.
    let birthRate: Double
    /// The age, in the cell's own seconds, by which a particle and all that it emitted are gone.
    let reach: Double

    /// The cells of `emitter` that emit anything.
    static func all(in emitter: EmitterValues, depth: Int = 0) -> [Species] {
        guard depth < deepestNesting else { return [] }
        return emitter.cells.indices.compactMap { Species(index: $0, in: emitter, depth: depth) }
    }

    private init?(index: Int, in emitter: EmitterValues, depth: Int) {
        let cell: EmitterCellValues = emitter.cells[index]
        birthRate = Double(cell.birthRate) * Double(emitter.birthRate)
        (self.index, timing, traits, sprite) = (index, cell.timing, Traits(cell, in: emitter), ParticleSprite(cell))
        guard cell.isEnabled, birthRate > 0, traits.longestLifetime > 0, timing.speed > 0 else { return nil }
        behaviors = (emitter.behaviors + cell.behaviors).filter(\.isEnabled).compactMap(Behavior.init)
        // The layer's multipliers reach nested cells only through what they inherit from their parents.
        var inner: EmitterValues = EmitterValues()
        (inner.cells, inner.behaviors) = (cell.cells, emitter.behaviors)
        children = Species.all(in: inner, depth: depth + 1)
        reach = traits.longestLifetime + children.reach
        guard sprite != nil || !children.isEmpty else { return nil }
    }

    /// The cell's own time, from its start.
    @inline(__always) func ownTime(_ parentTime: Double) -> Double {
        (parentTime - timing.beginTime) * Double(timing.speed)
    }

    /// The births after `start` and up to `end` of the parent's time that may still show at `now`. The nth birth
    /// happens at n / `birthRate`, which needs no running count, and so no simulation of what came before.
    func births(from start: Double, to end: Double, now: Double) -> Range<Int> {
        let earliest: Double = max(ownTime(start), ownTime(now) - reach, 0)
        let latest: Double = min(ownTime(min(end, now)), timing.activeDuration)
        guard earliest < latest, latest * birthRate < 0x1p53 else { return 0..<0 }
        return Int(earliest * birthRate) + 1..<Int(latest * birthRate) + 1
    }
}

extension [Species] {
    /// How long, in the parent's seconds, anything that these cells emit can last.
    var reach: Double { reduce(0) { Swift.max($0, $1.reach / Double($1.timing.speed)) } }
}
