extension PropertyValue: Wired {
    private enum Kind: UInt8 {
        case none, number, point, size, rect, color, transform, transformParts, string, path, image, numbers, colors,
            mesh, filters, cells, behaviors, steps, rangeEffects
    }

    static var blank: PropertyValue { .none }

    mutating func pass(over wire: Wire) {
        if wire.isReading { self = Self.read(from: wire) } else { write(to: wire) }
    }

    private func write(to wire: Wire) {
        func write(_ kind: Kind, _ content: some Wired) {
            _ = wire.passing(choice: kind)
            _ = wire.passing(content)
        }
        switch self {
        case .none: _ = wire.passing(choice: Kind.none)
        case .number(let content): write(.number, content)
        case .point(let content): write(.point, content)
        case .size(let content): write(.size, content)
        case .rect(let content): write(.rect, content)
        case .color(let content): write(.color, content)
        case .transform(let content): write(.transform, content)
        case .transformParts(let content): write(.transformParts, content)
        case .string(let content): write(.string, content)
        case .path(let content): write(.path, Resource(content))
        case .image(let content): write(.image, AttachedImage(content))
        case .numbers(let content): write(.numbers, content)
        case .colors(let content): write(.colors, content)
        case .mesh(let content): write(.mesh, content)
        case .filters(let content): write(.filters, content)
        case .cells(let content): write(.cells, content)
        case .behaviors(let content): write(.behaviors, content)
        case .steps(let content): write(.steps, content)
        case .rangeEffects(let content): write(.rangeEffects, content)
        }
    }

    private static func read(from wire: Wire) -> PropertyValue {
        switch wire.passing(choice: Kind.none) {
        case .none: .none
        case .number: .number(wire.passing(.blank))
        case .point: .point(wire.passing(.blank))
        case .size: .size(wire.passing(.blank))
        case .rect: .rect(wire.passing(.blank))
        case .color: .color(wire.passing(.blank))
        case .transform: .transform(wire.passing(.blank))
        case .transformParts: .transformParts(wire.passing(.blank))
        case .string: .string(wire.passing(.blank))
        case .path: wire.passing(Resource<CGPath>.blank).object.map(PropertyValue.path) ?? PropertyValue.none
        case .image: wire.passing(AttachedImage.blank).image.map(PropertyValue.image) ?? PropertyValue.none
        case .numbers: .numbers(wire.passing(.blank))
        case .colors: .colors(wire.passing(.blank))
        case .mesh: .mesh(wire.passing(.blank))
        case .filters: .filters(wire.passing(.blank))
        case .cells: .cells(wire.passing(.blank))
        case .behaviors: .behaviors(wire.passing(.blank))
        case .steps: .steps(wire.passing(.blank))
        case .rangeEffects: .rangeEffects(wire.passing(.blank))
        }
    }
}
