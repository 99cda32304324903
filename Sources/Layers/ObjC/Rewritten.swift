// swift-format-ignore-file: AlwaysUseLowerCamelCase

// What the code that `acetate build` generates calls. None of it is for people to call.

/// Gathers the methods of one class.
public final class _MethodList {
    fileprivate var methods: [ObjCMethod] = []

    /// - Parameter name: A method's, or `get` or `set` and a property's.
    public func add<Receiver>(
        _ name: String, _ objectiveCName: String?,
        body: @escaping @MainActor (Receiver, MessageArguments) throws -> Any?
    ) {
        // Objective-C would call it on the sender's thread, whatever its isolation.
        let call = unsafeBitCast(body, to: ((Receiver, MessageArguments) throws -> Any?).self)
        let property: String = String(name.dropFirst(4))
        if name.hasPrefix("get ") {
            methods.append(ObjCMethod(property.asKey, objectiveCName: property, body: call))
        } else if name.hasPrefix("set ") {
            methods.append(ObjCMethod(ObjCMethod.setterName(forKey: property), body: call))
        } else {
            methods.append(ObjCMethod(name, objectiveCName: objectiveCName, body: call))
        }
    }
}

extension MethodTable {
    /// Enters the methods that `fill` lists.
    public static func _addRewritten(_ fill: @escaping @Sendable (_MethodList) -> Void) {
        add {
            let list: _MethodList = _MethodList()
            fill(list)
            return list.methods
        }
    }
}

extension MessageArguments {
    /// The only argument, as the type of a property, which is not read.
    public func _value<Value>(like property: @autoclosure () -> Value) throws -> Value { try at(0) }
}

extension MessageReceiver {
    /// Calls an optional method that has a result. As on Apple's systems, the program stops if there is none.
    public func _sendRequired<Result>(_ method: String, _ arguments: Any?...) -> Result {
        guard let reply = Selector(method: method).sendIfUnderstood(to: self, arguments),
            let result: Result = converted(reply.value)
        else { fatalError("\(type(of: self)) does not implement the optional method \(method)") }
        return result
    }

    /// The value of an optional property; nil if the object has none.
    public func _optionalProperty<Value>(_ name: String) -> Value? { sendOptional("\(name.asKey)()") }
}

/// Posts for a property of any class. Only an `ObjCObject` can have observers.
public func _willChangeValue(of object: AnyObject, forKey key: String) {
    (object as? ObjCObject)?.willChangeValue(forKey: key)
}

/// The end of such a change.
public func _didChangeValue(of object: AnyObject, forKey key: String) {
    (object as? ObjCObject)?.didChangeValue(forKey: key)
}

/// A `CGFloat` or a `Double` as an `NSNumber`, which casts to either. Anything else as it is.
public func _bridgedToNumber<Value>(_ value: Value) -> Any? {
    guard let value = flattened(value) else { return nil }
    if type(of: value) == CGFloat.self, let number = value as? CGFloat { return NSNumber(value: number.native) }
    if type(of: value) == Double.self, let number = value as? Double { return NSNumber(value: number) }
    return value
}

/// A test method as XCTest's list must have it. XCTest runs it on the main thread.
public func _withoutIsolation<Case>(_ test: @escaping @MainActor (Case) -> @MainActor () throws -> Void)
    -> (Case) -> () throws -> Void
{
    unsafeBitCast(test, to: ((Case) -> () throws -> Void).self)
}
