/// The numbers of libavif's header. Version 1 inserted a field into most of its structures.
struct AVIFNumbers {
    static let rotationFlag: UInt32 = 4
    static let mirrorFlag: UInt32 = 8
    static let bgraFormat: UInt32 = 4
    /// More bytes than an `avifRGBImage` or an `avifImageTiming` needs.
    static let structureRoom: Int = 256

    let isVersion1: Bool

    // Offsets in `avifDecoder`.
    var strictFlags: Int { 40 }
    var image: Int { 48 }
    var imageCount: Int { 60 }
    /// Only in version 1.
    var repetitionCount: Int { 136 }
    var alphaPresent: Int { isVersion1 ? 140 : 136 }

    // In `avifImage`.
    var width: Int { 0 }
    var height: Int { 4 }
    var depth: Int { 8 }
    var profile: Int { 88 }
    var profileLength: Int { 96 }
    var primaries: Int { 104 }
    var transfer: Int { 106 }
    var transformFlags: Int { isVersion1 ? 116 : 112 }
    var rotation: Int { isVersion1 ? 160 : 156 }
    var mirror: Int { isVersion1 ? 161 : 157 }

    // In `avifRGBImage`.
    var targetDepth: Int { 8 }
    var targetFormat: Int { 12 }
    var targetPixels: Int { isVersion1 ? 48 : 40 }
    var targetBytesPerRow: Int { isVersion1 ? 56 : 48 }

    // In `avifImageTiming`.
    var duration: Int { 24 }
}
