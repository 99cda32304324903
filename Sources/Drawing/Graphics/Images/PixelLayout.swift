/// How a caller's pixels are stored, and their conversion to and from the compositor's.
package struct PixelLayout: Sendable {
    package let bitsPerComponent: Int
    package let bitsPerPixel: Int
    package let info: CGBitmapInfo
    package let alphaInfo: CGImageAlphaInfo
    /// Nil if there is only alpha.
    package let space: CGColorSpace?
    /// Which component of a pixel holds red, green, blue and alpha (or what is skipped in its place).
    private let places: SIMD4<Int>

    /// The compositor's own.
    package static let native: PixelLayout = PixelLayout(nativeWith: .premultipliedFirst)
    package static let nativeOpaque: PixelLayout = PixelLayout(nativeWith: .noneSkipFirst)

    /// How an image from a file presents its pixels.
    static func decoded(hasAlpha: Bool, isGray: Bool) -> PixelLayout {
        let info: CGBitmapInfo = CGBitmapInfo(alpha: hasAlpha ? .premultipliedLast : .none)
        let gray: PixelLayout? = isGray ? PixelLayout(bitsPerComponent: 8, space: .standardGray, info: info) : nil
        return gray ?? (hasAlpha ? .native : .nativeOpaque)
    }

    private init(nativeWith alpha: CGImageAlphaInfo) {
        bitsPerComponent = 8
        bitsPerPixel = 32
        alphaInfo = alpha
        space = .standardRGB
        places = SIMD4(2, 1, 0, 3)
        info = CGBitmapInfo(alpha: alpha, byteOrder: .order32Little)
    }

    /// Nil if the parts contradict each other. Without `bitsPerPixel`, pixels have no padding.
    package init?(bitsPerComponent: Int, bitsPerPixel: Int? = nil, space: CGColorSpace?, info: CGBitmapInfo) {
        guard let alphaInfo = CGImageAlphaInfo(rawValue: info.intersection(.alphaInfoMask).rawValue),
            (info.contains(.floatComponents) ? [16, 32] : [1, 2, 4, 8, 16]).contains(bitsPerComponent)
        else { return nil }
        let colors: Int = alphaInfo == .alphaOnly ? 0 : space?.numberOfComponents ?? 0
        let count: Int = colors + (alphaInfo == .none ? 0 : 1)
        let bitsPerPixel: Int = bitsPerPixel ?? count * bitsPerComponent
        guard colors > 0 || alphaInfo == .alphaOnly,
            (count * bitsPerComponent...4 * bitsPerComponent).contains(bitsPerPixel),
            bitsPerPixel.isMultiple(of: bitsPerComponent)
        else { return nil }

        let isAlphaFirst: Bool = [.premultipliedFirst, .first, .noneSkipFirst].contains(alphaInfo)
        var places: SIMD4<Int> = colors == 3 ? SIMD4(0, 1, 2, 3) : SIMD4(0, 0, 0, colors)
        if isAlphaFirst { places = SIMD4(places.x + 1, places.y + 1, places.z + 1, 0) }
        let order: CGBitmapInfo = info.intersection(.byteOrderMask)
        if bitsPerComponent == 8, order == (bitsPerPixel == 32 ? .byteOrder32Little : .byteOrder16Little),
            bitsPerPixel == 32 || bitsPerPixel == 16
        {
            places = bitsPerPixel / 8 - 1 &- places
        }
        self.bitsPerComponent = bitsPerComponent
        self.bitsPerPixel = bitsPerPixel
        self.info = info
        self.alphaInfo = alphaInfo
        self.space = colors > 0 ? space : nil
        self.places = places
    }

    package var hasAlpha: Bool { ![.none, .noneSkipFirst, .noneSkipLast].contains(alphaInfo) }
    var profile: ColorProfile { space?.profile ?? .sRGB }
    private var isStraight: Bool { alphaInfo == .first || alphaInfo == .last }

    /// Whether `write` can produce this layout: whole bytes, and colours that are premultiplied if there is alpha.
    var isWritable: Bool { bitsPerComponent == 8 && !isStraight && bitsPerPixel != 24 }

    /// Whether the bytes are in the compositor's order, or that order with red and blue exchanged.
    var isBGRA: Bool { bitsPerComponent == 8 && bitsPerPixel == 32 && places == SIMD4(2, 1, 0, 3) }
    var isRGBA: Bool { bitsPerComponent == 8 && bitsPerPixel == 32 && places == SIMD4(0, 1, 2, 3) }

    func byteCount(ofPixels count: Int) -> Int { (count * bitsPerPixel + 7) / 8 }

    /// Converts a row to premultiplied pixels, leaving the colours in their own space. `ranges` holds a pair of
    /// values for each colour component, which its smallest and largest samples stand for.
    func read(_ row: UnsafeRawPointer, into pixels: UnsafeMutablePointer<Pixel>, count: Int, ranges: [CGFloat]? = nil) {
        guard bitsPerComponent == 8, ranges == nil else {
            return readSlowly(row, into: pixels, count: count, ranges: ranges)
        }
        let filled: Pixel = hasAlpha ? 0 : 0xFF00_0000
        if isBGRA {
            for x in 0..<count { pixels[x] = row.loadUnaligned(fromByteOffset: x &* 4, as: Pixel.self) | filled }
        } else if isRGBA {
            for x in 0..<count {
                pixels[x] =
                    Self.exchangingRedAndBlue(row.loadUnaligned(fromByteOffset: x &* 4, as: Pixel.self)) | filled
            }
        } else {
            let step: Int = bitsPerPixel / 8
            let kept: Pixel = space == nil ? 0xFF00_0000 : .max
            var bytes: UnsafePointer<UInt8> = row.assumingMemoryBound(to: UInt8.self)
            for x in 0..<count {
                let alpha: UInt8 = filled == 0 ? bytes[places.w] : 255
                pixels[x] =
                    Pixel(alpha: alpha, red: bytes[places.x], green: bytes[places.y], blue: bytes[places.z]) & kept
                bytes += step
            }
        }
        if isStraight {
            for x in 0..<count { pixels[x] = (pixels[x] | 0xFF00_0000).scaled(by: pixels[x].alpha) }
        }
    }

    /// The inverse of `read`, for a layout that `isWritable`.
    func write(_ pixels: UnsafePointer<Pixel>, into row: UnsafeMutableRawPointer, count: Int) {
        let filled: Pixel = hasAlpha ? 0 : 0xFF00_0000
        if isBGRA {
            for x in 0..<count { row.storeBytes(of: pixels[x] | filled, toByteOffset: x &* 4, as: Pixel.self) }
        } else if isRGBA {
            for x in 0..<count {
                row.storeBytes(of: Self.exchangingRedAndBlue(pixels[x]) | filled, toByteOffset: x &* 4, as: Pixel.self)
            }
        } else {
            let step: Int = bitsPerPixel / 8
            let colors: Int = space?.numberOfComponents ?? 0
            var bytes: UnsafeMutablePointer<UInt8> = row.assumingMemoryBound(to: UInt8.self)
            for x in 0..<count {
                let pixel: Pixel = pixels[x] | filled
                if colors == 3 {
                    bytes[places.x] = pixel.red
                    bytes[places.y] = pixel.green
                    bytes[places.z] = pixel.blue
                }
                if colors == 1 { bytes[places.x] = Self.gray(pixel) }
                if alphaInfo != .none { bytes[places.w] = pixel.alpha }
                bytes += step
            }
        }
    }

    static func exchangingRedAndBlue(_ pixel: Pixel) -> Pixel {
        pixel & 0xFF00_FF00 | pixel >> 16 & 0xFF | (pixel & 0xFF) << 16
    }

    private static let linearLight: [Float] = (0...255).map {
        Float(ColorProfile.Curve.sRGB.linearize(Double($0) / 255))
    }
    private static let levelsByRootOfLight: [UInt8] = ColorProfile.Curve.sRGB.levelsByRootOfLight

    /// The level of the grey that is as bright as an sRGB pixel.
    static func gray(_ pixel: Pixel) -> UInt8 {
        if pixel.red == pixel.green, pixel.green == pixel.blue { return pixel.green }
        let light: SIMD3<Float> = SIMD3(
            linearLight[Int(pixel.red)], linearLight[Int(pixel.green)], linearLight[Int(pixel.blue)])
        let luminance: Float = (light * SIMD3(0.2126, 0.7152, 0.0722)).sum()
        return levelsByRootOfLight[Int(luminance.squareRoot() * Float(levelsByRootOfLight.count - 1) + 0.5)]
    }

    private func readSlowly(
        _ row: UnsafeRawPointer, into pixels: UnsafeMutablePointer<Pixel>, count: Int, ranges: [CGFloat]?
    ) {
        let step: Int = bitsPerPixel / bitsPerComponent
        let hasAlpha: Bool = hasAlpha
        for x in 0..<count {
            var color: SIMD4<Float> = SIMD4(0, 0, 0, hasAlpha ? sample(row, x * step + places.w) : 1)
            for channel in 0..<3 where space != nil {
                color[channel] = sample(row, x * step + places[channel])
                if !isStraight, color.w > 0 { color[channel] /= color.w }
                guard let ranges else { continue }
                let low: CGFloat = ranges[2 * channel % ranges.count]
                let high: CGFloat = ranges[(2 * channel + 1) % ranges.count]
                color[channel] = Float(low) + color[channel] * Float(high - low)
            }
            pixels[x] = RGBA(color).pixel
        }
    }

    /// The row's component number `index`, from 0 to 1.
    private func sample(_ row: UnsafeRawPointer, _ index: Int) -> Float {
        let order: CGBitmapInfo = info.intersection(.byteOrderMask)
        let isLittle: Bool = order == .byteOrder16Little || order == .byteOrder32Little
        switch bitsPerComponent {
        case 32:
            let bits: UInt32 = row.loadUnaligned(fromByteOffset: index * 4, as: UInt32.self)
            return Float(bitPattern: isLittle ? bits : bits.byteSwapped)
        case 16:
            let stored: UInt16 = row.loadUnaligned(fromByteOffset: index * 2, as: UInt16.self)
            let bits: UInt16 = isLittle ? stored : stored.byteSwapped
            return info.contains(.floatComponents) ? Float(Float16(bitPattern: bits)) : Float(bits) / 65535
        default:
            let bit: Int = index * bitsPerComponent
            let largest: Int = 1 << bitsPerComponent - 1
            let byte: Int = Int(row.load(fromByteOffset: bit / 8, as: UInt8.self))
            return Float(byte >> (8 - bitsPerComponent - bit % 8) & largest) / Float(largest)
        }
    }
}
