internal import CPango

/// Has Pango split one paragraph by direction, script and font, shape the pieces, and find where lines may break.
struct Shaper {
    struct StyledRange {
        /// In UTF-16 code units; the range starts where the one before it ends.
        let end: Int
        let style: TextStyle
    }

    /// The character that a byte of UTF-8 belongs to.
    private struct Source {
        let characterNumber: Int32
        let styleNumber: Int32
        let stringIndex: Int
    }

    private static var emptyGlyph: PangoGlyph { 0x0FFF_FFFF }
    private static var unknownGlyphFlag: PangoGlyph { 0x1000_0000 }
    /// In UTF-16 code units. Each takes about 200 bytes once it is laid out.
    private static var longestText: Int { 1 << 22 }
    /// Pango cannot be interrupted, so a paragraph of more bytes is shaped in parts. Each ends at a space, or else at
    /// twice this length.
    private static var partLength: Int { 8192 }

    private let styles: [StyledRange]
    private var bytes: [CChar] = []
    private var sources: [Source] = []
    private var glyphs: [ShapedGlyph] = []
    /// The present paragraph's first glyph.
    private var paragraphStart: Int = 0

    /// Fallback fonts come from the library of the first style's font. It ends early if the current `StopCondition`
    /// is met.
    static func shape(_ string: String, styles: [StyledRange]) -> [ShapedGlyph] {
        guard let library = styles.first?.style.font.library else { return [] }
        library.shapings.add(1, ordering: .relaxed)
        var shaper: Shaper = Shaper(styles: styles)
        var index: Int = 0
        var styleNumber: Int = 0
        var previous: Unicode.Scalar = " "
        var poll: StopPoll = StopPoll()
        for scalar in string.unicodeScalars {
            if poll.shouldStop() { return shaper.glyphs }
            guard index < longestText else {
                library.warnOnce("text is left out after its first \(longestText) UTF-16 code units")
                break
            }
            while index >= styles[styleNumber].end, styleNumber + 1 < styles.count { styleNumber += 1 }
            if scalar == "\n" || scalar == "\r" || scalar == "\u{2029}" {
                if previous != "\r" || scalar != "\n" {
                    shaper.finishParagraph(in: library, separator: (index, styleNumber))
                }
            } else {
                let startsWord: Bool = previous == " " && scalar != " "
                if shaper.bytes.count >= (startsWord ? partLength : 2 * partLength) { shaper.finishPart(in: library) }
                // Pango would take a null for the end of the text.
                shaper.append(scalar == "\0" ? "\u{200B}" : scalar, at: index, styleNumber: styleNumber)
            }
            index = index + UTF16.width(scalar)
            previous = scalar
        }
        shaper.finishParagraph(in: library, separator: nil)
        return shaper.glyphs
    }

    private mutating func append(_ scalar: Unicode.Scalar, at index: Int, styleNumber: Int) {
        let source: Source = Source(
            characterNumber: (sources.last?.characterNumber ?? -1) + 1, styleNumber: Int32(styleNumber),
            stringIndex: index)
        for byte in scalar.utf8 {
            bytes.append(CChar(truncatingIfNeeded: byte))
            sources.append(source)
        }
    }

    private mutating func finishPart(in library: FontLibrary) {
        guard !bytes.isEmpty else { return }
        var part: [ShapedGlyph] = library.withEngine { shapePart(with: $0, library: library) }
        if !part.isEmpty, glyphs.count > paragraphStart {
            part[0].marks.remove(.mustStartLine)
            part[0].marks.insert(.mayStartLine)
        }
        glyphs += part
        bytes = []
        sources = []
    }

    private mutating func finishParagraph(in library: FontLibrary, separator: (index: Int, styleNumber: Int)?) {
        finishPart(in: library)
        let first: Int = paragraphStart
        if let separator {
            // The separator is a glyph too, so that an empty line has a font to take its height from.
            let style: TextStyle = styles[separator.styleNumber].style
            let isRightToLeft: Bool = glyphs.count > first && glyphs[first].item.isInRightToLeftParagraph
            let item: TextItem = TextItem(
                style: style, font: style.font, level: isRightToLeft ? 1 : 0, isInRightToLeftParagraph: isRightToLeft)
            let id: CGGlyph = style.font.face?.glyph(for: " ") ?? 0
            glyphs.append(
                ShapedGlyph(
                    id: id, marks: [.startsCluster, .space, .invisible], index: separator.index, advance: 0,
                    offset: .zero, item: item))
        }
        if first < glyphs.count { glyphs[first].marks.formUnion([.startsParagraph, .mustStartLine]) }
        paragraphStart = glyphs.count
    }

    /// A paragraph's later parts keep the direction of its first.
    private var chosenDirection: CTWritingDirection {
        guard glyphs.count > paragraphStart else {
            return styles[Int(sources[0].styleNumber)].style.paragraph.direction
        }
        return glyphs[paragraphStart].item.isInRightToLeftParagraph ? .rightToLeft : .leftToRight
    }

    private func shapePart(with engine: FontEngine, library: FontLibrary) -> [ShapedGlyph] {
        guard !engine.installed.isEmpty, let last = sources.last else {
            library.warnOnce(library.blankTextWarning)
            return []
        }
        let count: Int32 = Int32(bytes.count)
        return (bytes + [0]).withUnsafeBufferPointer { buffer in
            guard let text = buffer.baseAddress else { return [] }
            var breaks: [PangoLogAttr] = Array(repeating: PangoLogAttr(), count: Int(last.characterNumber) + 2)
            pango_get_log_attrs(
                text, count, -1, pango_context_get_language(engine.context), &breaks, last.characterNumber + 2)

            let chosen: CTWritingDirection = chosenDirection
            var direction: PangoDirection = chosen == .rightToLeft ? PANGO_DIRECTION_RTL : PANGO_DIRECTION_LTR
            if chosen == .natural {
                direction = PANGO_DIRECTION_WEAK_LTR
                g_free(pango_log2vis_get_embedding_levels(text, count, &direction))
            }

            let attributes: OpaquePointer? = makeAttributes(with: engine)
            let items: UnsafeMutablePointer<GList>? = pango_itemize_with_base_dir(
                engine.context, direction, text, 0, count, attributes, nil)
            let output: UnsafeMutablePointer<PangoGlyphString> = pango_glyph_string_new()
            defer {
                pango_glyph_string_free(output)
                g_list_free_full(items) { pango_item_free($0?.assumingMemoryBound(to: PangoItem.self)) }
                pango_attr_list_unref(attributes)
            }
            var result: [ShapedGlyph] = []
            for link in sequence(first: items, next: { $0?.pointee.next }) {
                guard var piece = link?.pointee.data.assumingMemoryBound(to: PangoItem.self).pointee,
                    var face = piece.analysis.font.flatMap(engine.face(of:))
                else { continue }
                let style: TextStyle = styles[Int(sources[Int(piece.offset)].styleNumber)].style
                let design: UnsafeMutablePointer<PangoFont>? = face.opticalSize(for: style.font.size).flatMap {
                    let isFallback: Bool = face !== engine.face(for: style.font.request)
                    return engine.loadFont(for: isFallback ? face.request : style.font.request, opticalSize: $0)
                }
                defer { if let design { g_object_unref(design) } }
                if let sizedFace = design.flatMap(engine.face(of:)) {
                    piece.analysis.font = design
                    face = sizedFace
                }
                pango_shape_with_flags(
                    text + Int(piece.offset), piece.length, text, count, &piece.analysis, output, PANGO_SHAPE_NONE)
                let font: CTFont =
                    face === style.font.face
                    ? style.font
                    : CTFont(
                        library: library, request: face.request, face: face, size: style.font.size,
                        matrix: style.font.matrix)
                let item: TextItem = TextItem(
                    style: style, font: font, level: piece.analysis.level,
                    isInRightToLeftParagraph: direction == PANGO_DIRECTION_RTL)
                append(output.pointee, of: item, face: face, firstByte: Int(piece.offset), breaks: breaks, to: &result)
            }
            return result
        }
    }

    /// A `PangoAttrList` for the caller to free.
    private func makeAttributes(with engine: FontEngine) -> OpaquePointer? {
        let list: OpaquePointer? = pango_attr_list_new()
        var start: Int = 0
        while start < sources.count {
            let end: Int =
                sources[start...].firstIndex { $0.styleNumber != sources[start].styleNumber } ?? sources.count
            let style: TextStyle = styles[Int(sources[start].styleNumber)].style
            let attributes: [UnsafeMutablePointer<PangoAttribute>?] = [
                engine.withDescription(of: style.font.request, pango_attr_font_desc_new),
                style.features.isEmpty ? nil : pango_attr_font_features_new(style.features),
                style.language.flatMap { pango_attr_language_new(pango_language_from_string($0)) },
            ]
            for case let attribute? in attributes {
                attribute.pointee.start_index = UInt32(start)
                attribute.pointee.end_index = UInt32(end)
                pango_attr_list_insert(list, attribute)
            }
            start = end
        }
        return list
    }

    /// Pango gives right-to-left glyphs from the left, so they are turned round into reading order.
    private func append(
        _ output: PangoGlyphString, of item: TextItem, face: FontFace, firstByte: Int, breaks: [PangoLogAttr],
        to result: inout [ShapedGlyph]
    ) {
        let count: Int = Int(output.num_glyphs)
        let transform: CGAffineTransform = item.font.glyphTransform
        let isReversed: Bool = !item.level.isMultiple(of: 2)
        for step in 0..<count {
            let position: Int = isReversed ? count - 1 - step : step
            let info: PangoGlyphInfo = output.glyphs[position]
            let byte: Int = firstByte + Int(output.log_clusters[position])
            let hints: PangoLogAttr = breaks[Int(sources[byte].characterNumber)]
            let offset: Point =
                Point(Double(info.geometry.x_offset), -Double(info.geometry.y_offset)) * face.shapingUnit
            let isMissing: Bool = info.glyph & Self.unknownGlyphFlag != 0
            let advance: Double = isMissing ? face.advance(of: 0) : Double(info.geometry.width) * face.shapingUnit
            var glyph: ShapedGlyph = ShapedGlyph(
                id: isMissing ? 0 : CGGlyph(truncatingIfNeeded: info.glyph), marks: [],
                index: sources[byte].stringIndex,
                advance: advance * transform.a.native,
                offset: transform.apply(toVector: offset) + Point(0, item.style.baselineOffset), item: item)

            if result.last?.index != glyph.index {
                if hints.is_cursor_position != 0 { glyph.marks.insert(.startsCluster) }
                if hints.is_line_break != 0 { glyph.marks.insert(.mayStartLine) }
                if hints.is_mandatory_break != 0 { glyph.marks.insert(.mustStartLine) }
            }
            if hints.is_white != 0 { glyph.marks.formUnion([.space, .invisible]) }
            if info.glyph == Self.emptyGlyph { glyph.marks.insert(.invisible) }
            if bytes[byte] == 9 { glyph.marks.insert(.tab) }
            // Spacing goes on a cluster's rightmost glyph, so that marks stay on their letters.
            if position + 1 == count || output.log_clusters[position + 1] != output.log_clusters[position] {
                glyph.advance += item.style.spacing
            }
            result.append(glyph)
        }
    }
}
