/// A declared property of a class, reached with `Any` values.
package struct PropertyDescription: @unchecked Sendable {
    package let name: String
    package let type: PropertyType
    package fileprivate(set) var defaultValue: Any?
    /// False for a property that follows from others, or that no document holds.
    var isStored: Bool = true
    let get: (KeyValueObject) -> Any?
    let set: (KeyValueObject, Any?) -> Void

    /// A row of a scene table, for a class whose objects keep an `Owner`.
    init<Object: KeyValueObject, Owner>(
        _ property: Property<Owner>, defaults: Owner, read: @escaping (Object) -> Owner,
        write: @escaping (Object, PropertyValue) -> Void
    ) {
        name = property.name
        type = property.type
        defaultValue = property.get(defaults).any(as: property.type)
        get = { property.get(read(unsafeDowncast($0, to: Object.self))).any(as: property.type) }
        set = { object, value in
            guard let value = PropertyValue(value)?.converted(to: property.type) else { return }
            write(unsafeDowncast(object, to: Object.self), value)
        }
    }

    /// A Swift property. Setting it by key runs a subclass's observers.
    package init<Object: KeyValueObject, Value>(
        _ name: String, _ type: PropertyType, _ keyPath: ReferenceWritableKeyPath<Object, Value>, isStored: Bool = true
    ) {
        self.name = name
        self.type = type
        self.isStored = isStored
        get = { object in
            let value: Any? = unwrapped(unsafeDowncast(object, to: Object.self)[keyPath: keyPath])
            return (value as? any StringConstant)?.rawValue ?? value
        }
        set = { object, value in
            guard let value = coerce(value, to: Value.self, type: type) else { return }
            unsafeDowncast(object, to: Object.self)[keyPath: keyPath] = value
        }
    }
}

/// The declared properties of a class, in a fixed order and by name.
package struct KeyTable: Sendable {
    private(set) var all: [PropertyDescription] = []
    private var indices: [String: Int] = [:]

    static let empty: KeyTable = KeyTable()

    /// This table with more properties. One that has the name of another takes its place and its default.
    ///
    /// - Parameter prototype: A fresh object, from which to read the defaults.
    package func adding(_ properties: [PropertyDescription], defaultsFrom prototype: KeyValueObject? = nil) -> KeyTable
    {
        var table: KeyTable = self
        for var property in properties {
            if let index = table.indices[property.name] {
                // The API has nil where the scene has an empty list.
                let inherited: Any? = table.all[index].defaultValue
                property.defaultValue = (inherited as? [Any])?.isEmpty == true ? nil : inherited
                table.all[index] = property
            } else {
                if let prototype { property.defaultValue = property.get(prototype) }
                table.indices[property.name] = table.all.count
                table.all.append(property)
            }
        }
        return table
    }

    /// A boolean named `hidden` also answers to `isHidden`.
    subscript(key: String) -> PropertyDescription? {
        if let index = indices[key] { return all[index] }
        guard key.hasPrefix("is"), let index = indices[key.dropFirst(2).prefix(1).lowercased() + key.dropFirst(3)],
            all[index].type == .boolean
        else { return nil }
        return all[index]
    }
}

/// `value` as a `Value`, converting between numeric types, boxes and constants; nil if it is of another kind.
package func coerce<Value>(_ value: Any?, to _: Value.Type, type: PropertyType? = nil) -> Value? {
    let optional: (any OptionalValue.Type)? = Value.self as? any OptionalValue.Type
    guard let value = unwrapped(value) else { return optional.flatMap { $0.nothing as? Value } }
    if let exact = value as? Value { return exact }
    guard let plain = PropertyValue(value) else { return nil }
    let target: Any.Type = optional?.wrappedType ?? Value.self
    if case .string(let name) = plain, let constant = target as? any StringConstant.Type {
        return constant.init(rawValue: name) as? Value
    }
    if let representable = target as? any PropertyRepresentable.Type {
        let converted: PropertyValue? = plain.converted(to: representable.propertyType)
        return converted.flatMap { representable.init(propertyValue: $0) }.flatMap { $0 as? Value }
    }
    let type: PropertyType = type ?? plain.naturalType
    return plain.converted(to: type)?.any(as: type).flatMap { $0 as? Value }
}

/// `value` without the optionals that `Any` can hide.
func unwrapped(_ value: Any?) -> Any? {
    guard let value else { return nil }
    guard type(of: value) is any OptionalValue.Type, let optional = value as? any OptionalValue else { return value }
    return unwrapped(optional.wrappedValue)
}

private protocol OptionalValue {
    static var nothing: Any { get }
    static var wrappedType: Any.Type { get }
    var wrappedValue: Any? { get }
}

extension Optional: OptionalValue {
    fileprivate static var nothing: Any { Self.none as Any }
    fileprivate static var wrappedType: Any.Type { Wrapped.self }
    fileprivate var wrappedValue: Any? { map { $0 } }
}
