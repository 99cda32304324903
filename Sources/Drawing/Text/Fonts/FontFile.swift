internal import CPango

/// A glyph with colours of its own, and where it goes, in ems.
struct GlyphPicture: Sendable {
    let image: CGImage
    let box: Box
}

/// Reads glyphs with FreeType. Each file has a FreeType instance to itself, so that files need no common lock.
final class FontFile {
    /// Layered colour glyphs are drawn at this many pixels to the em, then scaled like bitmap ones.
    private static var pictureSize: UInt32 { 256 }
    private static var mostRememberedPictures: Int { 64 }

    private let library: FT_Library
    private let face: FT_Face
    private let slant: Double
    private let isEmboldened: Bool
    private var pictures: [CGGlyph: GlyphPicture?] = [:]

    /// `axes` are a variable font's normalised coordinates, in 2.14 fixed point.
    init?(path: String, index: Int, axes: [Int32], slant: Double, isEmboldened: Bool) {
        var (library, face): (FT_Library?, FT_Face?)
        guard FT_Init_FreeType(&library) == 0, let library else { return nil }
        guard FT_New_Face(library, path, index, &face) == 0, let face else {
            FT_Done_FreeType(library)
            return nil
        }
        self.library = library
        self.face = face
        self.slant = slant
        self.isEmboldened = isEmboldened
        var coordinates: [FT_Fixed] = axes.map { FT_Fixed($0) * 4 }
        if !axes.isEmpty { FT_Set_Var_Blend_Coordinates(face, FT_UInt(axes.count), &coordinates) }

        let strikes: UnsafeBufferPointer<FT_Bitmap_Size> = UnsafeBufferPointer(
            start: face.pointee.available_sizes, count: Int(face.pointee.num_fixed_sizes))
        if let largest = strikes.indices.max(by: { strikes[$0].y_ppem < strikes[$1].y_ppem }) {
            FT_Select_Size(face, FT_Int(largest))
        } else {
            FT_Set_Pixel_Sizes(face, 0, Self.pictureSize)
        }
    }

    deinit { FT_Done_FreeType(library) }

    func outline(of glyph: CGGlyph) -> PathData {
        var path: PathData = PathData()
        guard FT_Load_Glyph(face, FT_UInt(glyph), FT_Int32(FT_LOAD_NO_SCALE)) == 0, let slot = face.pointee.glyph,
            slot.pointee.format == FT_GLYPH_FORMAT_OUTLINE
        else { return path }
        let unitsPerEm: Int = max(Int(face.pointee.units_per_EM), 1)
        if isEmboldened { FT_Outline_Embolden(&slot.pointee.outline, unitsPerEm / 32) }

        var visitor: FT_Outline_Funcs = FT_Outline_Funcs(
            move_to: { end, path in
                extend(path) {
                    $0.close()
                    $0.move(to: point(end))
                }
            },
            line_to: { end, path in extend(path) { $0.addLine(to: point(end)) } },
            conic_to: { control, end, path in extend(path) { $0.addQuad(point(control), to: point(end)) } },
            cubic_to: { first, second, end, path in
                extend(path) { $0.addCubic(point(first), point(second), to: point(end)) }
            },
            // One more bit keeps the midpoints that TrueType leaves implied exact.
            shift: 1, delta: 0)
        withUnsafeMutablePointer(to: &path) { _ = FT_Outline_Decompose(&slot.pointee.outline, &visitor, $0) }
        path.close()
        let scale: Double = 0.5 / Double(unitsPerEm)
        return path.applying(
            CGAffineTransform(xAxis: Point(scale, 0), yAxis: Point(slant * scale, scale), origin: .zero))
    }

    func picture(of glyph: CGGlyph) -> GlyphPicture? {
        if let known = pictures[glyph] { return known }
        if pictures.count >= Self.mostRememberedPictures { pictures = [:] }
        let picture: GlyphPicture? = loadPicture(of: glyph)
        pictures[glyph] = picture
        return picture
    }

    private func loadPicture(of glyph: CGGlyph) -> GlyphPicture? {
        guard FT_Load_Glyph(face, FT_UInt(glyph), FT_Int32(FT_LOAD_COLOR | FT_LOAD_RENDER | FT_LOAD_NO_HINTING)) == 0,
            let slot = face.pointee.glyph?.pointee, slot.bitmap.pixel_mode == FT_PIXEL_MODE_BGRA.rawValue,
            let bytes = slot.bitmap.buffer,
            let bitmap = Bitmap(width: Int(slot.bitmap.width), height: Int(slot.bitmap.rows))
        else { return nil }
        for y in 0..<bitmap.height {
            memcpy(bitmap.surface.address(x: 0, y: y), bytes + y * Int(slot.bitmap.pitch), bitmap.width * 4)
        }
        let em: Double = Double(max(face.pointee.size.pointee.metrics.y_ppem, 1))
        let left: Double = Double(slot.bitmap_left) / em
        let top: Double = Double(slot.bitmap_top) / em
        let box: Box = Box(
            minX: left, minY: top - Double(bitmap.height) / em, maxX: left + Double(bitmap.width) / em, maxY: top)
        return GlyphPicture(image: CGImage(bitmap: bitmap), box: box)
    }
}

private func point(_ vector: UnsafePointer<FT_Vector>?) -> Point {
    vector.map { Point(Double($0.pointee.x), Double($0.pointee.y)) } ?? .zero
}

private func extend(_ path: UnsafeMutableRawPointer?, _ change: (inout PathData) -> Void) -> Int32 {
    if let path { change(&path.assumingMemoryBound(to: PathData.self).pointee) }
    return 0
}
