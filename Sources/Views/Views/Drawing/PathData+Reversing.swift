extension PathData {
    /// The subpaths in the same order, each from its end to its start.
    var reversed: PathData {
        var allVerbs: [Verb] = []
        var allPoints: [Point] = []
        var segments: [Verb] = []
        var trail: [Point] = []
        func finishSubpath(isClosed: Bool) {
            if !segments.isEmpty {
                allVerbs += [.move] + segments.reversed() + (isClosed ? [.close] : [])
                allPoints += trail.reversed()
            }
            segments = []
            trail = isClosed ? Array(trail.prefix(1)) : []
        }
        var rest: ArraySlice<Point> = points[...]
        for verb in verbs {
            if verb == .move || verb == .close {
                finishSubpath(isClosed: verb == .close)
            } else {
                segments.append(verb)
            }
            trail += rest.prefix(verb.pointCount)
            rest.removeFirst(verb.pointCount)
        }
        finishSubpath(isClosed: false)
        return PathData(verbs: allVerbs, points: allPoints)
    }
}
