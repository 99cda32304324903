extension ObjCObject {
    /// The value of an `@objc` class property, or of a class method with no arguments.
    public static func value(forKey key: String) -> Any? {
        Selector(method: "\(key.asKey)()").sendIfUnderstood(to: self, [])?.value
    }

    /// The same, for a path of one key.
    public static func value(forKeyPath keyPath: String) -> Any? { value(forKey: keyPath) }
}
