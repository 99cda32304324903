/// The memory that the process has in RAM.
package enum ResidentMemory {
    /// In bytes.
    package static var now: Int { reading("VmRSS:") }
    /// The most so far, in bytes.
    package static var peak: Int { reading("VmHWM:") }

    private static func reading(_ label: String) -> Int {
        (MemoryReading.number(after: label, in: MemoryReading.text(at: "/proc/self/status")) ?? 0) << 10
    }
}
