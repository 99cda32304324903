import Foundation

extension Data {
    /// This JPEG file with another application segment at its start.
    package func withJPEGSegment(marker: UInt8, body: Data) -> Data {
        let header: [UInt8] = [0xFF, marker, UInt8((body.count + 2) >> 8), UInt8((body.count + 2) & 0xFF)]
        return prefix(2) + Data(header) + body + dropFirst(2)
    }

    package func withExifOrientation(_ orientation: UInt8) -> Data {
        let directory: [UInt8] = [0, 0, 0, 8, 0, 1, 0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0, 0, 0, 0, 0]
        return withJPEGSegment(marker: 0xE1, body: Data("Exif\0\0MM\0*".utf8) + directory)
    }
}
