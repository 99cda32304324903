internal import CPango

/// Pango and Fontconfig's state for one library. Neither is thread-safe, so the library's lock guards it.
final class FontEngine {
    /// Pango lays everything out at this many pixels to the em. Unhinted text scales exactly, so one Pango font
    /// serves every size, and animating a size loads nothing, unless the font's design varies with its size.
    private static var referenceSize: Double { 64 }
    /// Names come from callers, so the table that remembers them is emptied when it reaches this size.
    private static var mostRememberedNames: Int { 1024 }
    /// Fontconfig's width for each `PangoStretch`.
    private static let stretches: [Int] = [50, 63, 75, 87, 100, 113, 125, 150, 200]

    private struct Query: Hashable {
        let request: FontRequest
        let opticalSize: Int?
    }

    private struct FaceKey: Hashable {
        var file: [String]
        var index: Int?
        var axes: [Int32]
        var slant: Double
        var isEmboldened: Bool
    }

    private let config: OpaquePointer?
    private let fontMap: UnsafeMutablePointer<PangoFontMap>
    let context: OpaquePointer?
    private var faces: [FaceKey: FontFace] = [:]
    private var requestsByName: [String: FontRequest] = [:]
    private var facesByQuery: [Query: FontFace?] = [:]
    private var files: [String] = []
    private let usesSystemFonts: Bool
    private lazy var catalog: FontCatalog = FontCatalog(of: config, usesSystemFonts: usesSystemFonts)

    var installed: [InstalledFont] { catalog.fonts }

    init(usesSystemFonts: Bool) {
        self.usesSystemFonts = usesSystemFonts
        config = usesSystemFonts ? FcInitLoadConfigAndFonts() : FcConfigCreate()
        fontMap = pango_ft2_font_map_new()
        context = pango_font_map_create_context(fontMap)
        pango_fc_font_map_set_config(OpaquePointer(fontMap), config)
        pango_context_set_round_glyph_positions(context, 0)
        pango_context_set_language(context, pango_language_from_string("en"))
        guard !usesSystemFonts else { return }
        let substitute: PangoFcSubstituteFunc = { pattern, engine in
            guard let pattern, let engine else { return }
            Unmanaged<FontEngine>.fromOpaque(engine).takeUnretainedValue().catalog
                .replaceSystemFallbacks(in: FontPattern(pointer: pattern))
        }
        pango_fc_font_map_set_default_substitute(
            OpaquePointer(fontMap), substitute, Unmanaged.passUnretained(self).toOpaque(), nil)
    }

    deinit {
        g_object_unref(UnsafeMutableRawPointer(context))
        g_object_unref(fontMap)
        FcConfigDestroy(config)
    }

    /// Whether the file held a font.
    func register(fileAt path: String) -> Bool {
        if files.contains(path) { return true }
        guard !InstalledFont.all(inFileAt: path).isEmpty, FontCatalog.add(fileAt: path, to: config) else {
            return false
        }
        files.append(path)
        pango_fc_font_map_config_changed(OpaquePointer(fontMap))
        catalog = FontCatalog(of: config, usesSystemFonts: usesSystemFonts)
        forgetAnswers()
        return true
    }

    private func forgetAnswers() {
        requestsByName = [:]
        facesByQuery = [:]
    }

    func request(named name: String) -> FontRequest {
        if let known = requestsByName[name] { return known }
        if requestsByName.count >= Self.mostRememberedNames { forgetAnswers() }
        let request: FontRequest = FontRequest(name: name, installed: installed)
        requestsByName[name] = request
        return request
    }

    /// Nil if the library has no fonts at all.
    func face(for request: FontRequest, opticalSize: Int? = nil) -> FontFace? {
        let query: Query = Query(request: request, opticalSize: opticalSize)
        if let known = facesByQuery[query] { return known }
        guard !installed.isEmpty, let font = loadFont(for: request, opticalSize: opticalSize) else { return nil }
        defer { g_object_unref(font) }
        let face: FontFace? = face(of: font)
        facesByQuery[query] = face
        return face
    }

    /// The face in its design for text of `size` points.
    func face(for request: FontRequest, size: Double) -> FontFace? {
        let general: FontFace? = face(for: request)
        return general?.opticalSize(for: size).flatMap { face(for: request, opticalSize: $0) } ?? general
    }

    /// For the caller to release.
    func loadFont(for request: FontRequest, opticalSize: Int?) -> UnsafeMutablePointer<PangoFont>? {
        withDescription(of: request) { description in
            // Pango would choose the design by the reference size.
            if let opticalSize { pango_font_description_set_variations(description, "opsz=\(opticalSize)") }
            return pango_font_map_load_font(fontMap, context, description)
        }
    }

    func face(of font: UnsafeMutablePointer<PangoFont>) -> FontFace? {
        let asFontconfig: UnsafeMutablePointer<PangoFcFont> = UnsafeMutableRawPointer(font).assumingMemoryBound(
            to: PangoFcFont.self)
        guard let pointer = pango_fc_font_get_pattern(asFontconfig), let shaping = pango_font_get_hb_font(font) else {
            return nil
        }
        let pattern: FontPattern = FontPattern(pointer: pointer)
        let key: FaceKey = FaceKey(
            file: pattern.strings(FC_FILE), index: pattern.integer(FC_INDEX),
            axes: FontFace.axes(of: shaping),
            slant: pattern.syntheticSlant, isEmboldened: pattern.flag(FC_EMBOLDEN))
        if faces[key] == nil { faces[key] = FontFace(pattern: pattern, shaping: shaping) }
        return faces[key]
    }

    /// Calls `body` with a `PangoFontDescription`.
    func withDescription<Result>(of request: FontRequest, _ body: (OpaquePointer?) -> Result) -> Result {
        let description: OpaquePointer? = pango_font_description_new()
        defer { pango_font_description_free(description) }
        pango_font_description_set_family(description, catalog.families(for: request).joined(separator: ","))
        pango_font_description_set_weight(description, PangoWeight(UInt32(min(max(request.weight, 100), 1000))))
        pango_font_description_set_style(description, request.isItalic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL)
        let gaps: [Int] = Self.stretches.map { abs($0 - request.stretch) }
        let nearest: Int = gaps.indices.min { gaps[$0] < gaps[$1] } ?? 0
        pango_font_description_set_stretch(description, PangoStretch(UInt32(nearest)))
        pango_font_description_set_absolute_size(description, Self.referenceSize * Double(PANGO_SCALE))
        return body(description)
    }
}
