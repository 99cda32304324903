/// Numbers the images that leave a process by one channel, and describes each the first time that it is used.
package final class SentPictures {
    /// Is given a picture's header and its bytes, which last only for the call.
    package typealias Send = (PictureHeader, UnsafeRawBufferPointer) throws -> Void

    /// What has changed in an image since an earlier picture.
    struct Revision {
        let base: Int
        let redrawn: [IntRect]
    }

    private static let mostPatchBytes: Int = 4 << 20

    private let sendsFiles: Bool
    private let numbers: SentResources = SentResources()
    /// Those that the receiver has.
    private var sizes: [Int: IntRect] = [:]

    /// - Parameter sendsFiles: Whether an image that still has its file is sent as that, and so need not be decoded.
    package init(sendsFiles: Bool) { self.sendsFiles = sendsFiles }

    func number(for image: CGImage, revising revision: Revision?, send: Send) rethrows -> Int {
        let (number, isNew): (Int, Bool) = numbers.number(for: image)
        guard isNew else { return number }
        var header: PictureHeader = PictureHeader(number: number)
        header.hasAlphaChannel = image.hasAlphaChannel
        if sendsFiles, let file = image.deferred?.commonFile {
            header.form = .file
            header.width = image.width
            header.height = image.height
            header.isDecoded = image.isDecoded
            try file.withUnsafeBytes { try send(header, $0) }
        } else if let bitmap = image.bitmap {
            try describe(bitmap, header, revising: revision, send: send)
        } else {
            try send(header, UnsafeRawBufferPointer(start: nil, count: 0))
        }
        return number
    }

    func takeReleased() -> [Int] {
        let released: [Int] = numbers.takeReleased()
        for number in released { sizes[number] = nil }
        return released
    }

    private func describe(_ bitmap: Bitmap, _ plain: PictureHeader, revising revision: Revision?, send: Send) rethrows {
        defer { withExtendedLifetime(bitmap) {} }
        var whole: PictureHeader = plain
        whole.form = .pixels
        whole.width = bitmap.width
        whole.height = bitmap.height
        sizes[whole.number] = whole.bounds
        if let revision, sizes[revision.base] == whole.bounds {
            var patched: PictureHeader = whole
            patched.form = .patches
            patched.base = revision.base
            patched.patches = revision.redrawn.map { $0.intersection(whole.bounds) }.filter { !$0.isEmpty }
            if patched.byteCount <= min(whole.byteCount / 2, Self.mostPatchBytes) {
                let bytes: [UInt8] = bitmap.rows(of: patched.patches).reduce(into: []) { $0 += $1 }
                return try bytes.withUnsafeBytes { try send(patched, $0) }
            }
        }
        try send(whole, UnsafeRawBufferPointer(bitmap.pixels))
    }
}
