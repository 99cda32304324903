import AcetateBase

/// What the kernel says of this process's threads.
enum Threads {
    /// Returns at a moment when every other thread is asleep, and so nothing can happen until time passes.
    ///
    /// One look could miss a thread that is woken behind it, so two must agree on how often each has run.
    static func waitUntilOthersSleep() {
        let own: String = URL(filePath: "/proc/thread-self").resolvingSymlinksInPath().lastPathComponent
        var last: [String]?
        var pause: Int = 20_000
        while true {
            let switches: [String]? = switchCounts(except: own)
            if switches != nil, switches == last { return }
            last = switches
            guard switches == nil else { continue }
            var interval: timespec = timespec(tv_sec: 0, tv_nsec: pause)
            _ = realNanosleep(&interval, nil)
            pause = min(pause * 2, 2_000_000)
        }
    }

    /// Nil if one is awake.
    private static func switchCounts(except own: String) -> [String]? {
        var counts: [String] = []
        for name in (try? FileManager.default.contentsOfDirectory(atPath: "/proc/self/task")) ?? [] where name != own {
            guard let count = switchCount(ofSleeping: name) else { return nil }
            counts.append(name + count)
        }
        return counts
    }

    private static func switchCount(ofSleeping thread: String) -> String? {
        guard let file = fopen("/proc/self/task/\(thread)/status", "re") else { return nil }
        defer { fclose(file) }
        return withUnsafeTemporaryAllocation(of: CChar.self, capacity: 16384) { buffer in
            guard let text = buffer.baseAddress else { return nil }
            text[fread(text, 1, buffer.count - 1, file)] = 0
            guard strstr(text, "State:\tS") != nil, let counts = strstr(text, "voluntary_ctxt") else { return nil }
            return String(cString: counts)
        }
    }
}
