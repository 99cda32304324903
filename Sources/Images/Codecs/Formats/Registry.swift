/// In the order they are tried. A JPNG file begins as a JPEG, so it comes first.
let imageDecoders: [any ImageDecoder.Type] = [
    HybridDecoder.self, JPEGDecoder.self, PNGDecoder.self, GIFDecoder.self, WebPDecoder.self, TIFFDecoder.self,
    JPEG2000Decoder.self, AVIFDecoder.self, HEICDecoder.self, TextureDecoder.self,
]

extension ImageFormat {
    var encoder: (any ImageEncoder.Type)? {
        switch self {
        case .png: PNGEncoder.self
        case .jpeg: JPEGEncoder.self
        case .jpng: HybridEncoder.self
        case .gif: GIFEncoder.self
        case .webp: WebPEncoder.self
        case .tiff: TIFFEncoder.self
        case .jpeg2000: JPEG2000Encoder.self
        case .pvr: PVREncoder.self
        case .avif, .heic, .ktx, .astc: nil
        }
    }
}

/// The formats whose libraries are loaded on first use. Each check gives the library's name, or says what to install.
package let optionalImageFormats: [(name: String, check: @Sendable () throws -> String)] = [
    ("TIFF", { try LibTIFF.library.requiredName() }),
    ("JPEG 2000", { try OpenJPEG.library.requiredName() }),
    ("AVIF", { try AVIFReader.library.requiredName() }),
    ("HEIC", { try HEICDecoder.requiredLibraryName() }),
    ("ASTC", { try ASTC.library.requiredName() }),
    ("KTX with Zstandard", { try KTXContainer.zstandard.requiredName() }),
]
