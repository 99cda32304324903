/// What only decoding an image tells.
struct PixelFacts: Sendable {
    private(set) var isReadable: Bool = false
    private(set) var isOpaque: Bool = false
    /// Around the pixels that are not wholly clear.
    private(set) var drawnArea: IntRect = .empty
    private(set) var checksum: Int = 0

    /// Those of a file that cannot be decoded.
    init() {}

    init(of file: ImageFile) {
        guard let bitmap = try? file.storedBitmap() else { return }
        defer { withExtendedLifetime(bitmap) {} }
        isReadable = true
        isOpaque = bitmap.isOpaque
        checksum = Deflate.checksum(UnsafeRawBufferPointer(bitmap.pixels))
        guard !isOpaque else {
            drawnArea = bitmap.surface.bounds
            return
        }
        for y in 0..<bitmap.height {
            let row: UnsafeBufferPointer<Pixel> = UnsafeBufferPointer(
                start: bitmap.surface.address(x: 0, y: y), count: bitmap.width)
            guard let first = row.firstIndex(where: { $0 != 0 }), let last = row.lastIndex(where: { $0 != 0 }) else {
                continue
            }
            drawnArea = drawnArea.union(IntRect(minX: first, minY: y, maxX: last + 1, maxY: y + 1))
        }
    }
}

extension Picture {
    func hasSamePixels(as other: Picture) throws -> Bool {
        guard data != other.data else { return true }
        let own: Bitmap = try file.storedBitmap()
        return FrameDifference(own, try other.file.storedBitmap()).mean == 0
    }
}

extension ImageFile {
    /// The profile that a new file must carry. A phone shows colours that sRGB lacks, so they are not converted.
    var keptProfile: Data? { properties.colorModel == .rgb ? properties.colorProfile : nil }

    /// The pixels in the space of `keptProfile`.
    func storedBitmap() throws -> Bitmap {
        var options: ImageDecodingOptions = ImageDecodingOptions(pixelLimit: .max)
        options.appliesColorProfile = keptProfile == nil
        return try bitmap(options: options)
    }
}

extension Bitmap {
    func cropped(to area: IntRect) throws -> Bitmap {
        guard area != surface.bounds else { return self }
        let part: Bitmap = try .blank(ImageSize(width: area.width, height: area.height))
        for y in 0..<area.height {
            part.surface.address(x: 0, y: y).update(
                from: surface.address(x: area.minX, y: area.minY + y), count: area.width)
        }
        return withExtendedLifetime(self) { part }
    }
}

extension Array where Element: Sendable {
    /// Maps on all processors, a few elements at a time so that the caller hears of progress and can stop.
    func mapInParallel<Value: Sendable>(
        progress: (Int, Int) throws -> Void, _ transform: @Sendable (Element) throws -> Value
    ) throws -> [Value] {
        let width: Int = WorkerPool.shared.width
        var values: [Value] = []
        for start in stride(from: 0, to: count, by: width) {
            try progress(start, count)
            let size: Int = Swift.min(width, count - start)
            let results: Locked<[Result<Value, any Error>?]> = Locked(.init(repeating: nil, count: size))
            WorkerPool.shared.parallel(count: size, threads: width) { index in
                let result: Result<Value, any Error> = Result { try transform(self[start + index]) }
                results.withLock { $0[index] = result }
            }
            values += try results.withLock { $0 }.compactMap { try $0?.get() }
        }
        return values
    }
}
