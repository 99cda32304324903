// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// For rewritten code: a property that is read from an `AnyObject`. A wrapped number is given as the number if need be.
public func _dynamicMember<Value>(of object: AnyObject?, _ key: String) -> Value? {
    let value: Any? = (object as? ObjCObject)?.value(forKey: key)
    return value as? Value ?? (value as? any RawRepresentable)?.rawValue as? Value
}

/// For rewritten code: an `AnyObject` as something that can be sent a selector.
public func _receiver(_ target: AnyObject?) -> NSObject? { target as? NSObject }

/// For rewritten code: an anchor of any kind.
public protocol _AnyLayoutAnchor {}

extension NSLayoutAnchor: _AnyLayoutAnchor {}

/// For rewritten code: the result of a subclass's override of a member that an extension added, or else its own.
public func _dispatch<Result>(_ method: String, to object: AnyObject, _ arguments: [Any?], else own: () -> Result)
    -> Result
{
    guard let reply = Selector(method: method).sendIfUnderstood(to: object, arguments) else { return own() }
    return reply.value as? Result ?? own()
}

/// For rewritten code: has that search go on unless an override's class is an ancestor of the one that called `super`.
public func _require(_ owner: AnyClass, above caller: AnyClass?) throws {
    struct NotAbove: Error {}
    guard let caller else { return }
    guard sequence(first: caller, next: _getSuperclass).dropFirst().contains(where: { $0 == owner }) else {
        throw NotAbove()
    }
}

extension UIApplicationDelegate {
    /// For rewritten code: `window` with the type that it has as an optional requirement.
    public var _optionalWindow: UIWindow?? { .some(window) }
}

/// Has no effect, and gives an address that cannot be called. The block is not evaluated, since casting a closure to an
/// object would stop the program.
public func imp_implementationWithBlock(_ block: @autoclosure () -> Any) -> IMP { OpaquePointer(bitPattern: -1)! }

extension CALayer {
    /// For rewritten code: a managed property that is weak.
    public subscript<Value>(_weak key: String) -> Value? {
        get { (value(forKey: key) as? Weak<AnyObject>)?.object as? Value }
        set { setValue(newValue.map { Weak<AnyObject>($0 as AnyObject) }, forKey: key) }
    }
}

/// For rewritten code: an `AnyObject` that is asked for what a box holds. Each is nil if it is no such box.
public struct _Boxed {
    private let object: Any?

    /// Wraps what may be a box.
    public init(_ object: Any?) { self.object = object }

    /// A rectangle, such as the keyboard's frame.
    public var cgRectValue: CGRect! { (object as? NSValue)?.cgRectValue }
    /// A number, such as a duration.
    public var doubleValue: Double! { (object as? NSNumber)?.doubleValue }
    /// A number, such as a curve.
    public var uintValue: UInt! { (object as? NSNumber)?.uintValue }
}
