/// One animation of one property, made ready to sample. A group becomes a track for each of its leaves.
///
/// It is immutable, and no more than its `recipe` and the table of properties say. So a renderer in the same process
/// borrows it, and any other compiles its own.
package final class Track: Sendable {
    private enum Motion: Sendable {
        case line(PropertyValue, PropertyValue)
        /// One end, or both, depend on the value beneath.
        case open(from: PropertyValue, to: PropertyValue, by: PropertyValue)
        case keyframes(Keyframes)
        case heading(Keyframes, offset: Double)
    }

    /// The first key of the key path.
    package let key: String
    /// Nil for a key that a subclass defines.
    let root: Property<LayerValues>?
    private let component: Component?
    /// The enclosing groups, outermost first.
    private let groups: [Pacing]
    private let pacing: Pacing
    private let motion: Motion
    private let spring: Spring?
    private let valueFunction: ValueFunction?
    private let isAdditive: Bool
    private let isCumulative: Bool
    private let kind: LayerKind
    private let keyType: PropertyType
    private let keyPath: String
    /// Set if the value is a few numbers that owe nothing to the value beneath.
    let shortcut: Shortcut?
    /// What a shortcut samples: these keyframes, or else `line`.
    private let vectorFrames: Keyframes?
    private let line: (start: SIMD4<Double>, end: SIMD4<Double>)

    /// Whether a subclass defines the key.
    package var hasCustomKey: Bool { root == nil }

    /// The timing of the animation that was added to the layer.
    var outerTiming: MediaTiming { (groups.first ?? pacing).timing }

    /// The tracks of an animation on a layer of `kind`. One whose values do not suit its property has none.
    ///
    /// - Parameter customType: The type of a key that is not in the property table; nil to ignore its animations.
    package static func tracks(
        of animation: AnimationValues, on kind: LayerKind, customType: (String) -> PropertyType? = { _ in nil }
    ) -> [Track] {
        let table: PropertyTable<LayerValues> = LayerValues.properties(of: kind)
        var tracks: [Track] = []
        var waiting: [(animation: AnimationValues, groups: [Pacing])] = [(animation, [])]
        while let (next, groups) = waiting.popLast() {
            var pacing: Pacing = next.pacing
            if !(pacing.timing.duration > 0) { pacing.timing.duration = groups.last?.timing.duration ?? 0.25 }
            switch next.content {
            case .none: break
            case .group(let children): waiting += children.reversed().map { ($0, groups + [pacing]) }
            case .property(let values):
                let key: String = values.keyPath.splitAtFirstDot().key
                guard let type = table[key]?.type ?? customType(key) else { continue }
                tracks += compile(
                    TrackRecipe(kind: kind, keyType: type, groups: groups, pacing: pacing, animation: values))
            }
        }
        return tracks
    }

    /// Nil if the recipe's values do not suit its property.
    package static func compiled(from recipe: TrackRecipe) -> Track? {
        compile(recipe).first { $0.isHeading == recipe.isHeading }
    }

    /// What gives this track again.
    package var recipe: TrackRecipe {
        let plain: PropertyAnimationValues.Motion =
            switch motion {
            case .line(let from, let to): .basic(from: from, to: to, by: .none, spring: spring)
            case .open(let from, let to, let by): .basic(from: from, to: to, by: by, spring: spring)
            case .keyframes(let frames), .heading(let frames, _): .keyframes(frames.source)
            }
        var animation: PropertyAnimationValues = PropertyAnimationValues(keyPath: keyPath, motion: plain)
        animation.isAdditive = isAdditive
        animation.isCumulative = isCumulative
        animation.valueFunction = valueFunction
        var recipe: TrackRecipe = TrackRecipe(
            kind: kind, keyType: keyType, groups: groups, pacing: pacing, animation: animation)
        recipe.isHeading = isHeading
        return recipe
    }

    private var isHeading: Bool { if case .heading = motion { true } else { false } }

    /// The animation's track, and then any that turns the layer along its way.
    private static func compile(_ recipe: TrackRecipe) -> [Track] {
        let table: PropertyTable<LayerValues> = LayerValues.properties(of: recipe.kind)
        let (key, rest): (String, String?) = recipe.animation.keyPath.splitAtFirstDot()
        let root: Property<LayerValues>? = table[key]
        let type: PropertyType = root?.type ?? recipe.keyType
        let component: Component? = rest.flatMap { Component.resolve($0, in: type) }
        // A layer's timing says what time its animations see, so it cannot follow them.
        guard !MediaTiming.properties.contains(where: { $0.name == key }), rest == nil || component != nil,
            let motion = Self.motion(of: recipe.animation, type: component?.type ?? type)
        else { return [] }
        let track: Track = Track(key, root, component, motion, recipe)
        guard case .keyframes(let frames) = motion, let offset = frames.source.headingOffset, type == .point else {
            return [track]
        }
        var turning: TrackRecipe = recipe
        turning.animation = PropertyAnimationValues(keyPath: recipe.animation.keyPath, motion: recipe.animation.motion)
        turning.animation.isAdditive = true
        return [track, Track("transform", table["transform"], nil, .heading(frames, offset: offset), turning)]
    }

    private init(
        _ key: String, _ root: Property<LayerValues>?, _ component: Component?, _ motion: Motion, _ recipe: TrackRecipe
    ) {
        let values: PropertyAnimationValues = recipe.animation
        self.key = root?.name ?? key
        self.root = root
        self.component = component
        keyPath = values.keyPath
        kind = recipe.kind
        keyType = recipe.keyType
        groups = recipe.groups
        pacing = recipe.pacing
        valueFunction = values.valueFunction
        isAdditive = values.isAdditive
        isCumulative = values.isCumulative
        if case .basic(_, _, _, let spring) = values.motion { self.spring = spring } else { spring = nil }
        self.motion = motion
        var line: (start: SIMD4<Double>, end: SIMD4<Double>)?
        if case .line(let from, let to) = motion, let start = from.vector, let end = to.vector { line = (start, end) }
        if case .keyframes(let frames) = motion, frames.hasVectors { vectorFrames = frames } else { vectorFrames = nil }
        let standsAlone: Bool = !values.isAdditive && !values.isCumulative && values.valueFunction == nil
        let isNumeric: Bool = line != nil || vectorFrames != nil
        shortcut = standsAlone && isNumeric ? Shortcut(key: key, component: component) : nil
        self.line = line ?? (.zero, .zero)
    }

    private static func motion(of values: PropertyAnimationValues, type: PropertyType) -> Motion? {
        func convert(_ value: PropertyValue) -> PropertyValue? {
            guard values.valueFunction == nil, type != .any else { return value }
            if type == .transform, case .transformParts = value { return value }
            // Taking a transform apart is the costly half of interpolating it, so it is done once.
            if type == .transform, case .transform(let matrix) = value,
                TransformParts(matrix).matrix.isClose(to: matrix)
            {
                return .transformParts(TransformParts(matrix))
            }
            return value.converted(to: type)
        }
        switch values.motion {
        case .basic(let from, let to, let by, _):
            guard var from = convert(from), var to = convert(to), let by = convert(by) else { return nil }
            if to.isNone, !from.isNone, !by.isNone { to = from.adding(by) }
            if from.isNone, !to.isNone, !by.isNone { from = to.adding(by, times: -1) }
            if case .colors(let start) = from, case .colors(let end) = to, start.count != end.count { return nil }
            return from.isNone || to.isNone ? .open(from: from, to: to, by: by) : .line(from, to)
        case .keyframes(var source):
            let converted: [PropertyValue] = source.values.compactMap(convert)
            guard source.path == nil ? converted.count == source.values.count : [.point, .size, .any].contains(type)
            else { return nil }
            source.values = converted
            return Keyframes(source).map(Motion.keyframes)
        }
    }

    /// Replaces `whole`, the property's value beneath this animation, by its value above.
    func apply(to whole: inout PropertyValue, at layerTime: Double) {
        guard let (progress, iteration) = moment(at: layerTime) else { return }
        var value: PropertyValue = sample(at: progress, over: whole)
        if isCumulative, iteration > 0 {
            value = value.adding(sample(at: pacing.timing.autoreverses ? 0 : 1, over: whole), times: iteration)
        }
        if let valueFunction { value = .transform(valueFunction.transform(for: value)) }
        if isAdditive { value = (component?.get(whole) ?? whole).adding(value) }
        if let component { component.set(&whole, value) } else { whole = value }
    }

    /// The value of a track that has a `shortcut`; nil while it has no effect.
    @inline(__always) func vector(at layerTime: Double) -> SIMD4<Double>? {
        guard let (progress, _) = moment(at: layerTime) else { return nil }
        if let vectorFrames { return vectorFrames.vector(at: progress) }
        return progress == 1 ? line.end : line.start + (line.end - line.start) * progress
    }

    /// The layer's times around `layerTime` at which the track does just what it does then.
    func stillSpan(around layerTime: Double) -> StillSpan {
        let timing: MediaTiming = outerTiming
        guard timing.speed > 0 else { return timing.speed == 0 ? .always : .none }
        if layerTime < timing.beginTime { return .between(-.infinity, timing.beginTime) }
        if layerTime > timing.endTime { return .between(timing.endTime, .infinity) }
        guard groups.isEmpty, pacing.curve == nil, !timing.autoreverses, case .keyframes(let frames) = motion,
            let (progress, _) = moment(at: layerTime), let hold = frames.hold(around: progress)
        else { return .none }
        let length: Double = timing.duration / Double(timing.speed)
        return StillSpan.between(
            layerTime + (max(hold.start, 0) - progress) * length, layerTime + (min(hold.end, 1) - progress) * length
        ).intersection(.between(timing.beginTime, timing.endTime))
    }

    private func moment(at layerTime: Double) -> (progress: Double, iteration: Double)? {
        var parent: LocalTime = LocalTime(layerTime)
        for index in groups.indices {
            guard let inner = groups[index].time(fromParent: parent) else { return nil }
            parent = inner
        }
        guard let time = pacing.time(fromParent: parent) else { return nil }
        return (spring?.progress(at: time.seconds) ?? time.seconds / pacing.timing.duration, time.iteration)
    }

    @inline(__always) private func sample(at progress: Double, over whole: PropertyValue) -> PropertyValue {
        switch motion {
        case .line(let from, let to): return from.mixed(with: to, by: progress)
        case .keyframes(let frames): return frames.value(at: progress)
        case .heading(let frames, let offset):
            return .transform(CATransform3DMakeRotation(frames.heading(at: progress) + offset, 0, 0, 1))
        case .open(let from, let to, let by):
            var beneath: PropertyValue = valueFunction?.neutralInput ?? component?.get(whole) ?? whole
            if isAdditive, valueFunction == nil { beneath = beneath.zero }
            let end: PropertyValue = to.isNone ? (by.isNone ? beneath : beneath.adding(by)) : to
            return (from.isNone ? beneath : from).mixed(with: end, by: progress)
        }
    }
}

extension CATransform3D {
    fileprivate func isClose(to other: CATransform3D) -> Bool {
        [row1 - other.row1, row2 - other.row2, row3 - other.row3, row4 - other.row4].allSatisfy {
            ($0 * $0).sum() < 1e-18
        }
    }
}
