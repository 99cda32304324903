/// What a new image file says beside its pixels: their colour profile, and the scale on screen that they were fitted to.
///
/// The second keeps a later run from resampling them again, whose losses would add up unchecked.
struct ImageLabels {
    fileprivate static let marker: String = "Acetate fitted this image to be shown at "
    /// A PNG's signature and header.
    private static let pngHeaderBytes: Int = 33
    /// The most of a profile that one JPEG segment holds.
    private static let jpegSegmentBytes: Int = 65_519

    let profile: Data?
    let fittedScale: Double

    func added(to file: Data, as format: ImageFormat) throws -> Data {
        let note: String = Self.marker + String(format: "%.4g;", fittedScale)
        var labels: Data = Data()
        var labelled: Data = file
        if format == .png {
            labels.appendPNGChunk("tEXt") { $0.append(text: "Comment\0" + note) }
            if let profile {
                try labels.appendPNGChunk("iCCP") {
                    $0.append(text: "ICC\0\0")
                    $0.append(try Deflate.compress(Bytes(profile), level: 9))
                }
            }
            labelled.insert(contentsOf: labels, at: Self.pngHeaderBytes)
        } else {
            labels.appendJPEGSegment(0xFE, Data(note.utf8))
            let starts: [Int] = Array(stride(from: 0, to: profile?.count ?? 0, by: Self.jpegSegmentBytes))
            for (index, start) in starts.enumerated() {
                let header: Data =
                    Data("ICC_PROFILE\0".utf8) + [UInt8(clamping: index + 1), UInt8(clamping: starts.count)]
                labels.appendJPEGSegment(
                    0xE2, header + (profile ?? Data()).dropFirst(start).prefix(Self.jpegSegmentBytes))
            }
            // The JFIF segment must stay the first.
            labelled.insert(contentsOf: labels, at: 4 + (Int(file[4]) << 8 | Int(file[5])))
        }
        return labelled
    }
}

extension Picture {
    /// Nil unless an earlier run made this file.
    var fittedScale: Double? {
        let start: Data = data.prefix(256)
        guard let range = start.range(of: Data(ImageLabels.marker.utf8)) else { return nil }
        return Double(String(decoding: start[range.upperBound...].prefix { $0 != UInt8(ascii: ";") }, as: UTF8.self))
    }
}

extension Data {
    fileprivate mutating func appendJPEGSegment(_ marker: Int, _ body: Data) {
        appendBig(2, 0xFF00 | marker, body.count + 2)
        append(body)
    }
}
