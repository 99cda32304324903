import Foundation

/// What makes two requests equal. A file's key includes its present state, so a changed file is a different image.
struct ImageKey: Hashable, Sendable {
    /// The bytes that any number of sizes are made from.
    struct Original: Hashable, Sendable {
        let source: ImageRequest.Source
        let headers: [String: String]
        let fileState: [Int]

        var url: URL? { if case .url(let url) = source { url } else { nil } }
        var name: String? { url.map { $0.isFileURL ? $0.path : $0.withoutCredentials } }

        /// The key of something derived from this original, on disk.
        func diskKey(_ details: String...) -> String {
            let fields: [String] = headers.map { "\($0.key): \($0.value)" }.sorted()
            return ([url?.absoluteString ?? "", "\(fileState)"] + fields + details).joined(separator: "\n")
        }
    }

    let original: Original
    let scaling: ImageScaling
    let loadsAnimation: Bool

    init(_ request: ImageRequest) {
        var status: stat = stat()
        var fileState: [Int] = []
        if case .url(let url) = request.source, url.isFileURL, stat(url.path, &status) == 0 {
            fileState = [
                Int(truncatingIfNeeded: status.st_ino), Int(status.st_size), status.st_mtim.tv_sec,
                status.st_mtim.tv_nsec,
                status.st_ctim.tv_sec, status.st_ctim.tv_nsec,
            ]
        }
        original = Original(source: request.source, headers: request.headers, fileState: fileState)
        scaling = request.scaling
        loadsAnimation = request.loadsAnimation
    }
}

extension URL {
    /// For messages, which end up in logs.
    fileprivate var withoutCredentials: String {
        guard var parts = URLComponents(url: self, resolvingAgainstBaseURL: true) else { return absoluteString }
        parts.user = nil
        parts.password = nil
        return parts.string ?? absoluteString
    }
}
