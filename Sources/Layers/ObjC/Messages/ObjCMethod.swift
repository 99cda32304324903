/// A method that can be called by name.
public struct ObjCMethod: @unchecked Sendable {
    let name: MethodName
    let objectiveCName: String
    /// How many superclasses its class has. Among methods of one name, the deepest class's wins.
    let depth: Int
    let accepts: (Any) -> Bool
    let call: (Any, MessageArguments) throws -> Any?

    /// - Parameters:
    ///   - name: As Swift spells it, such as `pan(_:)`.
    ///   - objectiveCName: Only if it differs from what follows from `name`.
    ///   - body: Calls the method. The type of its first parameter says which objects have it; a metatype makes it a
    ///     class method.
    public init<Receiver>(
        _ name: String, objectiveCName: String? = nil, body: @escaping (Receiver, MessageArguments) throws -> Any?
    ) {
        self.name = MethodName(name)
        self.objectiveCName = objectiveCName ?? self.name.objectiveC
        let superclasses = sequence(first: Receiver.self as? AnyClass) { $0.map(_getSuperclass) }
        depth = superclasses.reduce(0) { count, _ in count + 1 }
        accepts = { $0 is Receiver }
        call = { receiver, arguments in try (receiver as? Receiver).flatMap { try body($0, arguments) } }
    }

    /// The getter of a property, and its setter if it has one, by which key-value coding reaches it.
    public static func property<Receiver, Value>(_ name: String, _ path: KeyPath<Receiver, Value>) -> [ObjCMethod] {
        let getter: ObjCMethod = ObjCMethod(name.asKey, objectiveCName: name) { (object: Receiver, _) in
            object[keyPath: path]
        }
        guard let path = path as? ReferenceWritableKeyPath<Receiver, Value> else { return [getter] }
        let setter: ObjCMethod = ObjCMethod(setterName(forKey: name)) { (object: Receiver, arguments) in
            object[keyPath: path] = try arguments.at(0)
        }
        return [getter, setter]
    }

    static func setterName(forKey key: String) -> String { "set\(key.asKey.uppercasingFirst)(_:)" }

    func isNamed(by selector: Selector) -> Bool {
        switch selector.spelling {
        case .objectiveC(let text): objectiveCName == text
        case .swift(let other): name == other
        case .bare(let base): name.base == base
        }
    }
}

/// What a message carries.
public struct MessageArguments {
    struct Mismatch: Error {}

    let values: [Any?]

    /// An argument as the type that the method takes. One that was not sent is nil.
    ///
    /// - Throws: If it is of another type. The search for a method then goes on.
    public func at<Value>(_ index: Int) throws -> Value {
        guard let value: Value = converted(index < values.count ? values[index] : nil) else { throw Mismatch() }
        return value
    }
}

/// A cast that also converts between kinds of number, as passing through `NSNumber` does on Apple's systems.
func converted<Value>(_ value: Any?) -> Value? {
    if let exact = value as? Value { return exact }
    guard let number = (value as? CGFloat).map({ NSNumber(value: $0.native) }) ?? value as? NSNumber else { return nil }
    return number as? Value ?? CGFloat(number.doubleValue) as? Value ?? number.floatValue as? Value
}
