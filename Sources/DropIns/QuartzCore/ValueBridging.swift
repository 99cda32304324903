// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation, AlwaysUseLowerCamelCase

/// A structure that converts to and from `NSValue` with `as`, as it does on Apple's systems.
public protocol BoxedInValue: _ObjectiveCBridgeable where _ObjectiveCType == NSValue {
    /// Nil if the box holds something else.
    static func unboxed(from box: NSValue) -> Self?
}

extension BoxedInValue {
    public static func _conditionallyBridgeFromObjectiveC(_ source: NSValue, result: inout Self?) -> Bool {
        result = unboxed(from: source)
        return result != nil
    }

    public static func _forceBridgeFromObjectiveC(_ source: NSValue, result: inout Self?) {
        result = _unconditionallyBridgeFromObjectiveC(source)
    }

    public static func _unconditionallyBridgeFromObjectiveC(_ source: NSValue?) -> Self {
        guard let value = source.flatMap(unboxed(from:)) else { preconditionFailure("The NSValue holds no \(self)") }
        return value
    }
}

extension CGPoint: @retroactive _ObjectiveCBridgeable, BoxedInValue {
    public func _bridgeToObjectiveC() -> NSValue { NSValue(cgPoint: self) }

    public static func unboxed(from box: NSValue) -> CGPoint? {
        if case .point? = box.boxedValue { box.cgPointValue } else { nil }
    }
}

extension CGSize: @retroactive _ObjectiveCBridgeable, BoxedInValue {
    public func _bridgeToObjectiveC() -> NSValue { NSValue(cgSize: self) }

    public static func unboxed(from box: NSValue) -> CGSize? {
        if case .size? = box.boxedValue { box.cgSizeValue } else { nil }
    }
}

extension CGRect: @retroactive _ObjectiveCBridgeable, BoxedInValue {
    public func _bridgeToObjectiveC() -> NSValue { NSValue(cgRect: self) }

    public static func unboxed(from box: NSValue) -> CGRect? {
        if case .rect? = box.boxedValue { box.cgRectValue } else { nil }
    }
}

extension CATransform3D: BoxedInValue {
    public func _bridgeToObjectiveC() -> NSValue { NSValue(caTransform3D: self) }

    public static func unboxed(from box: NSValue) -> CATransform3D? {
        if case .transform? = box.boxedValue { box.caTransform3DValue } else { nil }
    }
}
