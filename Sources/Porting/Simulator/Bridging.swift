// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// For rewritten code: `font as CTFont`.
public func _bridgedToCoreText(_ font: UIFont!) -> CTFont { font.ctFont }

/// The same for one that needs no bridge.
public func _bridgedToCoreText(_ font: CTFont!) -> CTFont { font }

/// The same for a value whose type is not known until it runs.
@_disfavoredOverload public func _bridgedToCoreText<Value>(_ value: Value) -> Any? {
    (value as? UIFont)?.ctFont ?? value as? CTFont
}

/// A new object as the class whose class method made it, which must be the class that was extended.
public func _made<Class, Made: AnyObject>(as type: Class.Type, _ object: Made) -> Class {
    guard let own = object as? Class else {
        fatalError("\(Class.self) cannot be made by a class method of \(Made.self)")
    }
    return own
}

/// The same for a structure.
@_disfavoredOverload public func _made<Value>(as type: Value.Type, _ value: Value) -> Value { value }

/// The same for an initialiser that can fail.
public func _made<Class, Made: AnyObject>(as type: Class.Type, _ object: Made?) -> Class? { object as? Class }

/// For rewritten code: the argument of `CGRect.intersects(_:)`.
public struct _Area {
    fileprivate let rect: CGRect
}

/// Marks a rectangle as one.
public func _area(_ rect: CGRect) -> _Area { _Area(rect: rect) }

/// The argument of some other type's `intersects(_:)`, as it is.
@_disfavoredOverload public func _area<Value>(_ value: Value) -> Value { value }

extension CGRect {
    /// As `CGRectIntersectsRect`. Foundation on Linux says true for rectangles that only share an edge.
    public func intersects(_ area: _Area) -> Bool { CGRectIntersectsRect(self, area.rect) }
}
