import Foundation

/// What is known about a downloaded original: which content it was, and until when that may be assumed.
struct HTTPRecord: Codable, Hashable, Sendable {
    /// Identifies the content. Everything that is made from it is cached under this.
    var version: String
    var finalURL: String
    var entityTag: String?
    var lastModified: String?
    /// Seconds from each confirmation.
    private var lifetime: Double
    private(set) var expiry: Double = 0
    private(set) var mayBeStored: Bool = true
    private(set) var mayBeUsedStale: Bool = true

    init(_ response: HTTPResponse, now: Double, defaultLifetime: Double) {
        version = "\(response.body.count)-\(Deflate.checksum(response.body))-\(response.headers["etag"] ?? "")"
        finalURL = response.finalURL
        lifetime = defaultLifetime
        confirm(by: response, now: now)
    }

    var conditionalHeaders: [String: String] {
        if let entityTag { return ["If-None-Match": entityTag] }
        return lastModified.map { ["If-Modified-Since": $0] } ?? [:]
    }

    /// Takes in the headers of a 200 or a 304.
    mutating func confirm(by response: HTTPResponse, now: Double) {
        entityTag = response.headers["etag"] ?? entityTag
        lastModified = response.headers["last-modified"] ?? lastModified
        lifetime = Self.lifetime(in: response.headers, now: now) ?? lifetime
        expiry = Self.expiry(of: response, lifetime: lifetime, now: now)
        let directives: [String] = (response.redirects + [response]).map(\.headers).flatMap(Self.directives)
        if directives.contains("no-store") { mayBeStored = false }
        if directives.contains("no-cache") || directives.contains("must-revalidate") { mayBeUsedStale = false }
    }

    /// When a response that lasts for `lifetime`, or a redirect on the way to it, must be asked for again. A redirect
    /// that does not say lasts only if it is permanent (RFC 9110, 15.1).
    static func expiry(of response: HTTPResponse, lifetime: Double, now: Double) -> Double {
        func age(of response: HTTPResponse) -> Double {
            Double(max(response.headers["age"].flatMap { Int32($0) } ?? 0, 0))
        }
        return response.redirects.reduce(now + lifetime - age(of: response)) { expiry, redirect in
            let unstated: Double = [301, 308].contains(redirect.status) ? .infinity : 0
            return min(expiry, now + (Self.lifetime(in: redirect.headers, now: now) ?? unstated) - age(of: redirect))
        }
    }

    private static func directives(in headers: [String: String]) -> [String] {
        (headers["cache-control"] ?? "").lowercased().split { $0 == "," || $0 == " " }.map(String.init)
    }

    /// Nil if the headers do not say.
    static func lifetime(in headers: [String: String], now: Double) -> Double? {
        let directives: [String] = directives(in: headers)
        if directives.contains("no-cache") || directives.contains("no-store") { return 0 }
        if let age = directives.first(where: { $0.hasPrefix("max-age=") }) {
            return Double(Int(age.dropFirst(8).filter { $0 != "\"" }) ?? 0)
        }
        guard let expires = headers["expires"] else { return nil }
        return (seconds(at: expires) ?? 0) - (headers["date"].flatMap(seconds) ?? now)
    }

    /// From a date like `Sun, 06 Nov 1994 08:49:37 GMT`.
    private static func seconds(at date: String) -> Double? {
        let months: [Substring] = "Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec".split(separator: " ")
        let words: [Substring] = date.split { " :-".contains($0) }
        let numbers: [Int32] = words.compactMap { Int16($0).map(Int32.init) }
        guard numbers.count == 5, let month = months.firstIndex(where: words.contains) else { return nil }
        var parts: tm = tm()
        parts.tm_mday = numbers[0]
        parts.tm_mon = Int32(month)
        parts.tm_year = numbers[1] - 1900
        parts.tm_hour = numbers[2]
        parts.tm_min = numbers[3]
        parts.tm_sec = numbers[4]
        return Double(timegm(&parts))
    }
}
