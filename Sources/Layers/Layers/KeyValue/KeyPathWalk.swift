/// Follows what is left of a key path through objects, lists, dictionaries and structures.
enum KeyPathWalk {
    /// Longer paths are refused, since each key is a level of recursion.
    private static let longestPath: Int = 1024

    static func value(at path: String?, in whole: Any?) -> Any? {
        guard let path else { return whole }
        guard let whole, path.utf8.count < longestPath else { return nil }
        if let object = whole as? KeyValueObject { return object.value(forKeyPath: path) }
        let (key, rest): (String, String?) = path.splitAtFirstDot()
        if let list = whole as? [Any] { return index(of: key, in: list).flatMap { value(at: rest, in: list[$0]) } }
        if let dictionary = whole as? [AnyHashable: Any] { return value(at: rest, in: dictionary[key]) }
        guard let plain = PropertyValue(whole), let part = Component.resolve(path, in: plain.naturalType) else {
            return nil
        }
        return part.get(plain).any(as: part.type)
    }

    /// `whole` with the value at `path` replaced; nil if there is nothing to store back.
    static func replacing(_ path: String?, in whole: Any?, with value: Any?) -> Any? {
        guard let path else { return value }
        guard let whole, path.utf8.count < longestPath else { return nil }
        if let object = whole as? KeyValueObject {
            // Filters and cells may be shared between layers, so it is a copy that changes.
            let copy: KeyValueObject? = (object as? LayerElement)?.copy() as? KeyValueObject
            (copy ?? object).setValue(value, forKeyPath: path)
            return copy
        }
        let (key, rest): (String, String?) = path.splitAtFirstDot()
        if var list = whole as? [Any] {
            guard let index = index(of: key, in: list), let entry = replacing(rest, in: list[index], with: value)
            else { return nil }
            list[index] = entry
            return list
        }
        if var dictionary = whole as? [AnyHashable: Any] {
            guard let entry = replacing(rest, in: dictionary[key], with: value) else { return nil }
            dictionary[key] = entry
            return dictionary
        }
        guard var plain = PropertyValue(whole), let part = Component.resolve(path, in: plain.naturalType),
            let value = PropertyValue(value)?.converted(to: part.type)
        else { return nil }
        part.set(&plain, value)
        return plain.any(as: plain.naturalType)
    }

    private static func index(of key: String, in list: [Any]) -> Int? {
        if let index = key.listIndex { return list.indices.contains(index) ? index : nil }
        return list.firstIndex { ($0 as? KeyValueObject)?.value(forKey: "name") as? String == key }
    }
}
