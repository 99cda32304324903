/// Notes the image files that are decoded on one thread, for the profiler.
package final class DecodingLog {
    package struct Entry: Sendable {
        /// Held, so that it can be recognised in a layer.
        package let bitmap: Bitmap
        package let seconds: Double
    }

    private static let key: pthread_key_t = {
        var key: pthread_key_t = 0
        pthread_key_create(&key, nil)
        return key
    }()

    /// This thread's log. Whoever sets it keeps it alive until it is replaced.
    package static var current: DecodingLog? {
        get { pthread_getspecific(key).map { Unmanaged<DecodingLog>.fromOpaque($0).takeUnretainedValue() } }
        set { pthread_setspecific(key, newValue.map { Unmanaged.passUnretained($0).toOpaque() }) }
    }

    private var entries: [Entry] = []

    package init() {}

    package static func noting(_ decode: () throws -> Bitmap) rethrows -> Bitmap {
        guard let log = current else { return try decode() }
        let start: ContinuousClock.Instant = .now
        let bitmap: Bitmap = try decode()
        log.entries.append(Entry(bitmap: bitmap, seconds: start.duration(to: .now) / .seconds(1)))
        return bitmap
    }

    package func takeEntries() -> [Entry] { exchange(&entries, with: []) }
}
