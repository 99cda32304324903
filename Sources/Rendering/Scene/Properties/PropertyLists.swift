/// A type whose arrays are property values.
package protocol PropertyListElement {
    static var listType: PropertyType { get }
    static func list(from value: PropertyValue) -> [Self]?
    static func value(of list: [Self]) -> PropertyValue
}

extension Array: PropertyRepresentable where Element: PropertyListElement {
    package static var propertyType: PropertyType { Element.listType }
    package var propertyValue: PropertyValue { Element.value(of: self) }

    package init?(propertyValue: PropertyValue) {
        guard let list = Element.list(from: propertyValue) else { return nil }
        self = list
    }
}

extension Double: PropertyListElement {
    package static var listType: PropertyType { .numbers }
    package static func value(of list: [Self]) -> PropertyValue { .numbers(list) }

    package static func list(from value: PropertyValue) -> [Self]? {
        if case .numbers(let list) = value { list } else { nil }
    }
}

extension LayerColor: PropertyListElement {
    package static var listType: PropertyType { .colors }
    package static func value(of list: [Self]) -> PropertyValue { .colors(list) }

    package static func list(from value: PropertyValue) -> [Self]? {
        if case .colors(let list) = value { list } else { nil }
    }
}

extension FilterValues: PropertyListElement {
    package static var listType: PropertyType { .filters }
    package static func value(of list: [Self]) -> PropertyValue { .filters(list) }

    package static func list(from value: PropertyValue) -> [Self]? {
        if case .filters(let list) = value { list } else { nil }
    }
}

extension EmitterCellValues: PropertyListElement {
    package static var listType: PropertyType { .cells }
    package static func value(of list: [Self]) -> PropertyValue { .cells(list) }

    package static func list(from value: PropertyValue) -> [Self]? {
        if case .cells(let list) = value { list } else { nil }
    }
}

extension EmitterBehaviorValues: PropertyListElement {
    package static var listType: PropertyType { .behaviors }
    package static func value(of list: [Self]) -> PropertyValue { .behaviors(list) }

    package static func list(from value: PropertyValue) -> [Self]? {
        if case .behaviors(let list) = value { list } else { nil }
    }
}
