import AcetateCodecs
import Foundation

/// A checksum of a job that is the same on every machine, wherever its files lie. It catches mistakes, not forgery.
struct Fingerprint {
    /// Of a larger file, such as footage, only samples are read.
    private static let sampleCount: Int = 64
    private static let sampleLength: Int = 256 << 10

    let value: Int

    init(of settings: [String], and files: InputFiles) {
        let sums: [String] = Set(files.paths.map(Self.checksum(ofFile:))).sorted()
        value = Deflate.checksum(Array((settings + sums).joined(separator: "\n").utf8))
    }

    private static func checksum(ofFile path: String) -> String {
        let file: Descriptor = Descriptor(open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK))
        defer { withExtendedLifetime(file) {} }
        let size: Int = lseek(file.number, 0, SEEK_END)
        var sample: [UInt8] = Array(repeating: 0, count: sampleLength)
        var sum: Int = 0
        for offset in stride(from: 0, to: size, by: max(size / sampleCount, sampleLength)) {
            let count: Int = max(pread(file.number, &sample, sampleLength, offset), 0)
            sum = Deflate.checksum(sample[..<count], after: sum)
        }
        return "\(size) \(sum)"
    }
}
