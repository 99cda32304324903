// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// For rewritten code: `font as CTFont`.
public func _bridgedToCoreText(_ font: UIFont) -> CTFont { font.ctFont }

/// The same for a value whose type is not known until it runs.
@_disfavoredOverload public func _bridgedToCoreText<Value>(_ value: Value) -> Any? {
    (value as? UIFont)?.ctFont ?? value as? CTFont
}
