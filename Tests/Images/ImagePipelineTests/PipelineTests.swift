import AcetateImagePipeline
import AcetateTestSupport
import Testing

struct PipelineTests {
    private let bench: Bench

    init() throws { bench = try Bench() }

    @Test func filesDataAndHTTPLoadWithAwait() async throws {
        let server: LoopbackServer = try LoopbackServer { .init(body: picture($0.headers["x-mark"] == "7" ? 7 : 3)) }
        let pipeline: ImagePipeline = bench.pipeline()
        var request: ImageRequest = ImageRequest(url: server["/"])
        request.headers = ["X-Mark": "7"]
        let images: [CGImage] = try await [
            pipeline.image(at: bench.file("a.png", picture(1)), scaling: .fit(8)),
            pipeline.image(for: ImageRequest(data: picture(2))),
            pipeline.image(at: server["/"]), pipeline.image(for: request),
        ]
        #expect(images.map(\.mark) == [1, 2, 3, 7] && images[0].width == 8 && images.allSatisfy(\.isDecoded))
    }

    @Test func workStartsByPriorityWhichMergingAndCallersRaise() throws {
        let pipeline: ImagePipeline = bench.pipeline { $0.concurrentDecodes = 1 }
        let gate: Gate = Gate()
        let order: Shared<[UInt8?]> = Shared<[UInt8?]>([])
        pipeline.block(until: gate)
        let priorities: [ImageRequest.Priority] = [.veryLow, .normal, .high, .normal, .low, .low]
        let tasks: [ImageTask] = priorities.enumerated().map { index, priority in
            pipeline.load(ImageRequest(data: picture(UInt8(index)), priority: priority)) { result in
                order.change { $0.append(try? result.get().image.mark) }
            }
        }
        tasks[4].setPriority(.veryHigh)
        pipeline.load(ImageRequest(data: picture(5), priority: .high))
        pipeline.load(ImageRequest(data: picture(0), priority: .high)).cancel()
        gate.open()
        try tasks[0].wait()
        pipeline.drain()
        #expect(order.value == [4, 2, 5, 1, 3, 0])
    }

    @Test func cancellingFreesAStalledDownloadsSlot() throws {
        let asked: Gate = Gate()
        let never: Gate = Gate()
        let server: LoopbackServer = try LoopbackServer { request in
            asked.open()
            if request.path == "/stalled" { never.pass() }
            return .init(body: picture(1))
        }
        let pipeline: ImagePipeline = bench.pipeline {
            $0.concurrentDownloads = 1
            $0.timeout = 600
        }
        let stalled: ImageTask = pipeline.load(ImageRequest(url: server["/stalled"]))
        let start: Date = Date()
        asked.pass()
        stalled.cancel()
        #expect(try pipeline.get(server["/next"]).mark == 1 && -start.timeIntervalSinceNow < 50)
        never.open()
    }

    @Test func aChangedFileIsLoadedAgainAndAnUnchangedOneIsNot() throws {
        let url: URL = try bench.file("a.png", picture(1))
        let pipeline: ImagePipeline = bench.pipeline()
        try pipeline.get(url, .fit(16))
        let nextRun: ImagePipeline = bench.pipeline()
        #expect(try nextRun.get(url, .fit(16)).mark == 1 && nextRun.decodeCount == 0)
        _ = try bench.file("a.png", picture(2))
        #expect(try pipeline.get(url, .fit(16)).mark == 2 && bench.pipeline().get(url, .fit(16)).mark == 2)
    }

    @Test func serversDecideWhatIsKeptAndForHowLong() throws {
        let headers: [String: [String: String]] = [
            "/private": ["Cache-Control": "no-store"], "/aged": ["Cache-Control": "public, max-age=100", "Age": "90"],
            "/dated": ["Date": "Sun, 06 Nov 1994 23:59:50 GMT", "Expires": "Mon, 07 Nov 1994 00:00:20 GMT"],
        ]
        let server: LoopbackServer = try LoopbackServer { .init(headers: headers[$0.path] ?? [:], body: picture(1)) }
        let pipeline: ImagePipeline = bench.pipeline()
        try pipeline.get(server["/private"], .fit(8))
        #expect(bench.disk.totalSize == 0 && pipeline.memoryCache.count == 0)
        for seconds in [0.0, 20, 20] {
            bench.clock.value += seconds
            for path in ["/aged", "/dated", "/plain"] { try pipeline.get(server[path]) }
        }
        #expect(server.requests.map(\.path) == ["/private", "/aged", "/dated", "/plain", "/aged", "/aged", "/dated"])
    }

    @Test func aStalePictureOutlivesItsServer() throws {
        let isDown: Shared<Bool> = Shared(false)
        let server: LoopbackServer = try LoopbackServer { _ in .init(body: picture(1), cutAfter: isDown.value ? 0 : nil)
        }
        try bench.pipeline().get(server["/"])
        isDown.value = true
        bench.clock.value = bench.clock.value + 1e6
        #expect(try bench.pipeline().get(server["/"]).mark == 1 && server.requests.count == 2)
    }

    @Test func limitsAndBadRedirectsAreErrors() throws {
        let local: URL = try bench.file("a.png", picture(1))
        let server: LoopbackServer = try LoopbackServer { request in
            let places: [String: String] = ["/loop": "/loop", "/local": local.absoluteString]
            return places[request.path].map { .init(status: 302, headers: ["Location": $0]) } ?? .init(body: picture(1))
        }
        #expect(bench.pipeline { $0.downloadByteLimit = 50 }.failure(server["/"]) == .tooLarge)
        #expect(bench.pipeline { $0.pixelLimit = 64 * 63 }.failure(server["/"]) == .tooLarge)
        #expect(
            bench.pipeline().failure(server["/loop"]) == .network
                && bench.pipeline().failure(server["/local"]) == .network)
    }

    @Test func prefetchingFollowsDirectionAndSpeed() throws {
        let pipeline: ImagePipeline = bench.pipeline { $0.concurrentDecodes = 1 }
        let gate: Gate = Gate()
        let requests: [ImageRequest] = (0..<100).map { ImageRequest(data: picture(UInt8($0), width: 4, height: 4)) }
        let prefetcher: ImagePrefetcher = ImagePrefetcher(pipeline: pipeline, itemCount: 100) { requests[$0] }
        pipeline.block(until: gate)
        #expect(prefetcher.update(visible: 2..<6, velocity: 0) == [6, 1, 7, 0, 8, 9])
        #expect(prefetcher.update(visible: 50..<54, velocity: 20) == Array(54..<74))
        #expect(prefetcher.update(visible: 50..<54, velocity: .infinity) == Array(54..<100))
        #expect(prefetcher.update(visible: 50..<54, velocity: -5) == [49, 48, 47, 46, 45])
        gate.open()
        pipeline.drain()
        #expect((0..<100).filter { pipeline.cachedImage(for: requests[$0]) != nil } == Array(45..<50))
        withExtendedLifetime(prefetcher) {}
    }
}
