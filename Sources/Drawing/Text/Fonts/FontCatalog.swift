internal import CPango

/// A library's fonts, and how Fontconfig is steered among them.
///
/// Pango asks for fonts by family alone, gives the system's the ties, and applies the system's rules to every request.
/// So each registered font also goes by an alias of its family, which no other font has and no rule knows.
struct FontCatalog {
    private static var aliasPrefix: String { "acetate-registered:" }

    private let registered: [InstalledFont]
    private let usesSystemFonts: Bool
    /// Registered fonts come first.
    let fonts: [InstalledFont]

    init(of config: OpaquePointer?, usesSystemFonts: Bool) {
        self.usesSystemFonts = usesSystemFonts
        registered = InstalledFont.all(in: FcConfigGetFonts(config, FcSetApplication))
        fonts = registered + InstalledFont.all(in: FcConfigGetFonts(config, FcSetSystem))
    }

    /// Adds a file's fonts to a configuration, with their aliases. Returns whether that worked.
    static func add(fileAt path: String, to config: OpaquePointer?) -> Bool {
        let oldCount: Int = FontPattern.all(in: FcConfigGetFonts(config, FcSetApplication)).count
        guard FcConfigAppFontAddFile(config, path) != 0 else { return false }
        for font in FontPattern.all(in: FcConfigGetFonts(config, FcSetApplication)).dropFirst(oldCount) {
            for family in font.strings(FC_FAMILY) { FcPatternAddString(font.pointer, FC_FAMILY, aliasPrefix + family) }
        }
        return true
    }

    /// The name itself, unless it is an alias.
    static func family(behind name: String) -> String { String(name.trimmingPrefix(aliasPrefix)) }

    /// The families to ask Pango for.
    func families(for request: FontRequest) -> [String] {
        guard usesSystemFonts else { return request.families.map { Self.aliasPrefix + $0 } }
        guard !registered.isEmpty else { return request.families }
        return request.families.flatMap { prefersRegistered($0, for: request) ? [Self.aliasPrefix + $0, $0] : [$0] }
    }

    /// Whether no installed style of the family is nearer to the request than a registered one.
    private func prefersRegistered(_ family: String, for request: FontRequest) -> Bool {
        let wanted: String = FontRequest.squeezed(family)
        func distance(among fonts: [InstalledFont]) -> Int? {
            fonts.lazy.filter { $0.family == wanted }.map { $0.request.styleDistance(to: request) }.min()
        }
        return distance(among: registered).map { $0 == distance(among: fonts) } ?? false
    }

    /// Takes out of a request to a private library what the system's rules and locale have put in, and makes the
    /// library's own families its fallbacks. They are bound weakly, so that the text's language outranks their order.
    func replaceSystemFallbacks(in request: FontPattern) {
        let asked: [String] = request.strings(FC_FAMILY).filter { $0.hasPrefix(Self.aliasPrefix) }
        // Pango makes requests of its own only for emoji.
        let isForEmoji: Bool = asked.isEmpty
        FcPatternDel(request.pointer, FC_FAMILY)
        FcPatternDel(request.pointer, FC_COLOR)
        while FcPatternRemove(request.pointer, FC_LANG, isForEmoji ? 0 : 1) != 0 {}
        for alias in asked { FcPatternAddString(request.pointer, FC_FAMILY, alias) }

        let wanted: [String] = isForEmoji ? ["emoji"] : asked.map(Self.family)
        if wanted.contains("emoji") { FcPatternAddBool(request.pointer, FC_COLOR, 1) }
        var seen: Set<String> = []
        for font in registered.filter({ wanted.contains($0.genericFamily) }) + registered
        where seen.insert(font.family).inserted {
            request.addWeakly(Self.aliasPrefix + font.request.families.joined(), to: FC_FAMILY)
        }
    }
}
