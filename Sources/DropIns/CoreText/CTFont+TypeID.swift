// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// What `CFGetTypeID(_:)` gives for a font.
public func CTFontGetTypeID() -> CFTypeID { CFTypeID(kind: CTFont.self) }
