// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// The key of a descriptor's font name.
public let kCTFontNameAttribute: CFString = "NSFontNameAttribute"
/// The key of a descriptor's family name.
public let kCTFontFamilyNameAttribute: CFString = "NSFontFamilyAttribute"
/// The key of a descriptor's style name, such as "Bold Italic".
public let kCTFontStyleNameAttribute: CFString = "NSFontFaceAttribute"
/// The key of a descriptor's size.
public let kCTFontSizeAttribute: CFString = "NSFontSizeAttribute"

/// A font's name and size, either of which may be missing.
public final class CTFontDescriptor: Sendable {
    let name: String?
    let size: CGFloat?

    init(name: String?, size: CGFloat?) { (self.name, self.size) = (name, size == 0 ? nil : size) }
}

/// Describes a font by name. A size of zero is left open.
public func CTFontDescriptorCreateWithNameAndSize(_ name: CFString, _ size: CGFloat) -> CTFontDescriptor {
    CTFontDescriptor(name: name, size: size)
}

/// Describes a font by its name, or its family and style, and its size.
public func CTFontDescriptorCreateWithAttributes(_ attributes: CFDictionary) -> CTFontDescriptor {
    let parts: [String] = [kCTFontFamilyNameAttribute, kCTFontStyleNameAttribute].compactMap {
        attributes[$0] as? String
    }
    return CTFontDescriptor(
        name: attributes[kCTFontNameAttribute] as? String ?? (parts.isEmpty ? nil : parts.joined(separator: "-")),
        size: Double(attribute: attributes[kCTFontSizeAttribute]).map { CGFloat($0) })
}

/// Describes an existing font.
public func CTFontCopyFontDescriptor(_ font: CTFont) -> CTFontDescriptor {
    CTFontDescriptor(name: font.face?.postScriptName, size: CGFloat(font.size))
}

/// The font that a descriptor names. A size of zero means the descriptor's.
public func CTFontCreateWithFontDescriptor(
    _ descriptor: CTFontDescriptor, _ size: CGFloat, _ matrix: UnsafePointer<CGAffineTransform>?
) -> CTFont {
    CTFontCreateWithName(descriptor.name ?? "Helvetica", size == 0 ? descriptor.size ?? 0 : size, matrix)
}

/// The font with another size, matrix or name. Zero and nil keep what the font has.
public func CTFontCreateCopyWithAttributes(
    _ font: CTFont, _ size: CGFloat, _ matrix: UnsafePointer<CGAffineTransform>?, _ attributes: CTFontDescriptor?
) -> CTFont {
    let request: FontRequest? = attributes?.name.map { name in font.library.withEngine { $0.request(named: name) }
    }
    return CTFont(
        library: font.library, request: request ?? font.request,
        size: size == 0 ? attributes?.size?.native ?? font.size : size.native,
        matrix: matrix?.pointee ?? font.matrix)
}
