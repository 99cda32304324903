import AcetateImagePipeline
import AcetateTestSupport
import Synchronization

/// A value that a test and its server both see.
final class Shared<Value: Sendable>: Sendable {
    private let storage: Locked<Value>

    init(_ value: Value) { storage = Locked(value) }

    var value: Value {
        get { storage.withLock { $0 } }
        set { storage.withLock { $0 = newValue } }
    }

    func change(_ body: (inout Value) -> Void) { storage.withLock { body(&$0) } }
}

/// Holds threads back until it is opened. It gives up after a while, so that a broken test fails rather than hangs.
final class Gate: Sendable {
    private let group: DispatchGroup = DispatchGroup()
    private let isOpen: Atomic<Bool> = Atomic(false)

    init() { group.enter() }
    deinit { open() }

    func open() { if !isOpen.exchange(true, ordering: .relaxed) { group.leave() } }
    func pass() { _ = group.wait(timeout: .now() + 60) }
}

/// A disk cache and a clock, from which any number of pipelines can be made as if by separate runs of a program.
struct Bench {
    let folder: ScratchFolder
    let clock: Shared<Double> = Shared(1e9)

    init() throws { folder = try ScratchFolder() }

    var disk: ImageDiskCache { ImageDiskCache(folder: folder["cache"]) }

    func pipeline(_ adjust: (inout ImagePipeline.Configuration) -> Void = { _ in }) -> ImagePipeline {
        var configuration: ImagePipeline.Configuration = ImagePipeline.Configuration(diskCache: disk)
        configuration.now = { [clock] in clock.value }
        configuration.concurrentDecodes = 2
        adjust(&configuration)
        return ImagePipeline(configuration)
    }

    func file(_ name: String, _ contents: Data) throws -> URL {
        try AtomicFile.write(contents, to: folder[name])
        return folder[name]
    }
}

/// A PNG that can be told from others by its blue, at any size.
func picture(_ mark: UInt8, width: Int = 64, height: Int = 64) -> Data {
    (try? CGImage(bitmap: .gradient(width: width, height: height, blue: mark)).encoded(as: .png)) ?? Data()
}

/// A 16×16 animation of such pictures, a tenth of a second each.
func animation(_ marks: [UInt8], format: ImageFormat = .png, loopCount: Int = 0) throws -> Data {
    var options: ImageEncodingOptions = ImageEncodingOptions()
    options.loopCount = loopCount
    return try format.encode(frameDurations: marks.map { _ in 0.1 }, options: options) {
        CGImage(bitmap: .gradient(width: 16, height: 16, blue: marks[$0]))
    }
}

extension CGImage {
    var mark: UInt8? { bitmap?.pixels[0].blue }
}

extension ImagePipeline {
    @discardableResult func get(_ url: URL, _ scaling: ImageScaling = .original) throws -> CGImage {
        try load(ImageRequest(url: url, scaling: scaling)).wait().image
    }

    func failure(_ url: URL) -> ImageError.Kind? {
        do { try get(url) } catch { return (error as? ImageError)?.kind }
        return nil
    }

    /// Occupies one decoding thread until the gate opens.
    func block(until gate: Gate) {
        let arrived: Gate = Gate()
        load(ImageRequest(data: Data(UUID().uuidString.utf8))) { _ in
            arrived.open()
            gate.pass()
        }
        arrived.pass()
    }
}

extension ImagePipeline {
    /// With one decoding thread, waits for everything that is queued and its completions.
    func drain() { _ = try? load(ImageRequest(data: Data(UUID().uuidString.utf8), priority: .veryLow)).wait() }
}
