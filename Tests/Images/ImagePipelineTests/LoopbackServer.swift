import Foundation

/// A real HTTP server on a free port of 127.0.0.1, with a thread for each connection.
final class LoopbackServer: Sendable {
    struct Request {
        let path: String
        /// With names in lower case.
        let headers: [String: String]
    }

    struct Response {
        var status: Int = 200
        var headers: [String: String] = [:]
        var body: Data = Data()
        /// Hangs up after this much of the body, having promised all of it.
        var cutAfter: Int?
        /// Sends the body at 50 bytes a second.
        var drips: Bool = false
    }

    private final class Log: Sendable {
        let requests: Shared<[Request]> = Shared([])
    }

    private let listener: Int32
    private let port: UInt16
    private let log: Log = Log()

    init(_ answer: @escaping @Sendable (Request) -> Response) throws {
        listener = socket(AF_INET, Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue), 0)
        var address: sockaddr_in = sockaddr_in()
        address.sin_family = sa_family_t(AF_INET)
        address.sin_addr.s_addr = INADDR_LOOPBACK.bigEndian
        var length: socklen_t = socklen_t(MemoryLayout<sockaddr_in>.size)
        let isListening: Bool = withUnsafeMutablePointer(to: &address) { [listener] pointer in
            pointer.withMemoryRebound(to: sockaddr.self, capacity: 1) {
                bind(listener, $0, length) == 0 && listen(listener, 64) == 0 && getsockname(listener, $0, &length) == 0
            }
        }
        guard isListening else { throw POSIXError(.EADDRNOTAVAIL) }
        port = UInt16(bigEndian: address.sin_port)
        Thread.detachNewThread { [listener, log] in
            while case let connection = accept(listener, nil, nil), connection >= 0 {
                Thread.detachNewThread { Self.serve(connection, log: log, answer) }
            }
            close(listener)
        }
    }

    deinit { shutdown(listener, Int32(SHUT_RDWR)) }

    var requests: [Request] { log.requests.value }

    subscript(path: String) -> URL { URL(string: "http://127.0.0.1:\(port)\(path)")! }

    private static func serve(_ connection: Int32, log: Log, _ answer: (Request) -> Response) {
        defer {
            shutdown(connection, Int32(SHUT_RDWR))
            close(connection)
        }
        var received: [UInt8] = []
        var buffer: [UInt8] = Array(repeating: 0, count: 4096)
        while received.suffix(4) != [13, 10, 13, 10] {
            let count: Int = read(connection, &buffer, buffer.count)
            guard count > 0 else { return }
            received += buffer[..<count]
        }
        let lines: [[Substring]] = String(decoding: received, as: UTF8.self).split(separator: "\r\n").map {
            $0.split(separator: " ", maxSplits: 2)
        }
        let headers: [(String, String)] = lines.dropFirst().map {
            ($0[0].dropLast().lowercased(), $0.dropFirst().joined(separator: " "))
        }
        let request: Request = Request(path: String(lines[0][1]), headers: Dictionary(headers) { $1 })
        log.requests.change { $0.append(request) }
        let response: Response = answer(request)
        let fields: String = response.headers.map { "\($0.key): \($0.value)\r\n" }.joined()
        let head: String =
            "HTTP/1.1 \(response.status) -\r\nConnection: close\r\nContent-Length: \(response.body.count)\r\n\(fields)\r\n"
        let bytes: [UInt8] = Array(head.utf8) + response.body.prefix(response.cutAfter ?? .max)
        let prompt: Int = response.drips ? head.utf8.count : bytes.count
        _ = send(connection, bytes, prompt, Int32(MSG_NOSIGNAL))
        for byte in bytes[prompt...] {
            guard send(connection, [byte], 1, Int32(MSG_NOSIGNAL)) == 1 else { return }
            usleep(20_000)
        }
    }
}
