/// In the order they are tried. A JPNG file begins as a JPEG, so it comes first.
let imageDecoders: [any (ImageDecoder & SendableMetatype).Type] = [
    HybridDecoder.self, JPEGDecoder.self, PNGDecoder.self,
]

extension ImageFormat {
    var encoder: (any ImageEncoder.Type)? {
        switch self {
        case .png: PNGEncoder.self
        case .jpeg: JPEGEncoder.self
        case .jpng: HybridEncoder.self
        default: nil
        }
    }
}
