// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// For rewritten code: a property that is read from an `AnyObject`. A wrapped number is given as the number if need be.
public func _dynamicMember<Value>(of object: AnyObject?, _ key: String) -> Value? {
    let value: Any? = (object as? ObjCObject)?.value(forKey: key)
    return value as? Value ?? (value as? any RawRepresentable)?.rawValue as? Value
}
