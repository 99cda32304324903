/// All of a layer's animations, ready to sample at any time and in any order.
package struct AnimationSet: Sendable {
    /// The tracks of one property.
    private struct Run {
        let range: Range<Int>
        /// Set if all of them have a shortcut.
        let field: Shortcut.Field?
        let invalidation: Invalidation
    }

    /// Those of one property stand together, in the order they apply.
    package let tracks: [Track]

    private let runs: [Run]

    package init() {
        tracks = []
        runs = []
    }

    /// Animations apply in order of begin time, and then in the order given.
    package init(_ tracks: [Track]) {
        let sorted: [Track] = tracks.sorted { ($0.key, $0.outerTiming.beginTime) < ($1.key, $1.outerTiming.beginTime) }
        var runs: [Run] = []
        var start: Int = 0
        while start < sorted.count {
            let end: Int = sorted[start...].firstIndex { $0.key != sorted[start].key } ?? sorted.count
            let isShort: Bool = sorted[start..<end].allSatisfy { $0.shortcut != nil }
            runs.append(
                Run(
                    range: start..<end, field: isShort ? sorted[start].shortcut?.field : nil,
                    invalidation: sorted[start].root?.invalidation ?? []))
            start = end
        }
        self.tracks = sorted
        self.runs = runs
    }

    package var isEmpty: Bool { tracks.isEmpty }

    /// The tracks whose first key passes `isIncluded`.
    package func filter(byKey isIncluded: (String) -> Bool) -> AnimationSet {
        AnimationSet(tracks.filter { isIncluded($0.key) })
    }

    /// Rewrites the animated properties of `presentation`, which holds an earlier result or a copy of the model.
    ///
    /// - Returns: The invalidation of the properties that are not as they were.
    @discardableResult
    package func apply(
        to presentation: inout LayerValues, model: borrowing LayerValues, at layerTime: Double
    ) -> Invalidation {
        var changes: Invalidation = []
        tracks.withUnsafeBufferPointer { tracks in
            for run in runs {
                changes.formUnion(Self.apply(run, of: tracks, to: &presentation, model: model, at: layerTime))
            }
        }
        return changes
    }

    /// The same, but it passes over the properties that are known to be holding their values.
    ///
    /// - Parameter still: Must start afresh whenever the animations, the model or the presentation are replaced.
    package func apply(
        to presentation: inout LayerValues, model: borrowing LayerValues, at layerTime: Double,
        still: inout StillProperties
    ) -> Invalidation {
        if still.each.count != runs.count { still.each = Array(repeating: .none, count: runs.count) }
        var changes: Invalidation = []
        var all: StillSpan = .always
        tracks.withUnsafeBufferPointer { tracks in
            for (index, run) in runs.enumerated() {
                if !still.each[index].contains(layerTime) {
                    let own: Invalidation = Self.apply(run, of: tracks, to: &presentation, model: model, at: layerTime)
                    changes.formUnion(own)
                    // What has just changed will most likely change again, and so is not worth asking.
                    still.each[index] =
                        own.isEmpty
                        ? tracks[run.range].reduce(.always) { $0.intersection($1.stillSpan(around: layerTime)) } : .none
                }
                all = all.intersection(still.each[index])
            }
        }
        still.all = all
        return changes
    }

    @inline(__always) private static func apply(
        _ run: Run, of tracks: UnsafeBufferPointer<Track>, to presentation: inout LayerValues,
        model: borrowing LayerValues, at layerTime: Double
    ) -> Invalidation {
        let own: UnsafeBufferPointer<Track> = UnsafeBufferPointer(rebasing: tracks[run.range])
        guard let field = run.field else {
            return applyThroughTable(own, to: &presentation, model: model, at: layerTime)
        }
        return field.apply(own, to: &presentation, model: model, at: layerTime, invalidating: run.invalidation)
    }

    @inline(never) private static func applyThroughTable(
        _ tracks: UnsafeBufferPointer<Track>, to presentation: inout LayerValues, model: borrowing LayerValues,
        at layerTime: Double
    ) -> Invalidation {
        guard let property = tracks[0].root else { return [] }
        var value: PropertyValue = property.get(model)
        for track in tracks { track.apply(to: &value, at: layerTime) }
        if case .transformParts(let parts) = value { value = .transform(parts.matrix) }
        let old: PropertyValue = property.get(presentation)
        if value.isSame(as: old, type: property.type) { return [] }
        property.set(&presentation, value)
        return property.invalidation(from: old.vector, to: value.vector, in: presentation)
    }

    /// What the animations make of `model`, the value for `key`. This also serves keys that a subclass defines.
    package func value(forKey key: String, over model: PropertyValue, at layerTime: Double) -> PropertyValue {
        var value: PropertyValue = model
        for track in tracks where track.key == key { track.apply(to: &value, at: layerTime) }
        return value.converted(to: .transform) ?? value
    }

    /// `layerTime` itself while an animation is running, else when the next begins; nil if none ever will.
    package func nextChange(after layerTime: Double) -> Double? {
        var earliest: Double = .infinity
        for track in tracks { earliest = min(earliest, track.outerTiming.nextChange(after: layerTime) ?? .infinity) }
        return earliest < .infinity ? earliest : nil
    }

    /// From the first begin time to the last end time; nil if there are no animations.
    package var activeSpan: (start: Double, end: Double)? {
        guard let start = tracks.map(\.outerTiming.beginTime).min(), let end = tracks.map(\.outerTiming.endTime).max()
        else { return nil }
        return (start, end)
    }
}

extension PropertyValue {
    /// Whether storing this over `stored` would change nothing.
    @inline(__always) fileprivate func isSame(as stored: PropertyValue, type: PropertyType) -> Bool {
        guard let new = vector, let old = stored.vector else {
            if case .transform(let new) = self, case .transform(let old) = stored { return new == old }
            return self == stored
        }
        switch type {
        case .float: return Float(new.x) == Float(old.x)
        case .boolean: return Bool(propertyValue: self) == Bool(propertyValue: stored)
        case .integer, .unsigned: return new.x.rounded(.towardZero) == old.x
        default: return new == old
        }
    }
}
