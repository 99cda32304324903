/// One row of a property table. Key-value access, actions, animation and documents all work through these.
///
/// How a property is interpolated follows from its type, and its default is what a fresh `Owner` holds.
package final class Property<Owner>: Sendable {
    package typealias Getter = @Sendable (borrowing Owner) -> PropertyValue
    package typealias Setter = @Sendable (inout Owner, borrowing PropertyValue) -> Void

    package typealias Comparison = @Sendable (borrowing Owner, borrowing Owner) -> Bool

    package let name: String
    package let type: PropertyType
    /// The most that a change makes out of date.
    package let invalidation: Invalidation
    /// For a rectangle: what is out of date if it has only moved.
    let moveInvalidation: (@Sendable (borrowing Owner) -> Invalidation)?
    /// Whether a change starts an implicit animation. Explicit ones work on any property.
    package let animatesImplicitly: Bool
    package let get: Getter
    /// Ignores a value of the wrong kind.
    package let set: Setter
    /// As comparing what `get` gives, but without making values of them.
    let differs: Comparison

    package init(
        name: String, type: PropertyType, invalidation: Invalidation = .appearance,
        moveInvalidation: (@Sendable (borrowing Owner) -> Invalidation)? = nil, animatesImplicitly: Bool = false,
        get: @escaping Getter, set: @escaping Setter, differs: Comparison? = nil
    ) where Owner: SendableMetatype {
        self.name = name
        self.type = type
        self.invalidation = invalidation
        self.moveInvalidation = moveInvalidation
        self.animatesImplicitly = animatesImplicitly
        self.get = get
        self.set = set
        self.differs = differs ?? { get($0) != get($1) }
    }

    /// What a change between two values makes out of date, given their `vector`s.
    @inline(__always) func invalidation(from old: SIMD4<Double>?, to new: SIMD4<Double>?, in owner: borrowing Owner)
        -> Invalidation
    {
        guard let moveInvalidation, old?.highHalf == new?.highHalf else { return invalidation }
        return moveInvalidation(owner)
    }
}

extension Property where Owner: SendableMetatype {
    /// A property that changes at once unless it is animated explicitly.
    @inline(__always) package static func plain<Value: PropertyRepresentable & Equatable & SendableMetatype>(
        _ name: String, _ get: @escaping @Sendable (borrowing Owner) -> Value,
        _ set: @escaping @Sendable (inout Owner, Value) -> Void, as type: PropertyType? = nil,
        invalidates invalidation: Invalidation = .appearance,
        whenOnlyMoved moveInvalidation: (@Sendable (borrowing Owner) -> Invalidation)? = nil,
        animatesImplicitly: Bool = false
    ) -> Property {
        Property(
            name: name, type: type ?? Value.propertyType, invalidation: invalidation,
            moveInvalidation: moveInvalidation, animatesImplicitly: animatesImplicitly, get: { get($0).propertyValue },
            set: { owner, value in
                if let value = Value(propertyValue: value) { set(&owner, value) }
            }, differs: { get($0) != get($1) })
    }

    /// A property with an implicit animation.
    @inline(__always) static func animated<Value: PropertyRepresentable & Equatable & SendableMetatype>(
        _ name: String, _ get: @escaping @Sendable (borrowing Owner) -> Value,
        _ set: @escaping @Sendable (inout Owner, Value) -> Void, as type: PropertyType? = nil,
        invalidates invalidation: Invalidation = .appearance,
        whenOnlyMoved moveInvalidation: (@Sendable (borrowing Owner) -> Invalidation)? = nil
    ) -> Property {
        plain(
            name, get, set, as: type, invalidates: invalidation, whenOnlyMoved: moveInvalidation,
            animatesImplicitly: true)
    }

    static func path(
        _ name: String, _ get: @escaping @Sendable (borrowing Owner) -> CGPath?,
        _ set: @escaping @Sendable (inout Owner, CGPath?) -> Void
    ) -> Property {
        Property(
            name: name, type: .path, get: { get($0).map(PropertyValue.path) ?? PropertyValue.none },
            set: { owner, value in
                if case .path(let path) = copy value { set(&owner, path) } else if value.isNone { set(&owner, nil) }
            }, differs: { get($0) != get($1) })
    }

    static func image(
        _ name: String, _ get: @escaping @Sendable (borrowing Owner) -> CGImage?,
        _ set: @escaping @Sendable (inout Owner, CGImage?) -> Void
    ) -> Property {
        Property(
            name: name, type: .image, animatesImplicitly: true,
            get: { get($0).map(PropertyValue.image) ?? PropertyValue.none },
            set: { owner, value in
                if case .image(let image) = copy value { set(&owner, image) } else if value.isNone { set(&owner, nil) }
            }, differs: { get($0) != get($1) })
    }

    /// The properties of `MediaTiming`, for an owner that has one.
    package static func timing(
        _ get: @escaping @Sendable (borrowing Owner) -> MediaTiming,
        _ set: @escaping @Sendable (inout Owner, MediaTiming) -> Void
    ) -> [Property] { lifting(MediaTiming.properties, get, set) }

    /// The properties of a part of the owner, as the owner's own.
    static func lifting<Part: SendableMetatype>(
        _ properties: [Property<Part>], _ get: @escaping @Sendable (borrowing Owner) -> Part,
        _ set: @escaping @Sendable (inout Owner, Part) -> Void
    ) -> [Property] {
        properties.map { property in
            Property(
                name: property.name, type: property.type, get: { property.get(get($0)) },
                set: { owner, value in
                    var part: Part = get(owner)
                    property.set(&part, value)
                    set(&owner, part)
                }, differs: { property.differs(get($0), get($1)) })
        }
    }

    /// Four properties for the red, green, blue and alpha of a vector, named by `name`.
    static func channels(
        _ name: (_ channel: String) -> String, _ get: @escaping @Sendable (borrowing Owner) -> SIMD4<Float>,
        _ set: @escaping @Sendable (inout Owner, SIMD4<Float>) -> Void
    ) -> [Property] {
        ["red", "green", "blue", "alpha"].enumerated().map { lane, channel in
            animated(
                name(channel), { get($0)[lane] },
                { owner, value in
                    var vector: SIMD4<Float> = get(owner)
                    vector[lane] = value
                    set(&owner, vector)
                })
        }
    }
}

/// Properties in a fixed order, and by name.
package struct PropertyTable<Owner>: Sendable {
    package let all: [Property<Owner>]
    private let byName: [String: Property<Owner>]

    /// Each of `aliases` is another name for a property in `all`.
    package init(_ all: [Property<Owner>], aliases: [String: String] = [:]) {
        var byName: [String: Property<Owner>] = [:]
        for property in all { byName[property.name] = property }
        for (alias, name) in aliases { byName[alias] = byName[name] }
        self.all = all
        self.byName = byName
    }

    package subscript(name: String) -> Property<Owner>? { byName[name] }
}

extension MediaTiming {
    package static let properties: [Property<MediaTiming>] = [
        .plain("beginTime", { $0.beginTime }, { $0.beginTime = $1 }, as: .double),
        .plain("duration", { $0.duration }, { $0.duration = $1 }, as: .double),
        .plain("speed", { $0.speed }, { $0.speed = $1 }),
        .plain("timeOffset", { $0.timeOffset }, { $0.timeOffset = $1 }, as: .double),
        .plain("repeatCount", { $0.repeatCount }, { $0.repeatCount = $1 }),
        .plain("repeatDuration", { $0.repeatDuration }, { $0.repeatDuration = $1 }, as: .double),
        .plain("autoreverses", { $0.autoreverses }, { $0.autoreverses = $1 }),
        .plain("fillMode", { $0.fillMode }, { $0.fillMode = $1 }),
    ]
}
