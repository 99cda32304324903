internal import CCurlCalls
import Foundation

/// One blocking request and its response, through libcurl. That is loaded on first use, so a program that fetches
/// nothing links no networking.
package final class CurlTransport: @unchecked Sendable {
    private typealias Handle = UnsafeMutableRawPointer
    private typealias Release = @convention(c) (Handle?) -> Void
    private typealias Receive = @convention(c) (UnsafePointer<UInt8>, Int, Int, Handle) -> Int
    private typealias Option = CurlNumbers.Option

    /// The body is not in the `Content-Encoding` that its header names.
    struct MislabelledEncoding: Error {}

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
                response.status = line.split(separator: " ").dropFirst().first.flatMap { Int($0) } ?? 0
                response.headers = [:]
            } else if let colon = line.firstIndex(of: ":") {
                let value: String = line[colon...].dropFirst().trimmingCharacters(in: .whitespaces)
                response.headers.merge([line[..<colon].lowercased(): value]) { $0 + ", " + $1 }
            }
            return count
        }
    }

    package static let library: DynamicLibrary = {
        let library: DynamicLibrary = DynamicLibrary(
            names: ["libcurl.so.4", "libcurl-gnutls.so.4"], purpose: "loading over HTTP", package: "curl")
        _ = try? library.function("curl_global_init", as: (@convention(c) (Int) -> Int32).self)(
            CurlNumbers.defaultInitialization)
        return library
    }()
    /// How soon a transfer notices that it has been cancelled.
    private static let pollMilliseconds: Int32 = 50

    private let timeout: Int
    private let byteLimit: Int
    private let certificates: URL?
    /// Idle "multi" handles, each with the connections that it has kept open.
    private let sessions: Locked<[Int]> = Locked([])

    init(timeout: Int, byteLimit: Int, certificates: URL?) {
        self.timeout = timeout
        self.certificates = certificates
        self.byteLimit = byteLimit
    }

    deinit {
        for session in sessions.withLock({ $0 }) {
            try? survivingBrokenPipes {
                try Self.library.function("curl_multi_cleanup", as: Release.self)(Handle(bitPattern: session))
            }
        }
    }

    /// A body that ends before its stated length is an error. `check` is called often with the bytes received so far,
    /// and ends the transfer by throwing.
    func get(_ address: String, headers: [String: String], unpacksBody: Bool, check: (Int) throws -> Void) throws
        -> HTTPResponse
    {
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
        try configure(request, address: address, headers: list, unpacksBody: unpacksBody, transfer: transfer)
        // Told to leave signals alone, libcurl no longer shields its TLS library from SIGPIPE.
        let status: Int32 = try survivingBrokenPipes {
            try perform(request) { try check(transfer.response.body.count) }
        }
        if transfer.isOverLimit { throw ImageError(.tooLarge, "the download is over the limit of \(byteLimit) bytes") }
        if unpacksBody, CurlNumbers.encodingFailures.contains(status) { throw MislabelledEncoding() }
        guard status == 0 else {
            let describe: @convention(c) (Int32) -> UnsafePointer<CChar> = try Self.library.function(
                "curl_easy_strerror")
            throw ImageError(.network, "the download failed: \(String(cString: describe(status)))")
        }
        let ask: Handle = try Self.library.function("curl_easy_getinfo")
        func text(_ option: Option) -> String? {
            var answer: UnsafePointer<CChar>?
            _ = withUnsafeMutablePointer(to: &answer) {
                acetate_call_variadic(ask, request, option.rawValue, Int(bitPattern: $0))
            }
            return answer.map { String(cString: $0) }
        }
        transfer.response.finalURL = text(.finalURL) ?? ""
        transfer.response.location = text(.redirectURL)
        return transfer.response
    }

    private func configure(_ request: Handle, address: String, headers: Handle?, unpacksBody: Bool, transfer: Transfer)
        throws
    {
        let set: Handle = try Self.library.function("curl_easy_setopt")
        let receiveBody: Receive = { Transfer.from($3).receive(body: $0, count: $2) }
        let receiveHeader: Receive = { Transfer.from($3).receive(header: $0, count: $2) }
        let context: Int = Int(bitPattern: Unmanaged.passUnretained(transfer).toOpaque())
        let numbers: [Option: Int] = [
            .noSignal: 1, .protocols: CurlNumbers.httpAndHTTPS, .connectTimeout: timeout, .lowSpeedLimit: 1,
            .lowSpeedTime: timeout,
            .headers: Int(bitPattern: headers), .bodyContext: context, .headerContext: context,
            .bodyFunction: unsafeBitCast(receiveBody, to: Int.self),
            .headerFunction: unsafeBitCast(receiveHeader, to: Int.self),
        ]
        var texts: [Option: String] = [.url: address, .userAgent: "Acetate"]
        if unpacksBody { texts[.acceptEncoding] = "" }
        texts[.certificates] = certificates?.path
        // A proxy named in the environment could not reach this machine's own servers.
        if ["localhost", "127.0.0.1", "::1"].contains(URL(string: address)?.host()) { texts[.proxy] = "" }
        for (option, value) in numbers { acetate_call_variadic(set, request, option.rawValue, value) }
        for (option, text) in texts {
            _ = text.withCString { acetate_call_variadic(set, request, option.rawValue, Int(bitPattern: $0)) }
        }
    }

    /// Returns libcurl's result code.
    private func perform(_ request: Handle, check: () throws -> Void) throws -> Int32 {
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
        try check()
        while advance(session, &running) == 0, running > 0 {
            _ = poll(session, nil, 0, Self.pollMilliseconds, nil)
            try check()
        }
        guard let message = nextMessage(session, &running) else {
            throw ImageError(.network, "the download failed")
        }
        return message.load(fromByteOffset: CurlNumbers.resultOffset, as: Int32.self)
    }
}
