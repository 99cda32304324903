import CCairo

/// Draws figures with Cairo, into a bitmap whose origin is at the bottom left.
package final class CairoCanvas {
    private let bitmap: Bitmap
    private let cairo: OpaquePointer?

    /// Curves are drawn to within `tolerance`; Cairo's default is 0.1.
    package init(_ bitmap: Bitmap, tolerance: Double = 0.1) {
        let surface: OpaquePointer? = Self.surface(bitmap)
        self.bitmap = bitmap
        cairo = cairo_create(surface)
        cairo_surface_destroy(surface)
        cairo_set_tolerance(cairo, tolerance)
        concatenate(.flipping(height: bitmap.height))
    }

    deinit { cairo_destroy(cairo) }

    package static var version: String { String(cString: cairo_version_string()) }

    package func draw(_ figure: Figure) {
        cairo_save(cairo)
        defer { cairo_restore(cairo) }
        concatenate(figure.transform)
        cairo_set_operator(cairo, Self.operators[figure.blend] ?? CAIRO_OPERATOR_OVER)
        if let clip = figure.clip {
            add(clip)
            cairo_clip(cairo)
        }
        switch figure.shape {
        case .fill(let path, let rule):
            set(figure.paint)
            add(path)
            cairo_set_fill_rule(cairo, rule == .evenOdd ? CAIRO_FILL_RULE_EVEN_ODD : CAIRO_FILL_RULE_WINDING)
            cairo_fill(cairo)
        case .stroke(let path, let style):
            set(figure.paint)
            add(path)
            cairo_set_line_width(cairo, style.width)
            cairo_set_line_cap(cairo, cairo_line_cap_t(UInt32(style.cap.rawValue)))
            cairo_set_line_join(cairo, cairo_line_join_t(UInt32(style.join.rawValue)))
            cairo_set_miter_limit(cairo, style.miterLimit)
            cairo_set_dash(cairo, style.dashes, Int32(style.dashes.count), style.dashPhase)
            cairo_stroke(cairo)
        case .image(let image, let rect, let isTiled):
            if let source = image.bitmap { draw(source, in: rect, isTiled: isTiled) }
        }
    }

    /// Draws unhinted glyphs in opaque black, at positions with y up.
    package func prepareText(family: String, size: Double, glyphs: [(id: UInt16, position: CGPoint)]) -> () -> Void {
        let placed: [cairo_glyph_t] = glyphs.map {
            cairo_glyph_t(index: UInt($0.id), x: $0.position.x, y: $0.position.y)
        }
        let options: OpaquePointer? = cairo_font_options_create()
        cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY)
        cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_NONE)
        cairo_set_font_options(cairo, options)
        cairo_font_options_destroy(options)
        cairo_select_font_face(cairo, family, CAIRO_FONT_SLANT_NORMAL, CAIRO_FONT_WEIGHT_NORMAL)
        var matrix: cairo_matrix_t = cairo_matrix_t(xx: size, yx: 0, xy: 0, yy: -size, x0: 0, y0: 0)
        cairo_set_font_matrix(cairo, &matrix)
        return { cairo_show_glyphs(self.cairo, placed, Int32(placed.count)) }
    }

    /// The modes that mean the same in both libraries, also outside the shape.
    package static let sharedBlendModes: [CGBlendMode] = CGBlendMode.allCases.filter { operators[$0] != nil }

    private static let operators: [CGBlendMode: cairo_operator_t] = [
        .normal: CAIRO_OPERATOR_OVER, .multiply: CAIRO_OPERATOR_MULTIPLY, .screen: CAIRO_OPERATOR_SCREEN,
        .overlay: CAIRO_OPERATOR_OVERLAY, .darken: CAIRO_OPERATOR_DARKEN, .lighten: CAIRO_OPERATOR_LIGHTEN,
        .colorDodge: CAIRO_OPERATOR_COLOR_DODGE, .colorBurn: CAIRO_OPERATOR_COLOR_BURN,
        .softLight: CAIRO_OPERATOR_SOFT_LIGHT, .hardLight: CAIRO_OPERATOR_HARD_LIGHT,
        .difference: CAIRO_OPERATOR_DIFFERENCE, .exclusion: CAIRO_OPERATOR_EXCLUSION, .hue: CAIRO_OPERATOR_HSL_HUE,
        .saturation: CAIRO_OPERATOR_HSL_SATURATION, .color: CAIRO_OPERATOR_HSL_COLOR,
        .luminosity: CAIRO_OPERATOR_HSL_LUMINOSITY, .clear: CAIRO_OPERATOR_CLEAR, .copy: CAIRO_OPERATOR_SOURCE,
        .sourceAtop: CAIRO_OPERATOR_ATOP, .destinationOver: CAIRO_OPERATOR_DEST_OVER,
        .destinationOut: CAIRO_OPERATOR_DEST_OUT, .xor: CAIRO_OPERATOR_XOR, .plusLighter: CAIRO_OPERATOR_ADD,
    ]

    private static func surface(_ bitmap: Bitmap) -> OpaquePointer? {
        let bytes: UnsafeMutablePointer<UInt8> = UnsafeMutableRawPointer(bitmap.surface.start).assumingMemoryBound(
            to: UInt8.self)
        return cairo_image_surface_create_for_data(
            bytes, CAIRO_FORMAT_ARGB32, Int32(bitmap.width), Int32(bitmap.height), Int32(bitmap.width * 4))
    }

    private func concatenate(_ transform: CGAffineTransform) {
        var matrix: cairo_matrix_t = cairo_matrix_t(
            xx: transform.a, yx: transform.b, xy: transform.c, yy: transform.d, x0: transform.tx, y0: transform.ty)
        cairo_transform(cairo, &matrix)
    }

    private func add(_ path: CGPath) {
        path.data.forEachPiece { piece in
            switch piece {
            case .move(let point): cairo_move_to(cairo, point.x, point.y)
            case .line(_, let point): cairo_line_to(cairo, point.x, point.y)
            case .curve(let curve):
                cairo_curve_to(
                    cairo, curve.first.x, curve.first.y, curve.second.x, curve.second.y, curve.end.x, curve.end.y)
            case .close: cairo_close_path(cairo)
            }
        }
    }

    private func set(_ paint: Figure.Paint) {
        switch paint {
        case .color(let color):
            cairo_set_source_rgba(
                cairo, Double(color.rgba.red), Double(color.rgba.green), Double(color.rgba.blue), color.alpha)
        case .linear(let ramp, let start, let end):
            set(ramp, cairo_pattern_create_linear(start.x, start.y, end.x, end.y))
        case .radial(let ramp, let start, let startRadius, let end, let endRadius):
            set(ramp, cairo_pattern_create_radial(start.x, start.y, startRadius, end.x, end.y, endRadius))
        }
    }

    private func set(_ ramp: Figure.Ramp, _ pattern: OpaquePointer?) {
        for (index, color) in ramp.colors.enumerated() {
            cairo_pattern_add_color_stop_rgba(
                pattern, Double(index) / Double(ramp.colors.count - 1), Double(color.rgba.red),
                Double(color.rgba.green), Double(color.rgba.blue), color.alpha)
        }
        cairo_pattern_set_extend(pattern, ramp.options.isEmpty ? CAIRO_EXTEND_NONE : CAIRO_EXTEND_PAD)
        cairo_set_source(cairo, pattern)
        cairo_pattern_destroy(pattern)
    }

    private func draw(_ source: Bitmap, in rect: CGRect, isTiled: Bool) {
        let width: Double = Double(source.width)
        let height: Double = Double(source.height)
        concatenate(CGAffineTransform(rect.width / width, 0, 0, -rect.height / height, rect.minX, rect.maxY))
        let surface: OpaquePointer? = Self.surface(source)
        cairo_set_source_surface(cairo, surface, 0, 0)
        cairo_surface_destroy(surface)
        cairo_pattern_set_filter(cairo_get_source(cairo), CAIRO_FILTER_BILINEAR)
        cairo_pattern_set_extend(cairo_get_source(cairo), isTiled ? CAIRO_EXTEND_REPEAT : CAIRO_EXTEND_PAD)
        if isTiled { return cairo_paint(cairo) }
        cairo_rectangle(cairo, 0, 0, width, height)
        cairo_fill(cairo)
    }
}
