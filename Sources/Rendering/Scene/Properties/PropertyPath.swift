/// A part of a value, such as the x of a point or an input of a filter in a list.
package typealias Component = Property<PropertyValue>

/// A key path resolved against a property table, so that using it involves no strings.
package struct PropertyPath<Owner>: Sendable {
    package let root: Property<Owner>
    /// Nil when the path names the whole property.
    package let component: Component?

    /// Nil if the table has no such property, or the property no such part.
    package init?(_ keyPath: String, in table: PropertyTable<Owner>) {
        let (key, rest): (String, String?) = keyPath.splitAtFirstDot()
        guard let root = table[key] else { return nil }
        self.root = root
        component = rest.flatMap { Component.resolve($0, in: root.type) }
        if rest != nil, component == nil { return nil }
    }

    package var type: PropertyType { component?.type ?? root.type }

    package func get(_ owner: borrowing Owner) -> PropertyValue {
        let whole: PropertyValue = root.get(owner)
        return component?.get(whole) ?? whole
    }

    package func set(_ owner: inout Owner, _ value: PropertyValue) {
        guard let component else { return root.set(&owner, value) }
        var whole: PropertyValue = root.get(owner)
        component.set(&whole, value)
        root.set(&owner, whole)
    }
}

extension String {
    /// The first key of a key path, and what follows it.
    package func splitAtFirstDot() -> (key: String, rest: String?) {
        guard let dot = utf8.firstIndex(of: UInt8(ascii: ".")) else { return (self, nil) }
        return (String(self[..<dot]), String(self[utf8.index(after: dot)...]))
    }

    /// The n of a key that reads `@index(n)`.
    package var listIndex: Int? { hasPrefix("@index(") && hasSuffix(")") ? Int(dropFirst(7).dropLast()) : nil }
}

extension Property<PropertyValue> {
    /// The part of a value of `type` that `path` names.
    package static func resolve(_ path: String, in type: PropertyType) -> Component? {
        // Cells nest, so resolving recurses once for each two keys.
        guard path.utf8.count < 1024 else { return nil }
        switch type {
        case .point: return pointParts[path]
        case .size: return sizeParts[path]
        case .rect: return rectParts[path]
        case .transform: return transformParts[path]
        case .numbers, .colorMatrix: return entry(of: Double.self, path)
        case .colors: return entry(of: LayerColor.self, path)
        case .filters: return element(of: FilterValues.self, path)
        case .cells: return element(of: EmitterCellValues.self, path)
        case .behaviors: return element(of: EmitterBehaviorValues.self, path)
        case .steps: return element(of: GeometryStep.self, path)
        case .rangeEffects: return element(of: RangeEffect.self, path)
        default: return nil
        }
    }

    private static let pointParts: PropertyTable<PropertyValue> = PropertyTable([lane("x", 0), lane("y", 1)])
    private static let sizeParts: PropertyTable<PropertyValue> = PropertyTable([lane("width", 0), lane("height", 1)])

    private static let rectParts: PropertyTable<PropertyValue> = PropertyTable([
        lane("origin.x", 0), lane("origin.y", 1), lane("size.width", 2), lane("size.height", 3),
        vectorPart("origin", .point, { .point($0.lowHalf) }, { $0.lowHalf = $1.lowHalf }),
        vectorPart("size", .size, { .size($0.highHalf) }, { $0.highHalf = $1.lowHalf }),
    ])

    private static let transformParts: PropertyTable<PropertyValue> = {
        var parts: [Component] = [
            transformPart("rotation", .cgFloat, { .number($0.rotation.z) }, { $0.rotation.z = $1.x }),
            transformPart("scale", .cgFloat, { .number($0.scale.sum() / 3) }, { $0.scale = SIMD3(repeating: $1.x) }),
            transformPart(
                "scale.xy", .cgFloat, { .number(($0.scale.x + $0.scale.y) / 2) },
                {
                    $0.scale.x = $1.x
                    $0.scale.y = $1.x
                }),
            transformPart(
                "translation", .size, { .size(Point($0.translation.x, $0.translation.y)) },
                {
                    $0.translation.x = $1.x
                    $0.translation.y = $1.y
                }),
        ]
        for (lane, axis) in ["x", "y", "z"].enumerated() {
            parts += [
                transformPart(
                    "rotation.\(axis)", .cgFloat, { .number($0.rotation[lane]) }, { $0.rotation[lane] = $1.x }),
                transformPart("scale.\(axis)", .cgFloat, { .number($0.scale[lane]) }, { $0.scale[lane] = $1.x }),
                transformPart("shear.\(axis)", .cgFloat, { .number($0.shear[lane]) }, { $0.shear[lane] = $1.x }),
                transformPart(
                    "translation.\(axis)", .cgFloat, { .number($0.translation[lane]) }, { $0.translation[lane] = $1.x }),
            ]
        }
        return PropertyTable(parts)
    }()

    private static func lane(_ name: String, _ lane: Int) -> Component {
        vectorPart(name, .cgFloat, { .number($0[lane]) }, { $0[lane] = $1.x })
    }

    @inline(__always) private static func vectorPart(
        _ name: String, _ type: PropertyType, _ get: @escaping @Sendable (SIMD4<Double>) -> PropertyValue,
        _ set: @escaping @Sendable (inout SIMD4<Double>, SIMD4<Double>) -> Void
    ) -> Component {
        Component(
            name: name, type: type, get: { $0.vector.map(get) ?? PropertyValue.none },
            set: { whole, part in
                guard var vector = whole.vector, let part = part.vector else { return }
                set(&vector, part)
                whole = whole.replacingVector(vector)
            })
    }

    @inline(__always) private static func transformPart(
        _ name: String, _ type: PropertyType, _ get: @escaping @Sendable (TransformParts) -> PropertyValue,
        _ set: @escaping @Sendable (inout TransformParts, SIMD4<Double>) -> Void
    ) -> Component {
        Component(
            name: name, type: type, get: { $0.parts.map(get) ?? PropertyValue.none },
            set: { whole, part in
                guard var parts = whole.parts, let part = part.vector else { return }
                set(&parts, part)
                whole = .transformParts(parts)
            })
    }

    private static func entry<Entry: PropertyListElement & PropertyRepresentable & SendableMetatype>(
        of _: Entry.Type, _ path: String
    ) -> Component? {
        guard let index = path.listIndex else { return nil }
        return Component(
            name: path, type: Entry.propertyType,
            get: { whole in
                guard let list = Entry.list(from: whole), list.indices.contains(index) else { return .none }
                return list[index].propertyValue
            },
            set: { whole, part in
                guard var list = Entry.list(from: whole), list.indices.contains(index),
                    let entry = Entry(propertyValue: part)
                else { return }
                list[index] = entry
                whole = list.propertyValue
            })
    }

    private static func element<Element: NamedElement>(of _: Element.Type, _ path: String) -> Component? {
        let (name, rest): (String, String?) = path.splitAtFirstDot()
        guard let rest, let inner = PropertyPath(rest, in: Element.properties) else { return nil }
        let position: Int? = name.listIndex
        @Sendable func index(in list: [Element]) -> Int? {
            guard let position else { return list.firstIndex { $0.elementName == name } }
            return list.indices.contains(position) ? position : nil
        }
        return Component(
            name: path, type: inner.type,
            get: { whole in
                guard let list = Element.list(from: whole), let index = index(in: list) else { return .none }
                return inner.get(list[index])
            },
            set: { whole, part in
                guard var list = Element.list(from: whole), let index = index(in: list) else { return }
                // Letting go of the list spares a copy of it for each animation.
                whole = .none
                inner.set(&list[index], part)
                whole = list.propertyValue
            })
    }
}

extension PropertyValue {
    @inline(__always) var parts: TransformParts? {
        switch self {
        case .transform(let matrix): TransformParts(matrix)
        case .transformParts(let parts): parts
        default: nil
        }
    }
}
