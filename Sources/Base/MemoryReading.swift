/// How much memory the process may use, and how much of that is left, in bytes.
package struct MemoryReading: Equatable {
    package let limit: Int
    package let available: Int

    package var isLow: Bool { available < min(limit / 10, 512 << 20) }

    /// The tightest of the machine and every control group that the process is in.
    /// - Parameter root: The folder that holds `proc` and `sys`.
    package static func current(root: String = "") -> MemoryReading? {
        var readings: [MemoryReading] = []
        let machine: String = text(at: root + "/proc/meminfo")
        if let total = number(after: "MemTotal:", in: machine), let free = number(after: "MemAvailable:", in: machine) {
            readings.append(MemoryReading(limit: total << 10, available: free << 10))
        }
        for line in text(at: root + "/proc/self/cgroup").split(separator: "\n") {
            let fields: [Substring] = line.split(separator: ":", maxSplits: 2, omittingEmptySubsequences: false)
            guard fields.count == 3, fields[1].isEmpty || fields[1] == "memory" else { continue }
            // A parent's limit binds too, and in a container only the top of the path may be visible.
            var folder: String = root + "/sys/fs/cgroup/" + fields[1]
            for name in [""] + fields[2].split(separator: "/").map(String.init) {
                folder += "/" + name
                if let group = group(in: folder, isVersion1: !fields[1].isEmpty) { readings.append(group) }
            }
        }
        guard let limit = readings.map(\.limit).min(), let available = readings.map(\.available).min() else {
            return nil
        }
        return MemoryReading(limit: limit, available: available)
    }

    private static func group(in folder: String, isVersion1: Bool) -> MemoryReading? {
        guard let limit = number(in: folder + (isVersion1 ? "/memory.limit_in_bytes" : "/memory.max")),
            let used = number(in: folder + (isVersion1 ? "/memory.usage_in_bytes" : "/memory.current"))
        else { return nil }
        // The kernel counts cached files as used, but drops them before it kills anything.
        let statistics: String = text(at: folder + "/memory.stat")
        let prefix: String = isVersion1 ? "total_" : ""
        let files: Int = ["inactive_file", "active_file"].reduce(0) {
            $0 + (number(after: prefix + $1, in: statistics) ?? 0)
        }
        return MemoryReading(limit: limit, available: limit - max(used - files, 0))
    }

    /// These files report no length, so they are read as streams.
    package static func text(at path: String) -> String {
        String(decoding: (try? FileHandle(forReadingAtPath: path)?.readToEnd()) ?? Data(), as: UTF8.self)
    }

    private static func number(in path: String) -> Int? { Int(text(at: path).trimmingCharacters(in: .newlines)) }

    package static func number(after label: String, in text: String) -> Int? {
        text.split(whereSeparator: \.isWhitespace).drop { $0 != label }.dropFirst().first.flatMap { Int($0) }
    }
}
