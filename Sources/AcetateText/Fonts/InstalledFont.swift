internal import CPango

/// A `FcPattern`: Fontconfig's description of one font.
struct FontPattern {
    let pointer: OpaquePointer

    func strings(_ key: String) -> [String] {
        var found: [String] = []
        var text: UnsafeMutablePointer<FcChar8>?
        while FcPatternGetString(pointer, key, Int32(found.count), &text) == FcResultMatch, let text {
            found.append(String(cString: text))
        }
        return found
    }

    func integer(_ key: String) -> Int? {
        var value: Int32 = 0
        return FcPatternGetInteger(pointer, key, 0, &value) == FcResultMatch ? Int(value) : nil
    }

    func flag(_ key: String) -> Bool {
        var value: FcBool = 0
        return FcPatternGetBool(pointer, key, 0, &value) == FcResultMatch && value != 0
    }

    /// The slant that Fontconfig asks for when a family has no italic.
    var syntheticSlant: Double {
        var matrix: UnsafeMutablePointer<FcMatrix>?
        guard FcPatternGetMatrix(pointer, FC_MATRIX, 0, &matrix) == FcResultMatch, let matrix, matrix.pointee.yy != 0
        else { return 0 }
        return matrix.pointee.xy / matrix.pointee.yy
    }

    /// The request that this font answers best.
    var request: FontRequest {
        FontRequest(
            families: Array(strings(FC_FAMILY).prefix(1)),
            weight: Int(FcWeightToOpenType(Int32(integer(FC_WEIGHT) ?? Int(FC_WEIGHT_REGULAR)))),
            isItalic: (integer(FC_SLANT) ?? 0) != 0, stretch: integer(FC_WIDTH) ?? 100)
    }
}

/// The names by which a font in a library can be asked for.
struct InstalledFont {
    let request: FontRequest
    let postScriptName: String?
    /// Squeezed, like `names`.
    let family: String
    let names: [String]

    init(_ pattern: FontPattern) {
        request = pattern.request
        postScriptName = pattern.strings(FC_POSTSCRIPT_NAME).first
        family = FontRequest.squeezed(request.families.first ?? "")
        names = (pattern.strings(FC_POSTSCRIPT_NAME) + pattern.strings(FC_FULLNAME)).map(FontRequest.squeezed)
    }

    /// The fonts in a set that Fontconfig owns.
    static func all(in set: UnsafeMutablePointer<FcFontSet>?) -> [InstalledFont] {
        guard let set = set?.pointee else { return [] }
        return (0..<Int(set.nfont)).compactMap { set.fonts[$0].map { InstalledFont(FontPattern(pointer: $0)) } }
    }

    /// The fonts in a file; none if it is not a TrueType or OpenType font or collection.
    static func all(inFileAt path: String) -> [InstalledFont] {
        guard let set = FcFontSetCreate() else { return [] }
        defer { FcFontSetDestroy(set) }
        FcFreeTypeQueryAll(path, .max, nil, nil, set)
        let formats: [String] =
            set.pointee.nfont > 0
            ? set.pointee.fonts[0].map { FontPattern(pointer: $0).strings(FC_FONTFORMAT) } ?? [] : []
        return formats == ["TrueType"] || formats == ["CFF"] ? all(in: set) : []
    }
}
