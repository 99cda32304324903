import Synchronization

/// A file that could not be added to a font library.
public struct FontFileError: Error, CustomStringConvertible {
    /// The file.
    public let url: URL

    /// The file's path and what is wrong with it.
    public var description: String {
        let cause: String =
            if !FileManager.default.isReadableFile(atPath: url.path) {
                "the file is missing or cannot be read"
            } else if ["woff", "woff2"].contains(url.pathExtension.lowercased()) {
                "WOFF and WOFF2 files are not read; use the font's TrueType or OpenType file"
            } else {
                "not a TrueType or OpenType font"
            }
        return "\(url.path): \(cause)"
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

    private let usesSystemFonts: Bool
    private let givenWarnings: Locked<Set<String>> = Locked([])

    package init(usesSystemFonts: Bool) {
        self.usesSystemFonts = usesSystemFonts
        engine = FontEngine(usesSystemFonts: usesSystemFonts)
    }

    /// A library of these files alone, which ignores the system's fonts and its font settings. Fallback
    /// goes to the first file that suits the text's language.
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

    /// Why text would be blank, if it would. The caller tells the user, so shaping will not print it as well.
    package func takeOverBlankTextWarning() -> String? {
        guard withEngine({ $0.installed.isEmpty }) else { return nil }
        givenWarnings.withLock { _ = $0.insert(blankTextWarning) }
        return blankTextWarning
    }

    var blankTextWarning: String {
        usesSystemFonts
            ? "no fonts are installed, so text is blank; install one, such as the package fonts-liberation2"
            : "the font library has no fonts, so text is blank"
    }

    /// Prints to standard error, since Core Text's calls have no way to fail.
    func warnOnce(_ message: String) {
        guard givenWarnings.withLock({ $0.insert(message).inserted }) else { return }
        try? FileHandle.standardError.write(contentsOf: Data("warning: \(message)\n".utf8))
    }

    /// The warnings that have been printed or taken over.
    package var warnings: Set<String> { givenWarnings.withLock { $0 } }

    /// How many texts have been shaped with this library.
    package var shapingCount: Int { shapings.load(ordering: .relaxed) }
    /// How many masks of this library's glyphs have been made.
    package var rasterizedGlyphCount: Int { rasterizations.load(ordering: .relaxed) }
}
