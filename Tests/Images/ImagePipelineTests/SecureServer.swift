import AcetateTestSupport
import Foundation
import Testing

/// OpenSSL's HTTPS server on a free port of 127.0.0.1, with one response and a new certificate for that address.
final class SecureServer {
    private let folder: ScratchFolder
    private let process: Process = Process()
    private let output: Pipe = Pipe()
    private var port: Substring = ""

    var certificate: URL { folder["certificate.pem"] }

    init(body: Data) throws {
        folder = try ScratchFolder()
        let key: String = folder["key.pem"].path
        let request: String =
            "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1"
        let made: ToolRun = try ToolRun(
            request.components(separatedBy: " ") + ["-keyout", key, "-out", certificate.path])
        try #require(made.status == 0, "\(made.text)")
        try (Data("HTTP/1.0 200 OK\r\nContent-Length: \(body.count)\r\n\r\n".utf8) + body).write(to: folder["response"])

        process.executableURL = URL(filePath: "/usr/bin/env")
        process.arguments = [
            "openssl", "s_server", "-HTTP", "-accept", "127.0.0.1:0", "-key", key, "-cert", certificate.path,
        ]
        process.currentDirectoryURL = folder.url
        process.standardOutput = output
        process.standardError = FileHandle.nullDevice
        try process.run()
        var said: String = ""
        while port.isEmpty, case let more = output.fileHandleForReading.availableData, !more.isEmpty {
            said += String(decoding: more, as: UTF8.self)
            port = said.firstMatch(of: /ACCEPT .*:(\d+)\n/)?.1 ?? ""
        }
    }

    // A child inherits the blocked signals of the test's thread, so it might not see a gentler one.
    deinit { if process.isRunning { kill(process.processIdentifier, SIGKILL) } }

    func url(host: String) throws -> URL { try #require(URL(string: "https://\(host):\(port)/response")) }
}
