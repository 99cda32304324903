internal import CPango

/// A `FcPattern`: Fontconfig's description of one font.
struct FontPattern {
    let pointer: OpaquePointer

    /// The patterns in a set that Fontconfig owns.
    static func all(in set: UnsafeMutablePointer<FcFontSet>?) -> [FontPattern] {
        guard let set = set?.pointee else { return [] }
        return (0..<Int(set.nfont)).compactMap { set.fonts[$0].map(FontPattern.init) }
    }

    /// Whether Pango will use the font. Fontconfig also lists web fonts, Type 1 fonts and bitmap fonts.
    var isUsable: Bool {
        let path: String = strings(FC_FILE).joined()
        return ["TrueType", "CFF"].contains(strings(FC_FONTFORMAT).joined()) && !path.hasSuffix(".woff")
            && !path.hasSuffix(".woff2")
    }

    func addWeakly(_ text: String, to key: String) {
        text.withCString { characters in
            var value: FcValue = FcValue()
            value.type = FcTypeString
            value.u.s = UnsafeRawPointer(characters).assumingMemoryBound(to: FcChar8.self)
            FcPatternAddWeak(pointer, key, value, 1)
        }
    }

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
            families: strings(FC_FAMILY).prefix(1).map(FontCatalog.family),
            weight: Int(FcWeightToOpenType(Int32(integer(FC_WEIGHT) ?? Int(FC_WEIGHT_REGULAR)))),
            isItalic: (integer(FC_SLANT) ?? 0) != 0, stretch: integer(FC_WIDTH) ?? 100)
    }
}
