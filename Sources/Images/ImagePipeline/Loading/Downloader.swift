import Foundation

/// Fetches and revalidates originals, once however many sizes are waiting for them.
final class Downloader: Sendable {
    /// A server's answer.
    final class Download: Sendable {
        let record: HTTPRecord
        /// Nil if the record that was asked about still holds.
        let body: Bytes?
        private let didEnd: @Sendable () -> Void

        fileprivate init(record: HTTPRecord, body: Bytes?, didEnd: @escaping @Sendable () -> Void) {
            self.record = record
            self.body = body
            self.didEnd = didEnd
        }

        deinit { didEnd() }
    }

    private struct Key: Hashable {
        let original: ImageKey.Original
        let knownVersion: String?
    }

    private struct Undecoded {
        weak var download: Download?
    }

    private struct Absence {
        let status: Int
        let expiry: Double
    }

    private static let absenceLimit: Int = 1024

    private let configuration: ImagePipeline.Configuration
    private let client: HTTPClient
    private let queue: WorkQueue
    private let jobs: JobTable<Key, Download> = JobTable()
    /// Bounds the downloads in memory, for a network that is faster than decoding.
    private let room: DispatchSemaphore
    /// A body reaches the disk only once it has decoded. Until then, other sizes find it here.
    private let undecoded: Locked<[ImageKey.Original: Undecoded]> = Locked([:])
    private let absences: Locked<[ImageKey.Original: Absence]> = Locked([:])

    init(configuration: ImagePipeline.Configuration) {
        self.configuration = configuration
        client = HTTPClient(
            timeout: configuration.timeout, byteLimit: configuration.downloadByteLimit,
            certificates: configuration.trustedCertificates)
        queue = WorkQueue(width: configuration.concurrentDownloads)
        room = DispatchSemaphore(
            value: max(configuration.concurrentDownloads, 1) + max(configuration.concurrentDecodes, 1))
    }

    /// Asks whether `known` still holds, or for the whole original if it is nil.
    func fetch(
        _ original: ImageKey.Original, unless known: HTTPRecord?, priority: ImageRequest.Priority,
        completion: @escaping Job<Download>.Completion
    ) -> any Step {
        jobs.join(Key(original: original, knownVersion: known?.version), priority: priority, completion: completion) {
            job in
            job.run(on: queue) { try self.download(original, unless: known, job: job) }
        }
    }

    /// For a body that would not decode, so that asking again fetches it again.
    func discardBody(of original: ImageKey.Original) { undecoded.withLock { $0[original] = nil } }

    func forgetAbsences() { absences.withLock { $0 = [:] } }

    private func download(_ original: ImageKey.Original, unless known: HTTPRecord?, job: Job<Download>) throws
        -> Download
    {
        if let download = undecoded.withLock({ $0[original]?.download }), download.record.expiry > configuration.now() {
            return download
        }
        room.wait()
        do {
            let (record, body) =
                try stored(original) ?? ImageError.naming(original.name) { try ask(original, unless: known, job: job) }
            let download: Download = Download(record: record, body: body) { [room] in room.signal() }
            if body != nil { remember(download, for: original) }
            return download
        } catch {
            room.signal()
            throw error
        }
    }

    private func remember(_ download: Download, for original: ImageKey.Original) {
        undecoded.withLock { table in
            table = table.filter { $0.value.download != nil }
            table[original] = Undecoded(download: download)
        }
    }

    /// What another request or process has stored while this one waited for its turn.
    private func stored(_ original: ImageKey.Original) -> (HTTPRecord, Bytes?)? {
        guard let record = configuration.diskCache?.record(of: original), record.expiry > configuration.now() else {
            return nil
        }
        return configuration.diskCache?.body(of: original, record: record).map { (record, $0) }
    }

    private func ask(_ original: ImageKey.Original, unless known: HTTPRecord?, job: Job<Download>) throws -> (
        HTTPRecord, Bytes?
    ) {
        guard let url = original.url, ["http", "https"].contains(url.scheme?.lowercased()) else {
            throw ImageError(.unsupported, "only file, http and https addresses can be loaded")
        }
        if let absence = absences.withLock({ $0[original] }), absence.expiry > configuration.now() {
            throw Self.failure(status: absence.status)
        }
        let headers: [String: String] = original.headers.merging(known?.conditionalHeaders ?? [:]) { $1 }
        let response: HTTPResponse = try client.get(url, headers: headers) { job.isOver }
        let now: Double = configuration.now()
        if response.status == 304, var known {
            // After a new redirect, it is some other picture that is unchanged.
            guard response.finalURL == known.finalURL else { return try ask(original, unless: nil, job: job) }
            known.confirm(by: response, now: now)
            configuration.diskCache?.store(known, of: original)
            return (known, nil)
        }
        if [404, 410].contains(response.status) {
            let lifetime: Double = min(
                HTTPRecord.lifetime(in: response.headers, now: now) ?? .infinity, configuration.absenceLifetime)
            absences.withLock { absences in
                if absences.count >= Self.absenceLimit { absences = [:] }
                absences[original] = Absence(
                    status: response.status, expiry: HTTPRecord.expiry(of: response, lifetime: lifetime, now: now))
            }
        }
        guard [200, 203].contains(response.status) else { throw Self.failure(status: response.status) }
        return (
            HTTPRecord(response, now: now, defaultLifetime: configuration.defaultLifetime), try Bytes(response.body)
        )
    }

    private static func failure(status: Int) -> ImageError {
        ImageError(.httpStatus(status), "the server answered with status \(status)")
    }
}
