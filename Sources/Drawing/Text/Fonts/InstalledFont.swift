internal import CPango

/// The names by which a font in a library can be asked for.
struct InstalledFont {
    let request: FontRequest
    let postScriptName: String?
    /// Squeezed, like `names`.
    let family: String
    let names: [String]
    /// "emoji", "monospace", "serif" or "sans-serif", as far as the font's flags and name tell.
    let genericFamily: String

    init(_ pattern: FontPattern) {
        request = pattern.request
        postScriptName = pattern.strings(FC_POSTSCRIPT_NAME).first
        family = FontRequest.squeezed(request.families.first ?? "")
        names = (pattern.strings(FC_POSTSCRIPT_NAME) + pattern.strings(FC_FULLNAME)).map(FontRequest.squeezed)
        genericFamily =
            if pattern.flag(FC_COLOR) {
                "emoji"
            } else if pattern.integer(FC_SPACING) == Int(FC_MONO) {
                "monospace"
            } else if family.contains("serif"), !family.contains("sans") {
                "serif"
            } else {
                "sans-serif"
            }
    }

    /// The usable fonts in a set that Fontconfig owns.
    static func all(in set: UnsafeMutablePointer<FcFontSet>?) -> [InstalledFont] {
        FontPattern.all(in: set).filter(\.isUsable).map(InstalledFont.init)
    }

    /// The fonts in a file; none if it is not a TrueType or OpenType font or collection.
    static func all(inFileAt path: String) -> [InstalledFont] {
        // FreeType unpacks a web font under any name, and HarfBuzz, which shapes, does not.
        let blob: OpaquePointer? = hb_blob_create_from_file(path)
        defer { hb_blob_destroy(blob) }
        guard hb_face_count(blob) > 0, let set = FcFontSetCreate() else { return [] }
        defer { FcFontSetDestroy(set) }
        FcFreeTypeQueryAll(path, .max, nil, nil, set)
        return all(in: set)
    }
}
