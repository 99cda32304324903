extension NSObjectProtocol {
    /// Whether the object is of that class or a subclass.
    public func isKind(of aClass: AnyClass) -> Bool { descends(type(of: self), from: aClass) }

    /// Whether the object is of just that class.
    public func isMember(of aClass: AnyClass) -> Bool { type(of: self) == aClass }
}

extension NSObject {
    /// Whether this is that class or a subclass.
    public static func isSubclass(of aClass: AnyClass) -> Bool { descends(self, from: aClass) }

    /// Whether the class has an `@objc` class method of that name.
    public static func responds(to selector: Selector?) -> Bool { selector?.isUnderstood(by: self) ?? false }

    /// Calls a class method by name.
    @discardableResult public static func perform(_ selector: Selector, with first: Any? = nil, with second: Any? = nil)
        -> Unmanaged<AnyObject>!
    {
        unmanaged(selector.send(to: self, first, second))
    }
}

private func descends(_ type: AnyClass, from ancestor: AnyClass) -> Bool {
    sequence(first: type, next: _getSuperclass).contains { $0 == ancestor }
}

/// There is no autorelease pool, so the thread keeps the result of a `perform` until its next one.
func unmanaged(_ result: Any?) -> Unmanaged<AnyObject>? {
    guard let result = flattened(result), !(result is Void) else { return nil }
    let object: AnyObject = result as AnyObject
    Thread.current.threadDictionary["acetate.performResult"] = object
    return Unmanaged.passUnretained(object)
}
