internal import CPango

/// Pango and Fontconfig's state for one library. Neither is thread-safe, so the library's lock guards it.
final class FontEngine {
    /// Pango lays everything out at this many pixels to the em. Unhinted text scales exactly, so one Pango font
    /// serves every size, and animating a size loads nothing.
    private static var referenceSize: Double { 64 }
    /// Names come from callers, so the table that remembers them is emptied when it reaches this size.
    private static var mostRememberedNames: Int { 1024 }

    private struct FaceKey: Hashable {
        var file: [String]
        var index: Int?
        var variations: [String]
        var slant: Double
        var isEmboldened: Bool
    }

    private let config: OpaquePointer?
    private let fontMap: UnsafeMutablePointer<PangoFontMap>
    let context: OpaquePointer?
    private var faces: [FaceKey: FontFace] = [:]
    private var requestsByName: [String: FontRequest] = [:]
    private var facesByRequest: [FontRequest: FontFace?] = [:]
    private var files: [String] = []
    /// Registered fonts come first, so that they win over the system's.
    private(set) lazy var installed: [InstalledFont] = listFonts()

    init(usesSystemFonts: Bool) {
        config = usesSystemFonts ? FcInitLoadConfigAndFonts() : FcConfigCreate()
        fontMap = pango_ft2_font_map_new()
        context = pango_font_map_create_context(fontMap)
        pango_fc_font_map_set_config(OpaquePointer(fontMap), config)
        pango_context_set_round_glyph_positions(context, 0)
        pango_context_set_language(context, pango_language_from_string("en"))
    }

    deinit {
        g_object_unref(UnsafeMutableRawPointer(context))
        g_object_unref(fontMap)
        FcConfigDestroy(config)
    }

    /// Whether the file held a font.
    func register(fileAt path: String) -> Bool {
        if files.contains(path) { return true }
        guard !InstalledFont.all(inFileAt: path).isEmpty, FcConfigAppFontAddFile(config, path) != 0 else {
            return false
        }
        files.append(path)
        pango_fc_font_map_config_changed(OpaquePointer(fontMap))
        (installed, requestsByName, facesByRequest) = (listFonts(), [:], [:])
        return true
    }

    func request(named name: String) -> FontRequest {
        if let known = requestsByName[name] { return known }
        if requestsByName.count >= Self.mostRememberedNames { (requestsByName, facesByRequest) = ([:], [:]) }
        let request: FontRequest = FontRequest(name: name, installed: installed)
        requestsByName[name] = request
        return request
    }

    /// Nil if the library has no fonts at all.
    func face(for request: FontRequest) -> FontFace? {
        if let known = facesByRequest[request] { return known }
        guard !installed.isEmpty,
            let font = withDescription(of: request, { pango_font_map_load_font(fontMap, context, $0) })
        else { return nil }
        defer { g_object_unref(font) }
        let face: FontFace? = face(of: font)
        facesByRequest[request] = face
        return face
    }

    func face(of font: UnsafeMutablePointer<PangoFont>) -> FontFace? {
        let asFontconfig: UnsafeMutablePointer<PangoFcFont> = UnsafeMutableRawPointer(font).assumingMemoryBound(
            to: PangoFcFont.self)
        guard let pointer = pango_fc_font_get_pattern(asFontconfig) else { return nil }
        let pattern: FontPattern = FontPattern(pointer: pointer)
        let key: FaceKey = FaceKey(
            file: pattern.strings(FC_FILE), index: pattern.integer(FC_INDEX),
            variations: pattern.strings(FC_FONT_VARIATIONS),
            slant: pattern.syntheticSlant, isEmboldened: pattern.flag(FC_EMBOLDEN))
        if faces[key] == nil {
            faces[key] = pango_font_get_hb_font(font).map { FontFace(pattern: pattern, shaping: $0) }
        }
        return faces[key]
    }

    /// Calls `body` with a `PangoFontDescription`.
    func withDescription<Result>(of request: FontRequest, _ body: (OpaquePointer?) -> Result) -> Result {
        let description: OpaquePointer? = pango_font_description_new()
        defer { pango_font_description_free(description) }
        pango_font_description_set_family(description, request.families.joined(separator: ","))
        pango_font_description_set_weight(description, PangoWeight(UInt32(min(max(request.weight, 100), 1000))))
        pango_font_description_set_style(description, request.isItalic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL)
        // Pango's stretches go up from 50 % in steps of 12.5.
        pango_font_description_set_stretch(
            description, PangoStretch(UInt32(min(max((request.stretch * 2 - 88) / 25, 0), 8))))
        pango_font_description_set_absolute_size(description, Self.referenceSize * Double(PANGO_SCALE))
        return body(description)
    }

    private func listFonts() -> [InstalledFont] {
        [FcSetApplication, FcSetSystem].flatMap { InstalledFont.all(in: FcConfigGetFonts(config, $0)) }
    }
}
