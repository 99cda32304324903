/// Conversions in place, for a bitmap that nobody else has seen yet.
extension Bitmap {
    /// 65,536 × 255 / alpha, which turns a division into a product.
    private static let reciprocals: [UInt32] = (0...255).map { $0 == 0 ? 0 : (255 << 16 + $0 / 2) / $0 }

    func duplicate() throws -> Bitmap {
        guard let copy = copy() else { throw ImageError.outOfMemory }
        return copy
    }

    @inline(__always) private func replaceEach(_ change: (Pixel) -> Pixel) {
        let start: UnsafeMutablePointer<Pixel> = surface.start
        for index in 0..<surface.bounds.area { start[index] = change(start[index]) }
    }

    /// Between R, G, B, A in memory and the compositor's order.
    func swapRedAndBlue() {
        replaceEach { $0 & 0xFF00_FF00 | $0 >> 16 & 0xFF | ($0 & 0xFF) << 16 }
    }

    func premultiply() {
        replaceEach { ($0 | 0xFF00_0000).scaled(by: $0.alpha) }
    }

    func unpremultiply() {
        let reciprocals: [UInt32] = Self.reciprocals
        replaceEach { pixel in
            if pixel.alpha == 255 { return pixel }
            let factor: UInt32 = reciprocals[Int(pixel.alpha)]
            func divide(_ value: UInt8) -> UInt8 { UInt8(clamping: (UInt32(value) &* factor &+ 0x8000) >> 16) }
            return Pixel(
                alpha: pixel.alpha, red: divide(pixel.red), green: divide(pixel.green), blue: divide(pixel.blue))
        }
    }

    /// Makes pixels that a file calls premultiplied really so, since blending would overflow otherwise.
    func limitColorToAlpha() {
        replaceEach {
            Pixel(
                alpha: $0.alpha, red: min($0.red, $0.alpha), green: min($0.green, $0.alpha),
                blue: min($0.blue, $0.alpha))
        }
    }

    func makeOpaque() {
        replaceEach { $0 | 0xFF00_0000 }
    }

    func invert() {
        replaceEach { ~$0 }
    }

    /// From full-range Y, Cb and Cr in the places of red, green and blue.
    func convertFromYCbCr() {
        replaceEach { pixel in
            let cb: Int32 = Int32(pixel.green) - 128
            let cr: Int32 = Int32(pixel.blue) - 128
            let chroma: Channels = Channels(red: 91_881 * cr, green: -22_554 * cb - 46_802 * cr, blue: 116_130 * cb)
            return ((chroma &+ 0x8000) &>> 16 &+ Int32(pixel.red)).clampedPixel & 0x00FF_FFFF | pixel & 0xFF00_0000
        }
    }

    func flattenOntoWhite() {
        replaceEach { $0 &+ Pixel(~$0.alpha) &* 0x0101_0101 }
    }

    /// Each ink simply absorbs its opposite, which is all that can be done without a profile.
    func convertFromUncalibratedCMYK() {
        replaceEach { $0.scaled(by: $0.alpha) | 0xFF00_0000 }
        swapRedAndBlue()
    }

    /// The pixels with alpha divided out, which is this bitmap itself if it is opaque.
    func straightened() throws -> Bitmap {
        if isOpaque { return self }
        let copy: Bitmap = try duplicate()
        copy.unpremultiply()
        return copy
    }

    /// Gives clear pixels the colour of a visible one a few pixels away, so that a lossy codec does not smear black
    /// into the edges. For pixels that are not premultiplied.
    func spreadColorUnderClearPixels() {
        let reach: Int = 8
        func sweep(from start: UnsafeMutablePointer<Pixel>, step: Int, count: Int) {
            var color: Pixel = 0
            var remaining: Int = 0
            for index in 0..<count {
                let place: UnsafeMutablePointer<Pixel> = start + index &* step
                if place.pointee != 0 {
                    color = place.pointee & 0x00FF_FFFF
                    remaining = reach
                } else if remaining > 0 {
                    place.pointee = color
                    remaining -= 1
                }
            }
        }
        for y in 0..<height {
            sweep(from: surface.address(x: 0, y: y), step: 1, count: width)
            sweep(from: surface.address(x: width - 1, y: y), step: -1, count: width)
        }
        for x in 0..<width {
            sweep(from: surface.address(x: x, y: 0), step: width, count: height)
            sweep(from: surface.address(x: x, y: height - 1), step: -width, count: height)
        }
    }

    /// Writes a row as bytes: R, G, B, A if `channels` is 4; R, G, B if 3; A alone if 1.
    func packRow(_ y: Int, channels: Int, into bytes: UnsafeMutablePointer<UInt8>) {
        let row: UnsafeMutablePointer<Pixel> = surface.address(x: 0, y: y)
        guard channels > 1 else {
            for x in 0..<width { bytes[x] = row[x].alpha }
            return
        }
        for x in 0..<width {
            let pixel: Pixel = row[x]
            let place: UnsafeMutablePointer<UInt8> = bytes + x &* channels
            place[0] = pixel.red
            place[1] = pixel.green
            place[2] = pixel.blue
            if channels == 4 { place[3] = pixel.alpha }
        }
    }
}
