internal import CPango
import Synchronization

/// One font file in one style, at no particular size: all lengths are in ems, with y up.
final class FontFace: @unchecked Sendable {
    struct Metrics {
        var ascent: Double = 0.8
        var descent: Double = 0.2
        var leading: Double = 0
        var capHeight: Double = 0.7
        var xHeight: Double = 0.5
        var underlinePosition: Double = -0.1
        var underlineThickness: Double = 0.05
    }

    private static let faceCount: Atomic<Int> = Atomic(0)

    /// Never reused, unlike an address, so that caches can outlive the face.
    let serialNumber: Int = faceCount.add(1, ordering: .relaxed).newValue
    let request: FontRequest
    let postScriptName: String
    let fullName: String
    let isMonospaced: Bool
    let hasColor: Bool
    let metrics: Metrics
    /// The size of the unit in which Pango reports this face's advances.
    let shapingUnit: Double
    /// An immutable `hb_font_t`, which any thread may read.
    private let shaping: OpaquePointer
    private let file: Locked<FontFile?>

    init(pattern: FontPattern, shaping: OpaquePointer) {
        self.shaping = hb_font_reference(shaping)
        request = pattern.request
        postScriptName = pattern.strings(FC_POSTSCRIPT_NAME).first ?? request.families.joined()
        fullName = pattern.strings(FC_FULLNAME).first ?? postScriptName
        isMonospaced = pattern.integer(FC_SPACING) == Int(FC_MONO)
        hasColor = pattern.flag(FC_COLOR)

        var scale: Int32 = 0
        hb_font_get_scale(shaping, nil, &scale)
        let unit: Double = 1 / Double(max(scale, 1))
        func metric(_ tag: hb_ot_metrics_tag_t) -> Double {
            var position: hb_position_t = 0
            hb_ot_metrics_get_position_with_fallback(shaping, tag, &position)
            return Double(position) * unit
        }
        shapingUnit = unit
        metrics = Metrics(
            ascent: metric(HB_OT_METRICS_TAG_HORIZONTAL_ASCENDER),
            descent: -metric(HB_OT_METRICS_TAG_HORIZONTAL_DESCENDER),
            leading: metric(HB_OT_METRICS_TAG_HORIZONTAL_LINE_GAP), capHeight: metric(HB_OT_METRICS_TAG_CAP_HEIGHT),
            xHeight: metric(HB_OT_METRICS_TAG_X_HEIGHT), underlinePosition: metric(HB_OT_METRICS_TAG_UNDERLINE_OFFSET),
            underlineThickness: metric(HB_OT_METRICS_TAG_UNDERLINE_SIZE))

        var axisCount: UInt32 = 0
        let axes: UnsafePointer<Int32>? = hb_font_get_var_coords_normalized(shaping, &axisCount)
        file = Locked(
            FontFile(
                path: pattern.strings(FC_FILE).first ?? "", index: pattern.integer(FC_INDEX) ?? 0,
                axes: Array(UnsafeBufferPointer(start: axes, count: Int(axisCount))), slant: pattern.syntheticSlant,
                isEmboldened: pattern.flag(FC_EMBOLDEN)))
    }

    deinit { hb_font_destroy(shaping) }

    var unitsPerEm: Int { Int(hb_face_get_upem(hb_font_get_face(shaping))) }
    var glyphCount: Int { Int(hb_face_get_glyph_count(hb_font_get_face(shaping))) }

    func glyph(for scalar: Unicode.Scalar) -> CGGlyph? {
        var glyph: hb_codepoint_t = 0
        return hb_font_get_nominal_glyph(shaping, scalar.value, &glyph) != 0 ? CGGlyph(truncatingIfNeeded: glyph) : nil
    }

    func advance(of glyph: CGGlyph) -> Double {
        Double(hb_font_get_glyph_h_advance(shaping, UInt32(glyph))) * shapingUnit
    }

    /// The box around the glyph's ink; null if it has none.
    func bounds(of glyph: CGGlyph) -> Box { picture(of: glyph)?.box ?? outline(of: glyph).tightBox }

    func outline(of glyph: CGGlyph) -> PathData { file.withLock { $0?.outline(of: glyph) } ?? PathData() }

    /// Nil unless the glyph has colours of its own.
    func picture(of glyph: CGGlyph) -> GlyphPicture? { hasColor ? file.withLock { $0?.picture(of: glyph) } : nil }
}
