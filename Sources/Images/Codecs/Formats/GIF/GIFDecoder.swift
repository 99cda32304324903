/// GIF. The canvas starts clear, and the background colour counts only in a file without transparency.
struct GIFDecoder: ImageDecoder {
    private struct Frame {
        var palette: Bytes?
        var clearIndex: Int?
        var isInterlaced: Bool = false
        /// Where the code size is, with the data's blocks after it.
        var offset: Int = 0
    }

    private(set) var properties: ImageProperties
    private(set) var patches: [FramePatch] = []
    private(set) var isTruncated: Bool = false
    private let bytes: Bytes
    private var frames: [Frame] = []

    static func recognizes(_ bytes: Bytes) -> Bool { bytes.has("GIF87a") || bytes.has("GIF89a") }

    init(_ bytes: Bytes) throws {
        self.bytes = bytes
        properties = ImageProperties(
            format: .gif, storedSize: ImageSize(width: try bytes.little(6, 2), height: try bytes.little(8, 2)))
        properties.loopCount = 1
        do { try readBlocks() } catch { isTruncated = true }
        guard isTruncated || !frames.isEmpty else { throw ImageError(.damaged, "it has no frames") }
        // Some writers leave the canvas too small, or at zero.
        for patch in patches {
            properties.storedSize.width = max(properties.storedSize.width, patch.area.maxX)
            properties.storedSize.height = max(properties.storedSize.height, patch.area.maxY)
        }
        properties.hasAlpha =
            frames.contains { $0.clearIndex != nil }
            || patches.first?.area != IntRect(width: properties.storedSize.width, height: properties.storedSize.height)
        guard !properties.hasAlpha else { return }
        let color: Int = try bytes.byte(10) & 0x80 == 0 ? 0 : (try? bytes.big(13 + 3 * bytes.byte(11), 3)) ?? 0
        for index in patches.indices { patches[index].background = 0xFF00_0000 | Pixel(color) }
    }

    private mutating func readBlocks() throws {
        var offset: Int = 13
        let globalPalette: Bytes? = try palette(flags: bytes.byte(10), at: &offset)
        var flags: Int = 0
        var delay: Int = 0
        var clearIndex: Int = 0
        var durations: [Double] = []
        defer { if durations.count > 1 { properties.setFrames(durations) } }
        while try bytes.byte(offset) != 0x3B {
            if try bytes.byte(offset) == 0x21 {
                if try bytes.byte(offset + 1) == 0xF9 {
                    flags = try bytes.byte(offset + 3)
                    delay = try bytes.little(offset + 4, 2)
                    clearIndex = try bytes.byte(offset + 6)
                } else if bytes.has("\u{FF}\u{0B}NETSCAPE2.0\u{03}\u{01}", at: offset + 1) {
                    let repeats: Int = try bytes.little(offset + 16, 2)
                    properties.loopCount = repeats == 0 ? 0 : repeats + 1
                }
                offset = try readData(at: offset + 2) { _ in }
            } else if try bytes.byte(offset) == 0x2C {
                let header: Bytes = try bytes.slice(offset + 1, 9)
                offset += 10
                let colors: Bytes? = try palette(flags: header.byte(8), at: &offset) ?? globalPalette
                frames.append(
                    Frame(
                        palette: colors, clearIndex: flags & 1 == 1 ? clearIndex : nil,
                        isInterlaced: try header.byte(8) & 0x40 != 0, offset: offset))
                let area: IntRect = try IntRect(
                    x: header.little(0, 2), y: header.little(2, 2), width: header.little(4, 2),
                    height: header.little(6, 2))
                let disposal: FramePatch.Disposal = [2: .clear, 3: .restore][flags >> 2 & 7] ?? .keep
                patches.append(FramePatch(area: area, blends: true, disposal: disposal))
                durations.append(Double(delay) / 100)
                flags = 0
                delay = 0
                offset = try readData(at: offset + 1) { _ in }
            } else {
                offset += 1
            }
        }
    }

    private func palette(flags: Int, at offset: inout Int) throws -> Bytes? {
        guard flags & 0x80 != 0 else { return nil }
        let colors: Bytes = try bytes.slice(offset, 6 << (flags & 7))
        offset += colors.count
        return colors
    }

    /// Visits a chain of short blocks, and returns where it ends.
    private func readData(at start: Int, _ visit: (Bytes) -> Void) throws -> Int {
        var offset: Int = start
        while case let length = try bytes.byte(offset), length > 0 {
            visit(try bytes.slice(offset + 1, length))
            offset += length + 1
        }
        return offset + 1
    }

    func decode(frame index: Int, minimum: ImageSize) throws -> Raster {
        let frame: GIFDecoder.Frame = frames[index]
        let area: IntRect = patches[index].area
        guard let palette = frame.palette else { throw ImageError(.damaged, "frame \(index) has no palette") }
        var colors: [Pixel] = (0..<256).map { 0xFF00_0000 | Pixel((try? palette.big(3 * $0, 3)) ?? 0) }
        if let clearIndex = frame.clearIndex { colors[clearIndex] = 0 }
        var data: [UInt8] = []
        _ = try readData(at: frame.offset + 1) { block in block.withUnsafeBytes { data += $0 } }
        let indices: [UInt8] = try LZW.decode(data, rootBits: bytes.byte(frame.offset), count: area.area)
        let bitmap: Bitmap = try .blank(ImageSize(width: area.width, height: area.height))
        let passes: [(first: Int, step: Int)] = frame.isInterlaced ? [(0, 8), (4, 8), (2, 4), (1, 2)] : [(0, 1)]
        for (row, y) in passes.flatMap({ stride(from: $0.first, to: area.height, by: $0.step) }).enumerated() {
            for x in 0..<area.width { bitmap.surface[x, y] = colors[Int(indices[row * area.width + x])] }
        }
        return Raster(bitmap: bitmap, layout: frame.clearIndex == nil ? .opaque : .premultiplied)
    }
}
