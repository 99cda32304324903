extension LayerNote.Image {
    var size: ImageSize { ImageSize(width: width, height: height) }
}

extension DecodingNote {
    var size: ImageSize { ImageSize(width: width, height: height) }
}

extension CGImage {
    var pixelCount: Int { width * height }
}
