import AcetateImagePipeline
import AcetateTestSupport
import Testing

struct CacheTests {
    private let bench: Bench

    init() throws { bench = try Bench() }

    /// Loads the pictures at `order`, each 4,096 bytes once decoded, and tells which of them stay.
    private func survivors(in cache: ImageMemoryCache, after order: [Int]) throws -> [Int] {
        let pipeline: ImagePipeline = bench.pipeline { $0.memoryCache = cache }
        let urls: [URL] = try (0..<10).map { try bench.file("\($0).png", picture(1, width: 32, height: 32)) }
        for index in order { try pipeline.load(ImageRequest(url: urls[index], position: index)).wait() }
        return urls.indices.filter { pipeline.cachedImage(for: ImageRequest(url: urls[$0])) != nil }
    }

    @Test func memoryIsBoundedByCostAndCountUnderEitherPolicy() throws {
        #expect(try survivors(in: ImageMemoryCache(costLimit: 3 * 4096), after: [0, 1, 2, 0, 3]) == [0, 2, 3])
        #expect(try survivors(in: ImageMemoryCache(countLimit: 2), after: [0, 1, 2, 1, 3]) == [1, 3])
        #expect(try survivors(in: ImageMemoryCache(costLimit: 4095), after: [0]) == [])
        let policy: FarthestFromVisible = FarthestFromVisible()
        policy.visible = 4..<6
        #expect(
            try survivors(in: ImageMemoryCache(countLimit: 4, policy: policy), after: Array(0..<10)) == [3, 4, 5, 6])
    }

    @Test func assetsAreFoundByScaleAndDecodedOnce() throws {
        for (name, mark) in [("icon.png", 1), ("icon@2x.png", 2), ("big@3x.png", 3), ("v1.2.png", 4)] {
            _ = try bench.file(name, picture(UInt8(mark)))
        }
        let assets: ImageAssets = ImageAssets(folders: [bench.folder["none"], bench.folder.url])
        let asked: [(String, CGFloat)] = [
            ("icon", 1), ("icon.png", 2), ("icon", 3), ("big", 1), ("icon@2x", 1), ("v1.2", 2),
        ]
        let found: [ImageAssets.Asset] = try asked.map { try assets.asset(named: $0.0, scale: $0.1) }
        #expect(found.map(\.image.mark) == [1, 2, 2, 3, 2, 4] && found.map(\.scale) == [1, 2, 2, 3, 2, 1])
        #expect(found[1].image === found[2].image)
        #expect(throws: ImageError.self) { try assets.asset(named: "absent") }
        (assets.cache as any MemoryReleasing).releaseMemory()
        #expect(assets.cache.count == 0)
    }

    @Test func theDiskKeepsTheRecentlyUsedAndSparesOtherFiles() throws {
        let disk: ImageDiskCache = ImageDiskCache(folder: bench.folder.url, byteLimit: 10 * 4096)
        let other: URL = try bench.file("notes.txt", Data(count: 100_000))
        for index in 0..<14 {
            disk.store([Data(count: 4000)], forKey: "\(index)")
            _ = disk.contents(forKey: "0")
        }
        #expect((0..<14).filter { disk.contents(forKey: "\($0)") != nil } == [0] + Array(5..<14))
        disk.removeAll()
        #expect(disk.totalSize == 0 && FileManager.default.fileExists(atPath: other.path))
    }

    @Test func tornForeignOrDamagedEntriesAreMisses() throws {
        let disk: ImageDiskCache = bench.disk
        let url: URL = bench.disk.folder.appending(path: SHA256.digest("key"))
        disk.store([Data("contents".utf8)], forKey: "key")
        let whole: Data = try Data(contentsOf: url)
        #expect(disk.contents(forKey: "key")?.data == Data("contents".utf8))
        for index in whole.indices {
            var changed: Data = whole
            changed[index] ^= 1
            for bad in [changed, whole.prefix(index)] {
                try bad.write(to: url)
                #expect(disk.contents(forKey: "key") == nil)
            }
        }
    }

    /// Each cache has its own descriptors and shares no memory, so the kernel treats them as it would two processes.
    @Test func separateWritersShareAFolderWithinItsLimit() {
        let folder: URL = bench.folder["cache"]
        let faults: Shared<Int> = Shared(0)
        DispatchQueue.concurrentPerform(iterations: 4) { writer in
            let disk: ImageDiskCache = ImageDiskCache(folder: folder, byteLimit: 100_000)
            for step in 0..<60 {
                let key: Int = (step * 7 + writer) % 20
                disk.store([Data(repeating: UInt8(key), count: 9000)], forKey: "\(key)")
                let found: Data? = disk.contents(forKey: "\(step % 20)")?.data
                if let found, found != Data(repeating: UInt8(step % 20), count: 9000) { faults.change { $0 += 1 } }
            }
        }
        #expect(faults.value == 0 && (1...100_000).contains(bench.disk.totalSize))
    }

    @Test func aCacheFolderThatCannotBeMadeIsHarmless() throws {
        let url: URL = try bench.file("a.png", picture(1))
        #expect(
            try bench.pipeline { $0.diskCache = ImageDiskCache(folder: url.appending(path: "cache")) }.get(url, .fit(8))
                .mark == 1)
    }

    @Test func digestsMatchThePublishedExamples() {
        #expect(SHA256.digest("abc") == "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad")
        let twoBlocks: String = "abcdbcdecdefdefgefghfghighijhijkijkljklmklmnlmnomnopnopq"
        #expect(SHA256.digest(twoBlocks) == "248d6a61d20638b8e5c026930c3e6039a33ce45964ff2167f6ecedd419db06c1")
    }

    @Test func aContainersLimitCountsAndLowMemoryReleasesOnce() throws {
        let files: [String: String] = [
            "proc/meminfo": "MemTotal: 8000 kB\nMemFree: 1 kB\nMemAvailable: 6000 kB\n",
            "proc/self/cgroup": "0::/pod/app\n",
            "sys/fs/cgroup/pod/app/memory.max": "max\n", "sys/fs/cgroup/pod/app/memory.current": "5\n",
            "sys/fs/cgroup/pod/memory.max": "1000\n", "sys/fs/cgroup/pod/memory.current": "990\n",
            "sys/fs/cgroup/pod/memory.stat": "anon 940\ninactive_file 30\nactive_file 20\n",
        ]
        for (path, text) in files {
            try FileManager.default.createDirectory(
                at: bench.folder[path].deletingLastPathComponent(), withIntermediateDirectories: true)
            _ = try bench.file(path, Data(text.utf8))
        }
        let tight: MemoryReading? = MemoryReading.current(root: bench.folder.url.path)
        _ = try bench.file("proc/self/cgroup", Data("0::/\n".utf8))
        let roomy: MemoryReading? = MemoryReading.current(root: bench.folder.url.path)
        #expect(
            [tight?.limit, tight?.available, roomy?.available] == [1000, 60, 6000 * 1024]
                && MemoryReading.current() != nil)
        var watcher: MemoryWatcher = MemoryWatcher()
        #expect(
            [roomy, tight, tight, roomy, tight].map { watcher.shouldRelease(given: $0) } == [
                false, true, false, false, true,
            ])
    }
}
