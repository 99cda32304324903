// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// The key of a descriptor's font name.
public let kCTFontNameAttribute: CFString = "NSFontNameAttribute"
/// The key of a descriptor's family name.
public let kCTFontFamilyNameAttribute: CFString = "NSFontFamilyAttribute"
/// The key of a descriptor's style name, such as "Bold Italic".
public let kCTFontStyleNameAttribute: CFString = "NSFontFaceAttribute"
/// The key of a descriptor's size.
public let kCTFontSizeAttribute: CFString = "NSFontSizeAttribute"
/// The key of a descriptor's list of descriptors to try, in order, for characters that the font lacks.
public let kCTFontCascadeListAttribute: CFString = "NSCTFontCascadeListAttribute"

/// A font's name, size and fallbacks, any of which may be missing.
public final class CTFontDescriptor: Sendable {
    let name: String?
    let size: CGFloat?
    private let fallbackNames: [String]

    init(name: String?, size: CGFloat?, fallbackNames: [String] = []) {
        self.name = name
        self.size = size == 0 ? nil : size
        self.fallbackNames = fallbackNames
    }

    /// What to ask for in place of `font`.
    fileprivate func request(changing font: CTFont) -> FontRequest {
        font.library.withEngine { engine in
            var request: FontRequest = name.map(engine.request(named:)) ?? font.request
            guard !fallbackNames.isEmpty else { return request }
            // A request's later families are broad ones such as "serif", which would hide the fallbacks.
            let chosen: [FontRequest] = [request] + fallbackNames.map(engine.request(named:))
            request.families = chosen.compactMap { engine.face(for: $0)?.request.families.first } + request.families
            return request
        }
    }
}

/// Describes a font by name. A size of zero is left open.
public func CTFontDescriptorCreateWithNameAndSize(_ name: CFString, _ size: CGFloat) -> CTFontDescriptor {
    CTFontDescriptor(name: name, size: size)
}

/// Describes a font by its name, or its family and style, its size and its cascade list.
public func CTFontDescriptorCreateWithAttributes(_ attributes: CFDictionary) -> CTFontDescriptor {
    let parts: [String] = [kCTFontFamilyNameAttribute, kCTFontStyleNameAttribute].compactMap {
        attributes[$0] as? String
    }
    let fallbacks: [CTFontDescriptor] = attributes[kCTFontCascadeListAttribute] as? [CTFontDescriptor] ?? []
    return CTFontDescriptor(
        name: attributes[kCTFontNameAttribute] as? String ?? (parts.isEmpty ? nil : parts.joined(separator: "-")),
        size: Double(attribute: attributes[kCTFontSizeAttribute]).map { CGFloat($0) },
        fallbackNames: fallbacks.compactMap(\.name))
}

/// Describes an existing font.
public func CTFontCopyFontDescriptor(_ font: CTFont) -> CTFontDescriptor {
    CTFontDescriptor(name: font.face?.postScriptName, size: CGFloat(font.size))
}

/// The font that a descriptor names. A size of zero means the descriptor's.
public func CTFontCreateWithFontDescriptor(
    _ descriptor: CTFontDescriptor, _ size: CGFloat, _ matrix: UnsafePointer<CGAffineTransform>?
) -> CTFont {
    CTFontCreateCopyWithAttributes(CTFont(descriptor.name ?? "Helvetica", size: 0), size, matrix, descriptor)
}

/// The font with another size, matrix, name or cascade list. Zero and nil keep what the font has.
public func CTFontCreateCopyWithAttributes(
    _ font: CTFont, _ size: CGFloat, _ matrix: UnsafePointer<CGAffineTransform>?, _ attributes: CTFontDescriptor?
) -> CTFont {
    CTFont(
        library: font.library, request: attributes?.request(changing: font) ?? font.request,
        size: size == 0 ? attributes?.size?.native ?? font.size : size.native,
        matrix: matrix?.pointee ?? font.matrix)
}
