/// An object whose methods can be called by name. Protocols with optional methods inherit it, and it asks for nothing.
public protocol MessageReceiver: AnyObject {}

extension NSObject: MessageReceiver {}

extension MessageReceiver {
    /// Whether the object has an `@objc` method of that name, or that optional method of a protocol.
    public func responds(to selector: Selector?) -> Bool { selector?.isUnderstood(by: self) ?? false }

    /// Calls a method by name. The result lasts until the thread's next such call, unless something else holds it.
    @discardableResult public func perform(_ selector: Selector, with first: Any? = nil, with second: Any? = nil)
        -> Unmanaged<AnyObject>!
    {
        unmanaged(selector.send(to: self, first, second))
    }

    /// The object if it has the method, which is spelled as in Swift. `delegate.method?()` is rewritten to ask this.
    public func implementing(_ method: String) -> Self? { Selector(method: method).isUnderstood(by: self) ? self : nil }

    /// For the default of an optional method: calls the object's own, which Swift misses when a subclass supplies it.
    ///
    /// - Returns: Nil if there is none.
    public func sendOptional<Result>(_ method: String, _ arguments: Any?...) -> Result? {
        guard !MethodTable.isEmpty, let reply = Selector(method: method).sendIfUnderstood(to: self, arguments) else {
            return nil
        }
        return converted(reply.value)
    }

    /// The same for a method with no result.
    ///
    /// - Returns: Whether there was one to call.
    @discardableResult public func notifyOptional(_ method: String, _ arguments: Any?...) -> Bool {
        !MethodTable.isEmpty && Selector(method: method).sendIfUnderstood(to: self, arguments) != nil
    }
}

extension NSObjectProtocol {
    /// Whether the object has an `@objc` method of that name, or that optional method of a protocol.
    @_disfavoredOverload public func responds(to selector: Selector?) -> Bool {
        selector?.isUnderstood(by: self) ?? false
    }

    /// Calls a method by name.
    @_disfavoredOverload @discardableResult
    public func perform(_ selector: Selector, with first: Any? = nil, with second: Any? = nil) -> Unmanaged<AnyObject>!
    {
        (self as? any MessageReceiver)?.perform(selector, with: first, with: second)
    }
}
