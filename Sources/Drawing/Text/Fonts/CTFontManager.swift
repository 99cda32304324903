// swift-format-ignore-file: AlwaysUseLowerCamelCase

/// A font without a size.
public final class CGFont: Sendable {
    /// The font's PostScript name.
    public let postScriptName: CFString?
    /// Fontconfig reads only files, so a font made from bytes keeps them in one that has no name on disk.
    private let file: FileHandle?

    var path: String? { file.map { "/proc/self/fd/\($0.fileDescriptor)" } }

    /// The font with a name in the current library, or a stand-in for it.
    public init?(_ name: CFString) {
        guard let face = CTFont(name, size: 0).face else { return nil }
        postScriptName = face.postScriptName
        file = nil
    }

    /// The font in the bytes of a TrueType or OpenType file.
    public init?(_ provider: CGDataProvider) {
        guard let stream = tmpfile() else { return nil }
        let file: FileHandle = FileHandle(fileDescriptor: dup(fileno(stream)), closeOnDealloc: true)
        fclose(stream)
        guard (try? file.write(contentsOf: provider.bytes)) != nil,
            let font = InstalledFont.all(inFileAt: "/proc/self/fd/\(file.fileDescriptor)").first
        else { return nil }
        postScriptName = font.postScriptName ?? font.request.families.first
        self.file = file
    }
}

/// Why a font could not be registered.
public final class CFError: Error, CustomStringConvertible {
    /// The file and the cause.
    public let description: String

    init(_ description: String) { self.description = description }
}

/// How long a font stays registered. The choice has no effect here: it stays for as long as its library does.
public enum CTFontManagerScope: UInt32, Sendable {
    case none, process
}

/// Adds a file's fonts to the current library. On failure, `error` receives a retained error.
@discardableResult
public func CTFontManagerRegisterFontsForURL(
    _ url: CFURL, _ scope: CTFontManagerScope, _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?
) -> Bool {
    do {
        try FontLibrary.current.register(url)
        return true
    } catch let failure {
        error?.pointee = Unmanaged.passRetained(CFError(failure.description))
        return false
    }
}

/// Adds a font to the current library. On failure, `error` receives a retained error.
@discardableResult
public func CTFontManagerRegisterGraphicsFont(_ font: CGFont, _ error: UnsafeMutablePointer<Unmanaged<CFError>?>?)
    -> Bool
{
    if FontLibrary.current.register(font) { return true }
    error?.pointee = Unmanaged.passRetained(CFError("\(font.postScriptName ?? "font"): Fontconfig refused the font"))
    return false
}

/// The families in the current library.
public func CTFontManagerCopyAvailableFontFamilyNames() -> CFArray { FontLibrary.current.familyNames }

/// The font at a size. A font made from bytes is added to the current library. Of `attributes`, only the size has
/// an effect.
public func CTFontCreateWithGraphicsFont(
    _ font: CGFont, _ size: CGFloat, _ matrix: UnsafePointer<CGAffineTransform>?, _ attributes: CTFontDescriptor?
) -> CTFont {
    CTFontManagerRegisterGraphicsFont(font, nil)
    return CTFontCreateWithName(font.postScriptName ?? "", size == 0 ? attributes?.size ?? 0 : size, matrix)
}
