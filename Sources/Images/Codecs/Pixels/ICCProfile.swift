internal import CLittleCMS
import Foundation

/// An ICC profile, opened by Little CMS.
final class ICCProfile {
    let handle: UnsafeMutableRawPointer

    init?(handle: UnsafeMutableRawPointer?) {
        guard let handle else { return nil }
        self.handle = handle
    }

    convenience init?(_ data: Data) {
        self.init(handle: data.withUnsafeBytes { cmsOpenProfileFromMem($0.baseAddress, UInt32(clamping: $0.count)) })
    }

    deinit { cmsCloseProfile(handle) }

    var model: ImageProperties.ColorModel? {
        switch cmsGetColorSpace(handle) {
        case cmsSigRgbData: .rgb
        case cmsSigGrayData: .gray
        case cmsSigCmykData: .cmyk
        default: nil
        }
    }

    var name: String? {
        var text: [CChar] = Array(repeating: 0, count: 256)
        guard cmsGetProfileInfoASCII(handle, cmsInfoDescription, "en", "US", &text, 255) > 0 else { return nil }
        return String(decoding: text.prefix { $0 != 0 }.map { UInt8(bitPattern: $0) }, as: UTF8.self)
    }

    /// A profile for the wide gamuts that video-based formats name by number (ITU-T H.273); nil for any other,
    /// and for high dynamic range.
    static func data(primaries: Int, transfer: Int) -> Data? {
        let gamuts: [Int: Gamut] = [
            9: Gamut(red: Point(0.708, 0.292), green: Point(0.170, 0.797), blue: Point(0.131, 0.046)),
            12: Gamut(red: Point(0.680, 0.320), green: Point(0.265, 0.690), blue: Point(0.150, 0.060)),
        ]
        guard let gamut = gamuts[primaries], transfer != 16, transfer != 18 else { return nil }
        return data(gamut: gamut, gamma: nil)
    }

    /// A profile whose samples, raised to `gamma`, are linear; without one it has sRGB's curve. Nil for a flat gamut.
    static func data(gamut: Gamut, gamma: Double?) -> Data? {
        func color(_ place: Point) -> cmsCIExyY { cmsCIExyY(x: place.x, y: place.y, Y: 1) }
        let sRGBCurve: [Double] = [2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045]
        guard let curve = gamma.map({ cmsBuildGamma(nil, $0) }) ?? cmsBuildParametricToneCurve(nil, 4, sRGBCurve) else {
            return nil
        }
        defer { cmsFreeToneCurve(curve) }
        var white: cmsCIExyY = color(gamut.white)
        var primaries: cmsCIExyYTRIPLE = cmsCIExyYTRIPLE(
            Red: color(gamut.red), Green: color(gamut.green), Blue: color(gamut.blue))
        guard let profile = ICCProfile(handle: cmsCreateRGBProfile(&white, &primaries, [curve, curve, curve])) else {
            return nil
        }
        var bytes: [UInt8] = Array(repeating: 0, count: 4096)
        var count: UInt32 = UInt32(bytes.count)
        guard cmsSaveProfileToMem(profile.handle, &bytes, &count) != 0 else { return nil }
        // Without its creation date, the same gamut always gives the same bytes and so the same cached conversion.
        bytes.replaceSubrange(24..<36, with: repeatElement(0, count: 12))
        return Data(bytes.prefix(Int(count)))
    }
}

/// A white point and three primaries, as CIE x and y.
struct Gamut {
    static let sRGB: Gamut = Gamut(red: Point(0.64, 0.33), green: Point(0.30, 0.60), blue: Point(0.15, 0.06))

    var white: Point = Point(0.3127, 0.3290)
    var red: Point
    var green: Point
    var blue: Point
}
