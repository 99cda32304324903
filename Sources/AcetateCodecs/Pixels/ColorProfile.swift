internal import CLittleCMS
import Foundation

/// An ICC profile, opened by Little CMS.
final class ColorProfile {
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
        func color(_ x: Double, _ y: Double) -> cmsCIExyY { cmsCIExyY(x: x, y: y, Y: 1) }
        let gamuts: [Int: cmsCIExyYTRIPLE] = [
            9: cmsCIExyYTRIPLE(Red: color(0.708, 0.292), Green: color(0.170, 0.797), Blue: color(0.131, 0.046)),
            12: cmsCIExyYTRIPLE(Red: color(0.680, 0.320), Green: color(0.265, 0.690), Blue: color(0.150, 0.060)),
        ]
        let sRGBCurve: [Double] = [2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045]
        guard var gamut = gamuts[primaries], transfer != 16, transfer != 18,
            let curve = cmsBuildParametricToneCurve(nil, 4, sRGBCurve)
        else { return nil }
        defer { cmsFreeToneCurve(curve) }
        var white: cmsCIExyY = color(0.3127, 0.3290)
        guard let profile = ColorProfile(handle: cmsCreateRGBProfile(&white, &gamut, [curve, curve, curve])) else {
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
