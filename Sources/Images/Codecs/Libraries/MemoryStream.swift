import Foundation

/// Stands in for a file, and collects the first complaint, for libraries that work through callbacks.
final class MemoryStream {
    private let input: Bytes?
    private(set) var output: Data = Data()
    var position: Int = 0
    private(set) var complaint: String?

    init(reading input: Bytes? = nil) { self.input = input }

    /// What to give the library as the callbacks' context. The stream must be kept alive while it is in use.
    var context: Handle { Unmanaged.passUnretained(self).toOpaque() }
    var length: Int { input?.count ?? output.count }

    static func from(_ context: Handle) -> MemoryStream { Unmanaged.fromOpaque(context).takeUnretainedValue() }

    /// Once the current `StopCondition` is met the file seems to end, which makes the library give up.
    func read(into buffer: Handle, count: Int) -> Int {
        guard let input, (0..<input.count).contains(position), count > 0, !StopCondition.isMet else { return 0 }
        let available: Int = min(count, input.count - position)
        buffer.copyMemory(from: input.start + position, byteCount: available)
        position += available
        return available
    }

    func write(_ buffer: Handle, count: Int) -> Int {
        output.count = max(output.count, position + count)
        output.replaceSubrange(position..<position + count, with: buffer, count: count)
        position += count
        return count
    }

    func complain(_ message: UnsafePointer<CChar>) {
        complaint = complaint ?? String(cString: message).trimmingCharacters(in: .whitespacesAndNewlines)
    }

    func failure(_ format: ImageFormat) -> ImageError {
        ImageError(.damaged, "unreadable \(format.name): \(complaint ?? "its data is damaged")")
    }
}
