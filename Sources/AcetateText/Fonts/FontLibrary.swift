import Synchronization

/// A file that could not be added to a font library.
public struct FontFileError: Error, CustomStringConvertible {
    /// The file.
    public let url: URL

    /// The file's path and what is wrong with it.
    public var description: String {
        let exists: Bool = FileManager.default.isReadableFile(atPath: url.path)
        return "\(url.path): \(exists ? "not a TrueType or OpenType font" : "the file is missing or cannot be read")"
    }
}

/// The fonts that names and fallbacks are looked up in.
///
/// Text uses the system's fonts unless told otherwise. For pictures that are the same on every machine, make a
/// library from font files, and either assign it to `FontLibrary.default` or work inside its `perform`.
public final class FontLibrary: @unchecked Sendable {
    /// The system's fonts, and any that are registered with it.
    public static let system: FontLibrary = FontLibrary(usesSystemFonts: true)

    private static let chosen: Locked<FontLibrary?> = Locked(nil)
    /// The library whose `perform` is running.
    @TaskLocal package static var scoped: FontLibrary?

    /// The library that is used outside `perform`; at first, `system`.
    public static var `default`: FontLibrary {
        get { chosen.withLock { $0 } ?? system }
        set { chosen.withLock { $0 = newValue } }
    }

    /// The library that new fonts come from. A font keeps the library that it was made with.
    public static var current: FontLibrary { scoped ?? `default` }

    private let engine: FontEngine
    private let engineLock: NSLock = NSLock()
    let shapings: Atomic<Int> = Atomic(0)
    let rasterizations: Atomic<Int> = Atomic(0)
    /// Fonts made from bytes, whose files last only as long as they do.
    private let graphicsFonts: Locked<[CGFont]> = Locked([])

    private init(usesSystemFonts: Bool) { engine = FontEngine(usesSystemFonts: usesSystemFonts) }

    /// A library of these files alone, which ignores the system's fonts and its font settings.
    public convenience init(files: [URL]) throws(FontFileError) {
        self.init(usesSystemFonts: false)
        for file in files { try register(file) }
    }

    /// Adds the fonts in a TrueType or OpenType file or collection. Adding a file again does nothing.
    public func register(_ file: URL) throws(FontFileError) {
        guard file.isFileURL, withEngine({ $0.register(fileAt: file.path) }) else {
            throw FontFileError(url: file)
        }
    }

    func register(_ font: CGFont) -> Bool {
        guard let path = font.path else { return true }
        graphicsFonts.withLock { fonts in
            if !fonts.contains(where: { $0 === font }) { fonts.append(font) }
        }
        return withEngine { $0.register(fileAt: path) }
    }

    func withEngine<Result>(_ body: (FontEngine) -> Result) -> Result { engineLock.withLock { body(engine) } }

    /// Runs `body` with this library as the current one, on this task or thread only.
    public func perform<Result>(_ body: () throws -> Result) rethrows -> Result {
        try Self.$scoped.withValue(self, operation: body)
    }

    /// The families in the library, sorted.
    public var familyNames: [String] { withEngine { Set($0.installed.flatMap(\.request.families)).sorted() } }

    /// How many texts have been shaped with this library.
    package var shapingCount: Int { shapings.load(ordering: .relaxed) }
    /// How many masks of this library's glyphs have been made.
    package var rasterizedGlyphCount: Int { rasterizations.load(ordering: .relaxed) }
}
