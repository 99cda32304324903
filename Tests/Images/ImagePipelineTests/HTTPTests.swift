import AcetateImagePipeline
import AcetateTestSupport
import Testing

@Suite struct HTTPTests {
    private let bench: Bench

    init() throws { bench = try Bench() }

    @Test(arguments: [301, 302, 303, 307, 308]) func onlyAPermanentRedirectLastsWithoutSayingSo(status: Int) throws {
        let target: Shared<UInt8> = Shared(1)
        let server: LoopbackServer = try LoopbackServer { request in
            UInt8(request.path.dropFirst()).map { .init(headers: ["Cache-Control": "max-age=9999"], body: picture($0)) }
                ?? .init(status: status, headers: ["Location": "/\(target.value)"])
        }
        let pipeline: ImagePipeline = bench.pipeline()
        try pipeline.get(server["/avatar"])
        target.value = 2
        let expected: UInt8 = [301, 308].contains(status) ? 1 : 2
        #expect(try pipeline.get(server["/avatar"]).mark == expected)
        #expect(try bench.pipeline().get(server["/avatar"]).mark == expected)
    }

    @Test func anAbsenceBehindATemporaryRedirectIsNotRemembered() throws {
        let target: Shared<String> = Shared("/missing")
        let server: LoopbackServer = try LoopbackServer { request in
            switch request.path {
            case "/": .init(status: 302, headers: ["Location": target.value])
            case "/found": .init(body: picture(1))
            default: .init(status: 404)
            }
        }
        let pipeline: ImagePipeline = bench.pipeline()
        #expect(pipeline.failure(server["/"]) == .httpStatus(404))
        target.value = "/found"
        #expect(pipeline.failure(server["/"]) == nil)
    }

    @Test func headersFollowARedirectOnlyWithinTheOrigin() throws {
        let other: LoopbackServer = try LoopbackServer { _ in .init(body: picture(1)) }
        let server: LoopbackServer = try LoopbackServer { request in
            .init(status: 302, headers: ["Location": request.path == "/" ? "/next" : other["/"].absoluteString])
        }
        var request: ImageRequest = ImageRequest(url: server["/"])
        request.headers = ["X-Api-Key": "key", "Authorization": "Bearer token", "Accept": "image/webp"]
        try bench.pipeline().load(request).wait()
        #expect(server.requests.map { $0.headers["x-api-key"] } == ["key", "key"])
        let arrived: [String: String] = try #require(other.requests.first).headers
        #expect(arrived["x-api-key"] == nil && arrived["authorization"] == nil && arrived["accept"] == "image/webp")
    }

    @Test(arguments: ["gzip", "br", "UTF-8", "binary"]) func aMislabelledEncodingIsIgnored(label: String) throws {
        let server: LoopbackServer = try LoopbackServer { _ in
            .init(headers: ["Content-Encoding": label], body: picture(7))
        }
        #expect(try bench.pipeline().get(server["/"]).mark == 7)
    }

    @Test func aTrueEncodingIsUnpacked() throws {
        let packed: Data = try ToolRun(["gzip", "-c", bench.file("a.png", picture(7)).path]).bytes
        let server: LoopbackServer = try LoopbackServer { _ in
            .init(headers: ["Content-Encoding": "gzip"], body: packed)
        }
        #expect(try bench.pipeline().get(server["/"]).mark == 7 && server.requests.count == 1)
    }

    @Test func responsesThatDripGiveUpTheirPlaces() async throws {
        let server: LoopbackServer = try LoopbackServer { request in
            request.path == "/" ? .init(body: picture(1)) : .init(body: Data(count: 3000), drips: true)
        }
        let pipeline: ImagePipeline = bench.pipeline { $0.timeout = 1 }
        let slow: [ImageTask] = (0..<6).map { pipeline.load(ImageRequest(url: server["/\($0)"], priority: .high)) }
        #expect(try await pipeline.image(at: server["/"]).mark == 1)
        for task in slow {
            let error: ImageError? = await #expect(throws: ImageError.self) { try await task.value }
            #expect(error?.kind == .network && error?.reason.contains("slower than") == true)
        }
    }

    @Test func httpsChecksTheCertificateAndItsName() throws {
        let server: SecureServer = try SecureServer(body: picture(9))
        let trusting: ImagePipeline = bench.pipeline { $0.trustedCertificates = server.certificate }
        let unknown: ImageError? = #expect(throws: ImageError.self) {
            try bench.pipeline().get(server.url(host: "127.0.0.1"))
        }
        #expect(unknown?.kind == .network && unknown?.reason.contains("certificate") == true)
        let misnamed: ImageError? = #expect(throws: ImageError.self) { try trusting.get(server.url(host: "localhost")) }
        #expect(misnamed?.reason.contains("certificate") == true)
        #expect(try trusting.get(server.url(host: "127.0.0.1")).mark == 9)
    }
}
