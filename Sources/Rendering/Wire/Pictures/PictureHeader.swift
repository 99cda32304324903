/// Says how to make an image from the bytes that come with it.
package struct PictureHeader: Sendable {
    package enum Form: UInt8, Sendable {
        /// The sender could not decode it, so it shows nothing.
        case missing
        /// Rows of premultiplied BGRA, from the top.
        case pixels
        /// The rows of each of `patches` in turn, to lay over a copy of the picture `base`.
        case patches
        /// A PNG, JPEG or WebP file. Only recordings have these, so that a server runs no codec.
        case file
    }

    package var number: Int
    package var form: Form = .missing
    package var width: Int = 1
    package var height: Int = 1
    package var hasAlphaChannel: Bool = true
    /// Whether the sender had already decoded its file.
    package var isDecoded: Bool = true
    package var base: Int = 0
    package var patches: [IntRect] = []

    package init(number: Int) { self.number = number }

    package var bounds: IntRect { IntRect(width: width, height: height) }

    /// The length of its pixels or patches.
    package var byteCount: Int {
        (form == .patches ? patches : [bounds]).reduce(0) { $0 + $1.area } * MemoryLayout<Pixel>.stride
    }

    /// The pixels that `bytes` describe.
    ///
    /// - Parameter basePixels: Those of the picture `base`.
    package func makeBitmap(from bytes: [UInt8], over basePixels: Bitmap?) throws(WireError) -> Bitmap {
        guard bytes.count == byteCount else {
            throw WireError("picture \(number) has \(bytes.count) bytes, where its size needs \(byteCount)")
        }
        guard form != .patches || basePixels?.surface.bounds == bounds else {
            throw WireError("picture \(number) patches no picture of its size")
        }
        guard let bitmap = form == .patches ? basePixels?.copy() : Bitmap(width: width, height: height) else {
            throw WireError("there is no memory for a picture of \(width)×\(height)")
        }
        var rest: ArraySlice<UInt8> = bytes[...]
        for row in bitmap.rows(of: form == .patches ? patches : [bounds]) {
            rest.prefix(row.count).withUnsafeBytes(row.copyMemory)
            rest = rest.dropFirst(row.count)
        }
        return bitmap
    }

    package func makeImage(of bitmap: Bitmap) -> CGImage {
        CGImage(bitmap: bitmap, hasAlphaChannel: hasAlphaChannel || !bitmap.isOpaque)
    }
}

extension PictureHeader: Wired {
    static var blank: PictureHeader { PictureHeader(number: 0) }

    mutating func pass(over wire: Wire) {
        wire.pass(&number)
        wire.pass(choice: &form)
        wire.pass(&width)
        wire.pass(&height)
        wire.pass(&hasAlphaChannel)
        wire.pass(&isDecoded)
        wire.pass(&base)
        wire.pass(&patches)
        guard Bitmap.canHold(width: width, height: height) else {
            return wire.fail("a picture cannot be \(width)×\(height)")
        }
        if patches.contains(where: { $0.isEmpty || !bounds.contains($0) }) { wire.fail("a patch is off its picture") }
    }
}

extension Bitmap {
    /// Valid for as long as the bitmap lives.
    func rows(of rects: [IntRect]) -> some Sequence<UnsafeMutableRawBufferPointer> {
        rects.lazy.flatMap { [surface] rect in
            (rect.minY..<rect.maxY).lazy.map { y in
                UnsafeMutableRawBufferPointer(
                    start: surface.address(x: rect.minX, y: y), count: rect.width * MemoryLayout<Pixel>.stride)
            }
        }
    }
}
