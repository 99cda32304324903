internal import CLittleCMS
import Foundation

/// Converts pixels from an embedded profile to sRGB.
final class ColorConversion: @unchecked Sendable {
    private struct Entry {
        let profile: Data
        let model: ImageProperties.ColorModel
        let conversion: ColorConversion?
    }

    /// Building a conversion takes milliseconds, and a library of photos has only a few profiles.
    private static let recent: Locked<[Entry]> = Locked([])
    private static let recentLimit: Int = 8

    // Little CMS spells pixel formats with macros that Swift cannot import.
    private static let bgraFormat: UInt32 = 0x44499
    private static let invertedCMYKFormat: UInt32 = 0x62021
    /// One grey byte and three that are skipped.
    private static let paddedGrayFormat: UInt32 = 0x30189

    private let transform: UnsafeMutableRawPointer
    private let model: ImageProperties.ColorModel

    /// Nil if the profile is damaged, is for other channels than the image has, or is sRGB already.
    static func cached(profile: Data, model: ImageProperties.ColorModel) -> ColorConversion? {
        let known: Entry? = recent.withLock { $0.first { $0.model == model && $0.profile == profile } }
        if let known { return known.conversion }
        var conversion: ColorConversion? = ColorConversion(profile, for: model)
        if conversion?.changesNothing == true { conversion = nil }
        let entry: Entry = Entry(profile: profile, model: model, conversion: conversion)
        recent.withLock { $0 = [entry] + $0.prefix(recentLimit - 1) }
        return conversion
    }

    private init?(_ data: Data, for imageModel: ImageProperties.ColorModel) {
        guard let source = ICCProfile(data), let model = source.model,
            model == imageModel || (model == .rgb && imageModel == .gray),
            let target = ICCProfile(handle: cmsCreate_sRGBProfile())
        else { return nil }
        let format: UInt32 =
            switch model {
            case .rgb: Self.bgraFormat
            case .gray: Self.paddedGrayFormat
            case .cmyk: Self.invertedCMYKFormat
            }
        // Without its one-pixel cache, a transform can be shared between threads.
        guard
            let transform = cmsCreateTransform(
                source.handle, format, target.handle, Self.bgraFormat, UInt32(INTENT_PERCEPTUAL),
                UInt32(cmsFLAGS_NOCACHE))
        else { return nil }
        self.transform = transform
        self.model = model
    }

    deinit { cmsDeleteTransform(transform) }

    /// Converts in place pixels that are not premultiplied. Alpha is left alone.
    func apply(to bitmap: Bitmap) throws {
        try bitmap.forEachBand { _, pixels in
            cmsDoTransform(transform, pixels.baseAddress, pixels.baseAddress, UInt32(pixels.count))
        }
        if model == .cmyk { bitmap.makeOpaque() }
    }

    /// Whether a lattice of colours comes through to within rounding, as with the many profiles that describe sRGB.
    private var changesNothing: Bool {
        guard model == .rgb else { return false }
        let levels: [UInt8] = [0, 12, 51, 102, 153, 204, 255]
        var before: [UInt8] = []
        for red in levels {
            for green in levels {
                for blue in levels { before += [blue, green, red, 255] }
            }
        }
        var after: [UInt8] = before
        cmsDoTransform(transform, before, &after, UInt32(before.count / 4))
        return zip(before, after).allSatisfy { abs(Int($0) - Int($1)) <= 1 }
    }
}
