import Synchronization

/// What `NSObject` has on Apple's systems and lacks on Linux, in a form that subclasses can override.
///
/// Layers and views descend from it, and `acetate build` makes it the superclass of classes that name `NSObject`.
open class ObjCObject: NSObject {
    let attachments: AtomicLazyReference<Attachments> = AtomicLazyReference()

    /// An object with no observers and no associated objects.
    public override init() {}

    /// The methods and properties of one of Acetate's classes that can be reached by name. An override adds to them.
    open class var builtInMethods: [ObjCMethod] { [] }

    /// Whether the object has an `@objc` method of that name, or that optional method of a protocol.
    open func responds(to aSelector: Selector!) -> Bool {
        aSelector.map { !MethodTable.methods(for: $0, of: self).isEmpty } ?? false
    }

    /// Receives the messages that this object has no method for: actions, `perform` and optional methods.
    open func forwardingTarget(for aSelector: Selector!) -> Any? { nil }

    /// Never called, since nibs are not loaded.
    open func awakeFromNib() {}

    /// Never called, since there is no Interface Builder.
    open func prepareForInterfaceBuilder() {}

    // MARK: Key-value coding

    /// The value of an `@objc` property.
    open func value(forKey key: String) -> Any? {
        guard let reply = declaredValue(forKey: key) else { return value(forUndefinedKey: key) }
        return reply.value
    }

    /// Sets an `@objc` property.
    open func setValue(_ value: Any?, forKey key: String) {
        if !setDeclaredValue(value, forKey: key) { setValue(value, forUndefinedKey: key) }
    }

    /// Follows keys that are separated by dots.
    open func value(forKeyPath keyPath: String) -> Any? {
        let (key, rest): (String, String?) = keyPath.firstKeyAndRest
        guard let rest else { return value(forKey: key) }
        return (value(forKey: key) as? ObjCObject)?.value(forKeyPath: rest)
    }

    /// Sets the value at the end of a key path.
    open func setValue(_ value: Any?, forKeyPath keyPath: String) {
        let (key, rest): (String, String?) = keyPath.firstKeyAndRest
        guard let rest else { return setValue(value, forKey: key) }
        (self.value(forKey: key) as? ObjCObject)?.setValue(value, forKeyPath: rest)
    }

    /// Called for a key that names no property. By default it warns on standard error, and returns nil.
    open func value(forUndefinedKey key: String) -> Any? {
        warn("\(type(of: self)) has no @objc property \(key).")
        return nil
    }

    /// Called for a key that names no property which takes the value. By default it warns on standard error.
    open func setValue(_ value: Any?, forUndefinedKey key: String) {
        warn("\(type(of: self)) has no @objc property \(key) that can be set to \(value ?? "nil").")
    }

    package final func declaredValue(forKey key: String) -> Selector.Reply? {
        let reply: Selector.Reply? = Selector(method: "\(key.asKey)()").sendIfUnderstood(to: self, [])
        return reply.map { Selector.Reply(value: flattened($0.value)) }
    }

    package final func setDeclaredValue(_ value: Any?, forKey key: String) -> Bool {
        Selector(method: ObjCMethod.setterName(forKey: key)).sendIfUnderstood(to: self, [value]) != nil
    }

    // MARK: Key-value observing

    /// Whether anything observes the object. It costs one load, so a hot setter can ask before it posts.
    package final var isObserved: Bool { attachments.load()?.observations.isEmpty == false }

    /// Has `observer` told of changes through `observeValue(forKeyPath:of:change:context:)`. It is held weakly.
    open func addObserver(
        _ observer: NSObject, forKeyPath keyPath: String, options: NSKeyValueObservingOptions = [],
        context: UnsafeMutableRawPointer?
    ) {
        Observation(of: self, keyPath: keyPath, options: options, observer: observer, context: context).start()
    }

    /// Undoes the latest `addObserver` with that observer and key path.
    open func removeObserver(_ observer: NSObject, forKeyPath keyPath: String) {
        observations.last { $0.observer === observer && $0.keyPath == keyPath }?.stop()
    }

    /// Undoes the latest `addObserver` with that observer, key path and context.
    open func removeObserver(_ observer: NSObject, forKeyPath keyPath: String, context: UnsafeMutableRawPointer?) {
        observations.last { $0.observer === observer && $0.keyPath == keyPath && $0.context == context }?.stop()
    }

    /// Hears of a change in an object that this one observes.
    open func observeValue(
        forKeyPath keyPath: String?, of object: Any?, change: [NSKeyValueChangeKey: Any]?,
        context: UnsafeMutableRawPointer?
    ) {}

    /// Lets observers note the old value. Each call needs its `didChangeValue(forKey:)`.
    open func willChangeValue(forKey key: String) {
        for observation in observations where observation.key == key.asKey { observation.willChange() }
    }

    /// Tells observers of the new value.
    open func didChangeValue(forKey key: String) {
        for observation in observations where observation.key == key.asKey { observation.didChange() }
    }

    private var observations: [Observation] { attachments.load()?.observations ?? [] }
}

extension String {
    var firstKeyAndRest: (key: String, rest: String?) {
        guard let dot = firstIndex(of: ".") else { return (self, nil) }
        return (String(self[..<dot]), String(self[index(after: dot)...]))
    }
}

/// Takes a value out of however many optionals hold it.
func flattened(_ value: Any?) -> Any? {
    guard let value else { return nil }
    guard type(of: value) is any ExpressibleByNilLiteral.Type, case let mirror = Mirror(reflecting: value),
        mirror.displayStyle == .optional
    else { return value }
    return flattened(mirror.children.first?.value)
}
