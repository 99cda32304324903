import Foundation

/// A line of the kernel's account of this process, such as `VmRSS`, in bytes.
func memory(_ field: String) throws -> Double {
    let status: String = try String(contentsOfFile: "/proc/self/status", encoding: .utf8)
    let line: Substring? = status.split(separator: "\n").first { $0.hasPrefix(field) }
    return 1024 * (line.flatMap { Double($0.filter(\.isNumber)) } ?? .nan)
}

/// The shortest of several runs, in seconds.
func bestTime(of runs: Int = 5, _ body: () throws -> Void) rethrows -> Double {
    try (0..<runs).map { _ in try ContinuousClock().measure(body) / .seconds(1) }.min() ?? .nan
}

func report(_ label: String, _ value: Double, _ unit: String) {
    print("\(label): \(String(format: "%.2f", value)) \(unit)")
    fflush(nil)
}
