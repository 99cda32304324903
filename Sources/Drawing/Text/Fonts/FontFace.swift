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
    /// "opsz".
    private static var opticalSizeTag: hb_tag_t { 0x6F70_737A }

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
    /// The sizes in points over which a variable font's design changes.
    private let opticalSizes: (least: Double, most: Double)?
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

        var axis: hb_ot_var_axis_info_t = hb_ot_var_axis_info_t()
        let hasAxis: Bool = hb_ot_var_find_axis_info(hb_font_get_face(shaping), Self.opticalSizeTag, &axis) != 0
        opticalSizes = hasAxis ? (Double(axis.min_value), Double(axis.max_value)) : nil
        file = Locked(
            FontFile(
                path: pattern.strings(FC_FILE).first ?? "", index: pattern.integer(FC_INDEX) ?? 0,
                axes: Self.axes(of: shaping), slant: pattern.syntheticSlant,
                isEmboldened: pattern.flag(FC_EMBOLDEN)))
    }

    deinit { hb_font_destroy(shaping) }

    /// A variable font's normalised coordinates.
    static func axes(of shaping: OpaquePointer) -> [Int32] {
        var count: UInt32 = 0
        let axes: UnsafePointer<Int32>? = hb_font_get_var_coords_normalized(shaping, &count)
        return Array(UnsafeBufferPointer(start: axes, count: Int(count)))
    }

    /// Which design suits text of `size` points; nil if there is only one. Each is a font to load and keep, so they
    /// are a point apart, and a sixteenth of an octave above 64.
    func opticalSize(for size: Double) -> Int? {
        guard let opticalSizes else { return nil }
        let stepped: Double = size <= 64 ? size : exp2((16 * log2(size)).rounded() / 16)
        return Int(min(max(stepped, opticalSizes.least.rounded(.down)), opticalSizes.most.rounded(.up)).rounded())
    }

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
