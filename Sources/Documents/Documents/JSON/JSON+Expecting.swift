// Each of these takes what exporters are known to write for a type, and finds fault with anything else.
extension JSON {
    /// Also the first of a list of numbers, or a number in quotes.
    func number() throws -> Double {
        if let number = plainNumber ?? elements.first?.plainNumber { return number }
        guard let number = string.flatMap(Double.init), number.isFinite else { throw mismatch("a number") }
        return number
    }

    func number(_ key: StaticString, or fallback: Double) throws -> Double { try self[key]?.number() ?? fallback }

    func integer(_ key: StaticString) throws -> Int? {
        guard let value = self[key] else { return nil }
        guard let whole = Int32(exactly: try value.number().rounded()) else {
            throw JSONFault(value, "is out of range")
        }
        return Int(whole)
    }

    func flag(_ key: StaticString) throws -> Bool { try number(key, or: 0) != 0 }

    /// Also a number, as a name or an ID may be.
    func text(_ key: StaticString) throws -> String? {
        guard let value = self[key] else { return nil }
        if let string = value.string { return string }
        guard let number = value.plainNumber else { throw value.mismatch("a string") }
        return Int(exactly: number).map(String.init) ?? String(number)
    }

    func list() throws -> Elements {
        guard kind == .list else { throw mismatch("a list") }
        return elements
    }

    /// Empty if the key is missing.
    func objects(_ key: StaticString) throws -> [JSON] {
        try self[key]?.list().compactMap { element in
            guard element.kind == .object || element.kind == .null else { throw element.mismatch("an object") }
            return element.kind == .object ? element : nil
        } ?? []
    }

    func required(_ key: StaticString) throws -> JSON {
        guard kind == .object else { throw mismatch("an object") }
        guard let value = self[key] else { throw JSONFault(self, "'\(key)' is missing") }
        return value
    }

    func mismatch(_ expected: String) -> JSONFault {
        let found: String =
            switch kind {
            case .null: "null"
            case .object: "an object"
            case .list where elements.first == nil: "an empty list"
            default: "a \(kind)"
            }
        return JSONFault(self, "expected \(expected), but found \(found)")
    }
}
