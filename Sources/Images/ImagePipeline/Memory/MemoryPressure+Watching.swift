import Foundation

/// Decides from readings when caches should be emptied.
package struct MemoryWatcher {
    /// While memory stays low, emptying the caches at every reading would only make everything slow.
    private static let readingsBetweenReleases: Int = 10

    private var readingsToSkip: Int = 0

    package init() {}

    package mutating func shouldRelease(given reading: MemoryReading?) -> Bool {
        readingsToSkip = reading?.isLow == true ? readingsToSkip - 1 : 0
        guard readingsToSkip < 0 else { return false }
        readingsToSkip = Self.readingsBetweenReleases
        return true
    }
}

extension MemoryPressure {
    private static let watching: Void = Thread.detachNewThread {
        var watcher: MemoryWatcher = MemoryWatcher()
        while true {
            Thread.sleep(forTimeInterval: 1)
            guard watcher.shouldRelease(given: MemoryReading.current()) else { continue }
            releaseCaches()
            returnFreeMemoryToSystem()
        }
    }

    /// From now on, checks each second whether the machine or the container is nearly out of memory, and if so calls
    /// `releaseCaches()`. Making an `ImagePipeline` does this too.
    public static func startWatching() { watching }

    /// glibc keeps freed memory for reuse unless told otherwise; other C libraries lack the call.
    package static func returnFreeMemoryToSystem() {
        guard let trim = dlsym(nil, "malloc_trim") else { return }
        _ = unsafeBitCast(trim, to: (@convention(c) (Int) -> Int32).self)(0)
    }
}
