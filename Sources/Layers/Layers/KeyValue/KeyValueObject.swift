/// The key-value coding that Linux's `NSObject` lacks. Any key can hold a value, as in Core Animation.
///
/// Numbers of every type, and `NSValue`, are accepted. A number is handed back as an `NSNumber`, which casts to any
/// numeric type that holds it exactly. String constants such as gravities come back as `String`.
open class KeyValueObject: ObjCObject {
    /// The value of a key that has never been set.
    open class func defaultValue(forKey key: String) -> Any? { bridged(keyTable[key]?.defaultValue) }

    /// The value of a declared property, or whatever was stored under `key`.
    open override func value(forKey key: String) -> Any? {
        if let property = Self.keyTable[key] { return bridged(property.get(self)) }
        if !MethodTable.isEmpty, let declared = declaredValue(forKey: key) { return bridged(declared.value) }
        return bridged(customValue(forKey: key) ?? Self.defaultValue(forKey: key))
    }

    /// Sets a declared property, unless `value` is of the wrong kind, or stores `value` under any other key.
    open override func setValue(_ value: Any?, forKey key: String) {
        guard let property = Self.keyTable[key] else {
            if MethodTable.isEmpty || !setDeclaredValue(value, forKey: key) {
                setCustomValue(unwrapped(value), forKey: key)
            }
            return
        }
        property.set(self, unwrapped(value) ?? property.defaultValue)
    }

    /// Follows keys into objects, structures and lists, as in `bounds.size.width` or `filters.blur.inputRadius`.
    open override func value(forKeyPath keyPath: String) -> Any? {
        let (key, rest): (String, String?) = keyPath.splitAtFirstDot()
        return bridged(KeyPathWalk.value(at: rest, in: value(forKey: key)))
    }

    /// Sets the value at the end of a key path. A path that leads nowhere is ignored.
    open override func setValue(_ value: Any?, forKeyPath keyPath: String) {
        let (key, rest): (String, String?) = keyPath.splitAtFirstDot()
        guard let rest else { return setValue(value, forKey: key) }
        if let whole = KeyPathWalk.replacing(rest, in: self.value(forKey: key), with: value) {
            setValue(whole, forKey: key)
        }
    }

    package class var keyTable: KeyTable { .empty }

    /// Subclasses decide where these are kept.
    var annotations: Annotations {
        get { Annotations() }
        set {}
    }

    func customValue(forKey key: String) -> Any? { annotations.values[key] }
    func setCustomValue(_ value: Any?, forKey key: String) { annotations.values[key] = value }

    /// The properties that together describe the object, without those derived from others, such as `frame`.
    package final var declaredProperties: [PropertyDescription] { Self.keyTable.all.filter(\.isStored) }

    /// The undeclared keys that hold a value, in order.
    package final var customKeys: [String] { annotations.values.keys.sorted() }

    package final var source: DocumentSource? {
        get { annotations.source }
        set { annotations.source = newValue }
    }

    /// Nil unless the path starts at a declared property and leads somewhere.
    package final func propertyType(forKeyPath keyPath: String) -> PropertyType? {
        let (key, rest): (String, String?) = keyPath.splitAtFirstDot()
        guard let type = Self.keyTable[key]?.type else { return nil }
        guard let rest else { return type }
        return Component.resolve(rest, in: type)?.type
    }
}

/// What an object carries besides its declared properties.
struct Annotations {
    var values: [String: Any] = [:]
    var source: DocumentSource?
}

/// Where in a document an object came from.
package struct DocumentSource: Sendable {
    package var file: String
    package var line: Int
    /// For the reader's own use, such as the attributes that it did not understand.
    package var attachment: (any Sendable)?

    package init(file: String, line: Int, attachment: (any Sendable)? = nil) {
        self.file = file
        self.line = line
        self.attachment = attachment
    }
}
