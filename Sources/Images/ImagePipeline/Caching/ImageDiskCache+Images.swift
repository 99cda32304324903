import Foundation

/// The three kinds of entry. Bodies and thumbnails are keyed by their content's version, so they are never rewritten
/// and a record can never point at the wrong one.
extension ImageDiskCache {
    func record(of original: ImageKey.Original) -> HTTPRecord? {
        contents(forKey: original.diskKey("record")).flatMap {
            try? JSONDecoder().decode(HTTPRecord.self, from: $0.data)
        }
    }

    func store(_ record: HTTPRecord, of original: ImageKey.Original) {
        guard let data = try? JSONEncoder().encode(record) else { return }
        store([data], forKey: original.diskKey("record"))
    }

    func body(of original: ImageKey.Original, record: HTTPRecord) -> Bytes? {
        contents(forKey: original.diskKey("body", record.version))
    }

    func store(_ body: Bytes, of original: ImageKey.Original, record: HTTPRecord) {
        store([body], forKey: original.diskKey("body", record.version))
        store(record, of: original)
    }

    /// Thumbnails are the compositor's own pixels, so loading one is a copy.
    func thumbnail(for key: ImageKey, record: HTTPRecord?) -> Bitmap? {
        guard let entry = contents(forKey: thumbnailKey(key, record)), let pixels = try? entry.suffix(from: 12),
            let bitmap = try? Bitmap(width: entry.little(0, 4), height: entry.little(4, 4)),
            bitmap.byteCount == pixels.count
        else { return nil }
        memcpy(bitmap.rawBytes, pixels.start, pixels.count)
        bitmap.pixelsDidChange(isOpaque: entry.start[8] == 1)
        return bitmap
    }

    func store(thumbnail bitmap: Bitmap, for key: ImageKey, record: HTTPRecord?) {
        var header: Data = Data()
        header.appendLittle(4, bitmap.width, bitmap.height, bitmap.isOpaque ? 1 : 0)
        withExtendedLifetime(bitmap) {
            store([header, UnsafeRawBufferPointer(bitmap.pixels)], forKey: thumbnailKey(key, record))
        }
    }

    private func thumbnailKey(_ key: ImageKey, _ record: HTTPRecord?) -> String {
        key.original.diskKey("thumbnail", record?.version ?? "", "\(key.scaling)", "\(key.loadsAnimation)")
    }
}
