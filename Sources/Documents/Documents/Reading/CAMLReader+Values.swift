import AcetateLayers

extension CAMLReader {
    /// The value of an element that is named for its key, in any of the forms that a property takes.
    func value(ofProperty element: Element, expecting expected: PropertyType) throws -> Any? {
        if let id = element["object"] { return try sharedObject(id, at: element) }
        let typeName: String? = element["type"]
        if let text = element["value"]
            ?? (typeName == nil && !element.text.allSatisfy(\.isWhitespace) ? element.text : nil),
            expected != .any || typeName == nil
        {
            let type: PropertyType = expected.resolved(for: text, key: element.key)
            return try value(text, as: type, opacity: element["opacity"], line: element.line)
        }
        if let typeName, typeName != "NSArray" { return try value(of: typeName, from: element) }
        if typeName != nil || expected.isList || element.key == "values" { return try list(element, of: expected) }
        if element["src"] != nil { return try value(of: "CGImage", from: element) }
        return try element.children.first.flatMap(value(ofObject:))
    }

    /// The value of an element that is named for its type.
    func value(ofObject element: Element) throws -> Any? {
        try element["object"].map { try sharedObject($0, at: element) } ?? value(of: element.name, from: element)
    }

    private func value(of typeName: String, from element: Element) throws -> Any? {
        if let type = ValueText.type(named: typeName) {
            return try value(
                element["value"] ?? element.text, as: type, opacity: element["opacity"], line: element.line)
        }
        switch typeName {
        case "null": return nil
        case "NSArray": return try list(element, of: .any)
        case "CGImage":
            guard let source = element["src"] else { throw Unreadable(reason: "an image has no src") }
            return try library.image(at: source, in: bundle.home, line: element.line)
        default:
            guard let object = try object(typeName, from: element) else {
                throw Unreadable(reason: "the type \(typeName) is unknown")
            }
            return object
        }
    }

    private func list(_ element: Element, of type: PropertyType) throws -> Any {
        /// The other objects of a list mean what they did when one is left out. Numbers and keyframes would not.
        func objects<Object>(_: Object.Type) throws -> [Object] {
            try element.children.compactMap { child in
                try attempt("an entry of \(element.key)", at: child.line) {
                    guard let object = try value(ofObject: child) as? Object else {
                        throw Unreadable(reason: "<\(child.name)> is not a \(Object.self)")
                    }
                    return object
                }
            }
        }
        switch type {
        case .layers: return try objects(CALayer.self)
        case .animations: return try objects(CAAnimation.self)
        case .cells: return try objects(CAEmitterCell.self)
        case .behaviors: return try objects(CAEmitterBehavior.self)
        case .filters: return try objects(CAFilter.self)
        default:
            countListEntries(element.children.count)
            return try element.children.map { try value(ofObject: $0) ?? NSNull() }
        }
    }
}

extension PropertyType {
    var isList: Bool {
        switch self {
        case .numbers, .colors, .filters, .cells, .behaviors, .layers, .animations, .timingFunctions: true
        default: false
        }
    }

    /// For the values of animations and states, whose type ought to be stated, the type that their text suggests.
    func resolved(for text: String, key: String) -> PropertyType {
        self == .any && key.lowercased().hasSuffix("value") ? ValueText.evidentType(of: text) : self
    }

    /// Finishes the sentence "this is not …".
    var article: String {
        switch self {
        case .cgFloat, .double, .float, .integer, .unsigned: "a number"
        case .boolean: "0 or 1"
        case .point, .size: "two numbers"
        case .rect, .timingFunction: "four numbers"
        case .color: "three numbers for red, green and blue"
        case .transform, .path, .mesh: "a valid \(self)"
        default: "a value of type \(self)"
        }
    }
}
