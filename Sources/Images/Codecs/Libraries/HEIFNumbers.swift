/// The numbers of libheif's header.
enum HEIFNumbers {
    static let rgbColorSpace: Int32 = 1
    static let interleavedRGBA: Int32 = 11
    static let interleavedChannel: Int32 = 10
    static let unsupportedCodec: Int32 = 3000
    static let hevcCompression: Int32 = 1
    static let pluginFailure: Int32 = 11

    /// Offsets in `heif_color_profile_nclx`.
    enum ColorCodes {
        static let primaries: Int = 4
        static let transfer: Int = 8
    }
}
