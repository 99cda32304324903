extension NSObjectProtocol {
    /// Key-value coding on what is only known to be an `NSObject`. Foundation's own classes have no keys.
    @_disfavoredOverload public func value(forKey key: String) -> Any? { keyed(for: key)?.value(forKey: key) }

    /// Sets a key in the same way.
    @_disfavoredOverload public func setValue(_ value: Any?, forKey key: String) {
        keyed(for: key)?.setValue(value, forKey: key)
    }

    private func keyed(for key: String) -> ObjCObject? {
        if !(self is ObjCObject) { warn("\(type(of: self)) has no @objc property \(key).") }
        return self as? ObjCObject
    }
}

extension NSObject {
    /// The class's name, with its module.
    public static func description() -> String { String(reflecting: self) }
}
