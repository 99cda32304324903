internal import CCurlCalls
import Foundation

struct HTTPResponse {
    var status: Int = 0
    /// With names in lower case.
    var headers: [String: String] = [:]
    /// The headers of each redirect on the way.
    var redirects: [[String: String]] = []
    var finalURL: String = ""
    var body: Data = Data()
}

/// Blocking HTTP through libcurl, which is loaded on first use: a program that fetches nothing links no networking.
final class HTTPClient: @unchecked Sendable {
    private typealias Handle = UnsafeMutableRawPointer
    private typealias Release = @convention(c) (Handle?) -> Void
    private typealias Receive = @convention(c) (UnsafePointer<UInt8>, Int, Int, Handle) -> Int

    private enum Option: Int32 {
        case lowSpeedLimit = 19, lowSpeedTime, followLocation = 52, maximumRedirects = 68, connectTimeout = 78
        case noSignal = 99, protocols = 181, redirectProtocols
        case bodyContext = 10001, url, proxy = 10004, userAgent = 10018, headers = 10023, headerContext = 10029
        case acceptEncoding = 10102, bodyFunction = 20011, headerFunction = 20079
        // For asking rather than setting.
        case finalURL = 0x10_0001
    }

    private final class Transfer {
        var response: HTTPResponse = HTTPResponse()
        let byteLimit: Int
        var isOverLimit: Bool = false

        init(byteLimit: Int) { self.byteLimit = byteLimit }

        static func from(_ context: Handle) -> Transfer { Unmanaged.fromOpaque(context).takeUnretainedValue() }

        func receive(body: UnsafePointer<UInt8>, count: Int) -> Int {
            isOverLimit = response.body.count + count > byteLimit
            if !isOverLimit { response.body.append(body, count: count) }
            return isOverLimit ? 0 : count
        }

        func receive(header: UnsafePointer<UInt8>, count: Int) -> Int {
            let line: String = String(decoding: UnsafeBufferPointer(start: header, count: count), as: UTF8.self)
                .trimmingCharacters(in: .whitespacesAndNewlines)
            if line.hasPrefix("HTTP/") {
                if response.status >= 300 { response.redirects.append(response.headers) }
                (response.status, response.headers) = (
                    line.split(separator: " ").dropFirst().first.flatMap { Int($0) } ?? 0, [:]
                )
            } else if let colon = line.firstIndex(of: ":") {
                let value: String = line[colon...].dropFirst().trimmingCharacters(in: .whitespaces)
                response.headers.merge([line[..<colon].lowercased(): value]) { $0 + ", " + $1 }
            }
            return count
        }
    }

    private static let library: DynamicLibrary = {
        let library: DynamicLibrary = DynamicLibrary(
            names: ["libcurl.so.4", "libcurl-gnutls.so.4"], purpose: "loading over HTTP", package: "curl")
        _ = try? library.function("curl_global_init", as: (@convention(c) (Int) -> Int32).self)(3)
        return library
    }()
    /// How soon a transfer notices that it has been cancelled.
    private static let pollMilliseconds: Int32 = 50

    private let timeout: Int
    private let byteLimit: Int
    /// Idle "multi" handles, each with the connections that it has kept open.
    private let sessions: Locked<[Int]> = Locked([])

    init(timeout: Double, byteLimit: Int) {
        self.timeout = timeout > 1 ? Int(min(timeout, 86_400).rounded(.up)) : 1
        self.byteLimit = byteLimit
    }

    deinit {
        for session in sessions.withLock({ $0 }) {
            try? survivingBrokenPipes {
                try Self.library.function("curl_multi_cleanup", as: Release.self)(Handle(bitPattern: session))
            }
        }
    }

    /// Follows redirects. A body that ends before its stated length is an error.
    func get(_ url: URL, headers: [String: String], isCancelled: () -> Bool) throws -> HTTPResponse {
        let create: @convention(c) () -> Handle? = try Self.library.function("curl_easy_init")
        let release: Release = try Self.library.function("curl_easy_cleanup")
        let append: @convention(c) (Handle?, UnsafePointer<CChar>) -> Handle? = try Self.library.function(
            "curl_slist_append")
        let releaseList: Release = try Self.library.function("curl_slist_free_all")
        let lines: [String] = headers.map { "\($0.key): \($0.value)" }
        guard !lines.joined().utf8.contains(where: { $0 == 10 || $0 == 13 }) else {
            throw ImageError(.unsupported, "an HTTP header contains a line break")
        }
        let list: Handle? = lines.reduce(nil) { append($0, $1) }
        defer { releaseList(list) }
        guard let request = create() else { throw ImageError.outOfMemory }
        let transfer: Transfer = Transfer(byteLimit: byteLimit)
        defer { withExtendedLifetime(transfer) { release(request) } }
        try configure(request, url: url, headers: list, transfer: transfer)
        // Told to leave signals alone, libcurl no longer shields its TLS library from SIGPIPE.
        let status: Int32 = try survivingBrokenPipes { try perform(request, isCancelled: isCancelled) }
        if transfer.isOverLimit { throw ImageError(.tooLarge, "the download is over the limit of \(byteLimit) bytes") }
        guard status == 0 else {
            let describe: @convention(c) (Int32) -> UnsafePointer<CChar> = try Self.library.function(
                "curl_easy_strerror")
            throw ImageError(.network, "the download failed: \(String(cString: describe(status)))")
        }
        let ask: Handle = try Self.library.function("curl_easy_getinfo")
        var finalURL: UnsafePointer<CChar>?
        _ = withUnsafeMutablePointer(to: &finalURL) {
            acetate_call_variadic(ask, request, Option.finalURL.rawValue, Int(bitPattern: $0))
        }
        transfer.response.finalURL = finalURL.map { String(cString: $0) } ?? ""
        return transfer.response
    }

    private func configure(_ request: Handle, url: URL, headers: Handle?, transfer: Transfer) throws {
        let set: Handle = try Self.library.function("curl_easy_setopt")
        let receiveBody: Receive = { Transfer.from($3).receive(body: $0, count: $2) }
        let receiveHeader: Receive = { Transfer.from($3).receive(header: $0, count: $2) }
        let (context, httpAndHTTPS) = (Int(bitPattern: Unmanaged.passUnretained(transfer).toOpaque()), 3)
        let numbers: [Option: Int] = [
            .noSignal: 1, .followLocation: 1, .maximumRedirects: 20, .protocols: httpAndHTTPS,
            .redirectProtocols: httpAndHTTPS, .connectTimeout: timeout, .lowSpeedLimit: 1, .lowSpeedTime: timeout,
            .headers: Int(bitPattern: headers), .bodyContext: context, .headerContext: context,
            .bodyFunction: unsafeBitCast(receiveBody, to: Int.self),
            .headerFunction: unsafeBitCast(receiveHeader, to: Int.self),
        ]
        var texts: [Option: String] = [.url: url.absoluteString, .userAgent: "Acetate", .acceptEncoding: ""]
        // A proxy named in the environment could not reach this machine's own servers.
        if ["localhost", "127.0.0.1", "::1"].contains(url.host()) { texts[.proxy] = "" }
        for (option, value) in numbers { acetate_call_variadic(set, request, option.rawValue, value) }
        for (option, text) in texts {
            _ = text.withCString { acetate_call_variadic(set, request, option.rawValue, Int(bitPattern: $0)) }
        }
    }

    /// Returns libcurl's result code.
    private func perform(_ request: Handle, isCancelled: () -> Bool) throws -> Int32 {
        typealias Membership = @convention(c) (Handle, Handle) -> Int32
        typealias Count = UnsafeMutablePointer<Int32>
        let create: @convention(c) () -> Handle? = try Self.library.function("curl_multi_init")
        let add: Membership = try Self.library.function("curl_multi_add_handle")
        let remove: Membership = try Self.library.function("curl_multi_remove_handle")
        let advance: @convention(c) (Handle, Count) -> Int32 = try Self.library.function("curl_multi_perform")
        let poll: @convention(c) (Handle, Handle?, Int32, Int32, Count?) -> Int32 = try Self.library.function(
            "curl_multi_poll")
        let nextMessage: @convention(c) (Handle, Count) -> Handle? = try Self.library.function("curl_multi_info_read")
        guard let session = sessions.withLock({ $0.popLast() }).flatMap(Handle.init(bitPattern:)) ?? create() else {
            throw ImageError.outOfMemory
        }
        defer {
            _ = remove(session, request)
            let address: Int = Int(bitPattern: session)
            sessions.withLock { $0.append(address) }
        }
        _ = add(session, request)
        var running: Int32 = 1
        while !isCancelled(), advance(session, &running) == 0, running > 0 {
            _ = poll(session, nil, 0, Self.pollMilliseconds, nil)
        }
        guard let message = nextMessage(session, &running) else {
            throw isCancelled() ? CancellationError() : ImageError(.network, "the download failed")
        }
        // A message is its kind, its request and its result, each in a word.
        return message.load(fromByteOffset: 2 * MemoryLayout<Int>.size, as: Int32.self)
    }
}
