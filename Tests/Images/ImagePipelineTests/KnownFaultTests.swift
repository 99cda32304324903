import AcetateImageLoading
import AcetateTestSupport
import Testing

/// Nineteen faults that users have reported against other image loaders.
struct KnownFaultTests {
    private let bench: Bench

    init() throws { bench = try Bench() }

    @Test func fault01LateDownloadDoesNotReplaceContentsSetDirectly() throws {
        for direct in [try CGImage.load(data: picture(2)), nil] {
            let gate: Gate = Gate()
            let screen: Screen = try Screen(try Bench().pipeline())
            let server: LoopbackServer = try LoopbackServer { _ in
                gate.pass()
                return .init(body: picture(1))
            }
            screen.load(server["/"])
            screen.layer.contents = direct
            gate.open()
            try screen.settle(server["/"])
            #expect(screen.mark == direct?.mark)
        }
    }

    @Test func fault02SlowDiskHitDoesNotReplaceALaterQuickOne() throws {
        let old: URL = try bench.file("old.png", picture(1))
        let new: URL = try bench.file("new.png", picture(2))
        let gate: Gate = Gate()
        let screen: Screen = try Screen(bench.pipeline { $0.concurrentDecodes = 1 })
        try screen.settle(new)
        screen.pipeline.block(until: gate)
        screen.load(old)
        screen.load(new)
        gate.open()
        try screen.settle(old)
        #expect(screen.mark == 2)
    }

    @Test func fault03ImagesInMemoryAppearAtOnce() throws {
        let url: URL = try bench.file("a.png", picture(1))
        let screen: Screen = try Screen(bench.pipeline())
        try screen.settle(url)
        screen.load(url)
        #expect(screen.mark == 1 && screen.layer.animationKeys() == nil)
    }

    @Test func faults04And05OrientationIsAppliedOnceAtEverySize() throws {
        let stored: Data = try CGImage(bitmap: .gradient(width: 160, height: 80)).encoded(as: .jpeg)
        // Which stored corner, as (right, bottom), EXIF puts at the top left and at the top right.
        let corners: [[Bool]] = [
            [0, 0, 1, 0], [1, 0, 0, 0], [1, 1, 0, 1], [0, 1, 1, 1], [0, 0, 0, 1], [0, 1, 0, 0], [1, 1, 1, 0],
            [1, 0, 1, 1],
        ]
        .map { (row: [Int]) in row.map { $0 == 1 } }
        for orientation in 1...8 {
            let url: URL = try bench.file("\(orientation).jpg", stored.withExifOrientation(UInt8(orientation)))
            // The repeated size comes from the thumbnail on disk.
            for side in [1000, 20, 20] {
                let bitmap: Bitmap = try bench.pipeline().get(url, .fit(side)).requiredBitmap()
                let found: [Bool] = [0, bitmap.width - 1].flatMap {
                    [bitmap.pixels[$0].red > 128, bitmap.pixels[$0].green > 128]
                }
                #expect(found == corners[orientation - 1] && bitmap.width == min(side, 160) / (orientation > 4 ? 2 : 1))
            }
        }
    }

    @Test func fault06ThumbnailIsMadeFromTheOriginalOnDisk() throws {
        let server: LoopbackServer = try LoopbackServer { _ in .init(body: picture(1)) }
        try bench.pipeline().get(server["/"])
        #expect(try bench.pipeline().get(server["/"], .fit(16)).width == 16 && server.requests.count == 1)
    }

    @Test func fault07AnimationCostsEachDistinctFrameOnce() throws {
        let data: Data = try animation([1, 1, 90, 200, 200], format: .gif)
        let pipeline: ImagePipeline = bench.pipeline()
        try pipeline.get(bench.file("a.gif", data))
        #expect(pipeline.memoryCache.totalCost == 3 * 16 * 16 * 4 + data.count)
    }

    @Test func fault08TenViewsShareOneDecode() throws {
        let url: URL = try bench.file("a.gif", animation([1, 90], format: .gif))
        let gate: Gate = Gate()
        let pipeline: ImagePipeline = bench.pipeline {
            $0.concurrentDecodes = 1
            $0.memoryCache = ImageMemoryCache(costLimit: 0)
        }
        pipeline.block(until: gate)
        let before: Int = pipeline.decodeCount
        let tasks: [ImageTask] = (0..<10).map { _ in pipeline.load(ImageRequest(url: url)) }
        gate.open()
        let animations: Set<ObjectIdentifier?> = Set(
            try tasks.map { try $0.wait().animation.map(ObjectIdentifier.init) })
        #expect(animations.count == 1 && animations != [nil] && pipeline.decodeCount == before + 1)
    }

    @Test func fault09RacingPrefetchAndLoadShareADownloadAndAreEachAnswered() throws {
        let server: LoopbackServer = try LoopbackServer { _ in .init(body: picture(1)) }
        let pipeline: ImagePipeline = bench.pipeline()
        let answers: Shared<[Int]> = Shared<[Int]>([])
        let done: DispatchGroup = DispatchGroup()
        for caller in 0..<120 {
            done.enter()
            let request: ImageRequest = ImageRequest(
                url: server["/\(caller / 4)"], scaling: caller % 4 < 2 ? .original : .fit(16),
                priority: caller % 2 == 0 ? .low : .high)
            Thread.detachNewThread {
                pipeline.load(request) { result in
                    if case .success = result { answers.change { $0.append(caller) } }
                    done.leave()
                }
            }
        }
        #expect(done.wait(timeout: .now() + 60) == .success)
        #expect(answers.value.sorted() == Array(0..<120) && server.requests.count == 30)
    }

    @Test func fault10CancellingStraightAwayCancels() throws {
        let server: LoopbackServer = try LoopbackServer { _ in .init(body: picture(1)) }
        let pipeline: ImagePipeline = bench.pipeline { $0.concurrentDecodes = 1 }
        let gate: Gate = Gate()
        pipeline.block(until: gate)
        let task: ImageTask = pipeline.load(ImageRequest(url: server["/unwanted"]))
        task.cancel()
        gate.open()
        #expect(throws: CancellationError.self) { try task.wait() }
        try pipeline.get(server["/wanted"])
        #expect(server.requests.map(\.path) == ["/wanted"])
    }

    @Test func fault11AskingAgainAfterALateCancelSendsNoRange() throws {
        let asked: Gate = Gate()
        let answer: Gate = Gate()
        let decode: Gate = Gate()
        let server: LoopbackServer = try LoopbackServer { request in
            asked.open()
            answer.pass()
            return request.headers["range"] == nil
                ? .init(headers: ["Accept-Ranges": "bytes"], body: picture(1)) : .init(status: 416)
        }
        let pipeline: ImagePipeline = bench.pipeline { $0.concurrentDecodes = 1 }
        let task: ImageTask = pipeline.load(ImageRequest(url: server["/"]))
        asked.pass()
        pipeline.block(until: decode)
        answer.open()
        // By the end of a later download of the same file, the first has had its last byte too.
        try Bench().pipeline().get(server["/"])
        task.cancel()
        decode.open()
        #expect(try pipeline.get(server["/"]).mark == 1)
    }

    @Test func fault12ACutOffDownloadIsAnErrorAndIsNotCached() throws {
        let isMended: Shared<Bool> = Shared(false)
        let jpeg: Data = try CGImage.load(data: picture(1)).encoded(as: .jpeg)
        let server: LoopbackServer = try LoopbackServer { request in
            if isMended.value { return .init(body: picture(1)) }
            return request.path == "/cut"
                ? .init(body: jpeg, cutAfter: jpeg.count - 90) : .init(body: jpeg.dropLast(90))
        }
        let pipeline: ImagePipeline = bench.pipeline()
        #expect(pipeline.failure(server["/cut"]) == .network && pipeline.failure(server["/short"]) == .damaged)
        #expect(pipeline.failure(try bench.file("short.jpg", jpeg.dropLast(90))) == .damaged)
        #expect(pipeline.memoryCache.count == 0 && bench.disk.totalSize == 0)
        isMended.value = true
        #expect(try pipeline.get(server["/cut"]).mark == 1 && pipeline.get(server["/short"]).mark == 1)
    }

    @Test func fault13EveryKindOfRedirectIsFollowed() throws {
        let server: LoopbackServer = try LoopbackServer { request in
            Int(request.path.dropFirst()).map {
                .init(status: $0, headers: ["Location": "/end"], body: Data("moved".utf8))
            } ?? .init(body: picture(1))
        }
        for status in [301, 302, 303, 307, 308] { #expect(try bench.pipeline().get(server["/\(status)"]).mark == 1) }
    }

    @Test func fault14ANewRedirectShowsOnceTheEntryIsStale() throws {
        let target: Shared<UInt8> = Shared(1)
        let server: LoopbackServer = try LoopbackServer { request in
            guard let mark = UInt8(request.path.dropFirst()) else {
                return .init(status: 302, headers: ["Location": "/\(target.value)", "Cache-Control": "max-age=60"])
            }
            // Both pictures have the same tag, which means nothing across addresses.
            if request.headers["if-none-match"] != nil { return .init(status: 304) }
            return .init(headers: ["ETag": "\"1\"", "Cache-Control": "max-age=9999"], body: picture(mark))
        }
        let pipeline: ImagePipeline = bench.pipeline()
        try pipeline.get(server["/avatar"])
        target.value = 2
        #expect(try pipeline.get(server["/avatar"]).mark == 1)
        bench.clock.value += 61
        #expect(try pipeline.get(server["/avatar"]).mark == 2)
    }

    @Test func fault15ANewETagReplacesAStaleEntryAndItsThumbnails() throws {
        let version: Shared<UInt8> = Shared(1)
        let server: LoopbackServer = try LoopbackServer { request in
            let headers: [String: String] = ["ETag": "\"v\(version.value)\"", "Cache-Control": "max-age=60"]
            return request.headers["if-none-match"] == headers["ETag"]
                ? .init(status: 304) : .init(headers: headers, body: picture(version.value))
        }
        let pipeline: ImagePipeline = bench.pipeline()
        try pipeline.get(server["/"], .fit(16))
        version.value = 2
        bench.clock.value = bench.clock.value + 61
        #expect(try pipeline.get(server["/"]).mark == 2 && pipeline.get(server["/"], .fit(16)).mark == 2)
        #expect(try bench.pipeline().get(server["/"], .fit(16)).mark == 2)
        #expect(server.requests.map { $0.headers["if-none-match"] } == [nil, "\"v1\""])
    }

    @Test func fault16NotModifiedWorksWithNonASCIIHeaders() throws {
        let headers: [String: String] = [
            "ETag": "\"é\"", "Content-Disposition": "inline; filename=图.png", "Cache-Control": "no-cache",
        ]
        let server: LoopbackServer = try LoopbackServer { request in
            request.headers["if-none-match"] == "\"é\""
                ? .init(status: 304, headers: headers) : .init(headers: headers, body: picture(1))
        }
        try bench.pipeline().get(server["/"])
        #expect(try bench.pipeline().get(server["/"]).mark == 1)
        #expect(server.requests.map { $0.headers["if-none-match"] } == [nil, "\"é\""])
    }

    @Test func fault17AMissingPictureIsRememberedAsAnError() throws {
        let server: LoopbackServer = try LoopbackServer { _ in .init(status: 404, body: picture(1)) }
        let pipeline: ImagePipeline = bench.pipeline()
        #expect(
            (0..<3).allSatisfy { _ in pipeline.failure(server["/"]) == .httpStatus(404) } && server.requests.count == 1)
        bench.clock.value += 61
        #expect(pipeline.failure(server["/"]) == .httpStatus(404) && server.requests.count == 2)
    }

    @Test func fault18ShrinkingLeavesNoDarkFringe() throws {
        let bitmap: Bitmap = try .blank(ImageSize(width: 64, height: 64))
        for y in 13..<41 { for x in 9..<y { bitmap.surface[x, y] = 0xFFFF_FFFF } }
        let url: URL = try bench.file("a.png", CGImage(bitmap: bitmap).encoded(as: .png))
        let small: Bitmap = try bench.pipeline().get(url, .fit(15)).requiredBitmap()
        #expect(
            small.pixels.allSatisfy { $0.red == $0.alpha } && small.pixels.contains { (50...200).contains($0.alpha) })
    }

    @Test(.enabled(if: SharedFiles.areExpected)) func fault19AnRGBProfileInACMYKFileIsIgnored() throws {
        let cmyk: Data = try Data(contentsOf: SharedFiles.url("images/jpeg/pil_sample_cmyk.jpg"))
        let profile: Data = try #require(
            try ImageFile(contentsOf: SharedFiles.url("images/jpeg/image-p3.jpg")).properties.iccProfile)
        let tagged: Data = cmyk.withJPEGSegment(marker: 0xE2, body: Data("ICC_PROFILE\0\u{01}\u{01}".utf8) + profile)
        let result: Bitmap = try bench.pipeline().get(bench.file("a.jpg", tagged)).requiredBitmap()
        #expect(try ImageFile(data: tagged).properties.iccProfile == profile)
        #expect(PixelDifference(result, try ImageFile(data: cmyk).bitmap()).largest == 0)
    }
}
