import Foundation

struct HTTPResponse {
    var status: Int = 0
    /// With names in lower case.
    var headers: [String: String] = [:]
    /// The responses that led here, without their bodies.
    var redirects: [HTTPResponse] = []
    var finalURL: String = ""
    /// The `Location` header as a whole address.
    var location: String?
    var body: Data = Data()
}

/// Fetches an address and follows its redirects, which libcurl would do with all of the caller's headers.
final class HTTPClient: Sendable {
    private static let mostRedirects: Int = 20
    /// The headers that hold no secret, and so may follow a redirect to another origin.
    private static let harmlessHeaders: Set<String> = [
        "accept", "accept-language", "user-agent", "if-none-match", "if-modified-since",
    ]
    /// In bytes a second. A download may fall behind this by twice the timeout, and then gives up its place.
    private static let slowestRate: Int = 1024

    private let timeout: Int
    private let transport: CurlTransport

    init(timeout: Double, byteLimit: Int, certificates: URL?) {
        self.timeout = timeout > 1 ? Int(min(timeout, 86_400).rounded(.up)) : 1
        transport = CurlTransport(timeout: self.timeout, byteLimit: byteLimit, certificates: certificates)
    }

    func get(_ url: URL, headers: [String: String], isCancelled: () -> Bool) throws -> HTTPResponse {
        let start: ContinuousClock.Instant = .now
        func check(received: Int) throws {
            if isCancelled() { throw CancellationError() }
            guard start.duration(to: .now) > .seconds(2 * timeout + received / Self.slowestRate) else { return }
            throw ImageError(.network, "the download failed: it was slower than \(Self.slowestRate) bytes a second")
        }
        var address: String = url.absoluteString
        var headers: [String: String] = headers
        var redirects: [HTTPResponse] = []
        while redirects.count <= Self.mostRedirects {
            var response: HTTPResponse
            do {
                response = try transport.get(address, headers: headers, unpacksBody: true, check: check)
            } catch is CurlTransport.MislabelledEncoding {
                response = try transport.get(address, headers: headers, unpacksBody: false, check: check)
            }
            guard let location = response.location, (300..<400).contains(response.status), response.status != 304 else {
                response.redirects = redirects
                return response
            }
            if URL(string: location)?.origin != url.origin {
                headers = headers.filter { Self.harmlessHeaders.contains($0.key.lowercased()) }
            }
            redirects.append(HTTPResponse(status: response.status, headers: response.headers))
            address = location
        }
        throw ImageError(.network, "the download failed: it was redirected more than \(Self.mostRedirects) times")
    }
}

extension URL {
    /// The scheme, host and port.
    fileprivate var origin: String {
        let scheme: String = scheme?.lowercased() ?? ""
        return "\(scheme)://\(host()?.lowercased() ?? ""):\(port ?? (scheme == "https" ? 443 : 80))"
    }
}
