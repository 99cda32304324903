/// Orders planes from the back by partitioning space at each in turn, cutting those that cross it.
///
/// Planes at the same depth keep their order. Once the work is stopped, the result is incomplete.
struct DepthSorter {
    /// Up to this many planes are first compared in pairs, to spare those that overlap nothing from being cut.
    private static let mostComparedInPairs: Int = 256
    /// Past this many cuts, planes are ordered by their middles.
    private static let mostCuts: Int = 20_000

    private(set) var backToFront: [DepthPlane] = []
    private var cutCount: Int = 0
    private var poll: StopPoll = StopPoll()

    /// Each plane with a backdrop is drawn whole, after just what is behind it.
    init(_ planes: [DepthPlane]) {
        let holders: [DepthPlane] = ordered(holders: planes.filter(\.holdsBackdrop))
        var rest: [DepthPlane] = holders.isEmpty ? planes : planes.filter { !$0.holdsBackdrop }
        for (index, holder) in holders.enumerated() where !poll.shouldStop(after: holders.count + rest.count) {
            // What is behind this plane may be in front of a later one, unless that is wholly nearer.
            let isFenced: Bool = holders[(index + 1)...].contains { !$0.comesAfter(holder) }
            var behind: [DepthPlane] = []
            var later: [DepthPlane] = []
            for plane in rest {
                let inside: DepthPlane? = isFenced ? part(of: plane, behind: holder, leaving: &later) : plane
                if let inside { divide(inside, at: holder, behind: &behind, inFront: &later) }
            }
            partition(behind)
            backToFront.append(holder)
            rest = later
        }
        partition(rest)
    }

    private mutating func partition(_ planes: [DepthPlane]) {
        var pending: [(planes: [DepthPlane], isOrdered: Bool)] = [(planes, false)]
        while case (var planes, let isOrdered)? = pending.popLast() {
            if isOrdered || planes.count < 2 {
                backToFront += planes
                continue
            }
            if planes.count <= Self.mostComparedInPairs { planes = takingLoners(from: planes) }
            guard !planes.isEmpty else { continue }
            let splitter: DepthPlane = planes[planes.count / 2]
            var behind: [DepthPlane] = []
            var level: [DepthPlane] = []
            var inFront: [DepthPlane] = []
            for plane in planes {
                if poll.shouldStop() { return }
                if case .level = plane.side(of: splitter) {
                    level.append(plane)
                } else {
                    divide(plane, at: splitter, behind: &behind, inFront: &inFront)
                }
            }
            pending += [(inFront, false), (level, true), (behind, false)]
        }
    }

    private mutating func divide(
        _ plane: DepthPlane, at splitter: DepthPlane, behind: inout [DepthPlane], inFront: inout [DepthPlane]
    ) {
        switch plane.side(of: splitter) {
        case .crossing where cutCount < Self.mostCuts:
            cutCount += 1
            let front: HalfPlane = plane.half(inFrontOf: splitter)
            if let piece = plane.cut(to: -front) { behind.append(piece) }
            if let piece = plane.cut(to: front) { inFront.append(piece) }
        case .behind, .crossing(isMostlyBehind: true): behind.append(plane)
        case .level where plane.member < splitter.member: behind.append(plane)
        case .level, .inFront, .crossing: inFront.append(plane)
        }
    }

    /// The part of `plane` within the holder's bounds, if any of it may be behind. The rest goes to `others`.
    private mutating func part(of plane: DepthPlane, behind holder: DepthPlane, leaving others: inout [DepthPlane])
        -> DepthPlane?
    {
        guard plane.overlaps(holder), !plane.comesAfter(holder) else {
            others.append(plane)
            return nil
        }
        guard cutCount < Self.mostCuts else { return plane }
        var inside: DepthPlane? = plane
        for half in holder.bounds.halfPlanes {
            if let outside = inside?.cut(to: -half) { others.append(outside) }
            inside = inside?.cut(to: half)
            cutCount += 1
        }
        return inside
    }

    /// Each comes after those that are behind it in the middle of their overlap.
    private mutating func ordered(holders: [DepthPlane]) -> [DepthPlane] {
        var waiting: [DepthPlane] = holders.sorted { $0.depth(at: $0.bounds.center) < $1.depth(at: $1.bounds.center) }
        var result: [DepthPlane] = []
        while !waiting.isEmpty {
            let free: Int? = waiting.firstIndex { plane in
                poll.shouldStop(after: waiting.count)
                    || !waiting.contains { other in
                        let middle: Point = plane.bounds.intersection(other.bounds).center
                        return plane.overlaps(other) && other.member != plane.member
                            && !other.comesAfter(plane, at: [middle])
                    }
            }
            if poll.shouldStop() { break }
            result.append(waiting.remove(at: free ?? 0))
        }
        return result
    }

    /// Puts the planes that overlap no other in the result, and returns the rest.
    private mutating func takingLoners(from planes: [DepthPlane]) -> [DepthPlane] {
        let boxes: [Box] = planes.map(\.bounds)
        var rest: [DepthPlane] = []
        for (index, plane) in planes.enumerated() {
            let overlaps: Bool = boxes.indices.contains { $0 != index && !boxes[$0].intersection(plane.bounds).isEmpty }
            if overlaps { rest.append(plane) } else { backToFront.append(plane) }
        }
        return rest
    }
}

extension DepthPlane {
    fileprivate func overlaps(_ other: DepthPlane) -> Bool { !bounds.intersection(other.bounds).isEmpty }

    fileprivate func comesAfter(_ other: DepthPlane, at places: [Point]? = nil) -> Bool {
        switch side(of: other, counting: places) {
        case .inFront: true
        case .level: member > other.member
        case .behind, .crossing: false
        }
    }
}
