import AcetateCodecs
internal import CPipes
import Foundation

/// An open file or end of a pipe, which is closed with its last reference.
final class Descriptor: Sendable {
    let number: Int32

    init(_ number: Int32) { self.number = number }

    deinit { close(number) }

    /// - Parameter capacity: A wish, which the system may refuse.
    static func makePipe(capacity: Int = 0) throws -> (reading: Descriptor, writing: Descriptor) {
        var ends: [Int32] = [-1, -1]
        guard pipe2(&ends, O_CLOEXEC) == 0 else { throw ExportError("cannot make a pipe: \(systemMessage())") }
        if capacity > 0 { _ = fcntl(ends[0], acetate_set_pipe_size, Int32(capacity)) }
        return (Descriptor(ends[0]), Descriptor(ends[1]))
    }

    /// Fills `buffer` from a pipe. False if that ends first. It throws once the export must stop.
    func fill(_ buffer: UnsafeMutableRawBufferPointer) throws -> Bool {
        var done: Int = 0
        while done < buffer.count {
            let count: Int = try readSome(into: UnsafeMutableRawBufferPointer(rebasing: buffer[done...]))
            if count == 0 { return false }
            done += count
        }
        return true
    }

    /// Waits for at least one byte, or returns 0 at the end. It throws once the export must stop.
    func readSome(into buffer: UnsafeMutableRawBufferPointer) throws -> Int {
        while true {
            try Stopping.check()
            var wish: pollfd = pollfd(fd: number, events: Int16(POLLIN), revents: 0)
            guard poll(&wish, 1, Int32(Stopping.pollingMilliseconds)) > 0 else { continue }
            let count: Int = read(number, buffer.baseAddress, buffer.count)
            if count >= 0 || errno != EINTR { return max(count, 0) }
        }
    }
}
