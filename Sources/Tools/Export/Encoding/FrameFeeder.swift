import AcetateCodecs
import AcetateVideoKernels
internal import CPipes
import Foundation

/// Writes frames into a pipe on a thread of its own, so that the next can be drawn meanwhile.
///
/// Most of a frame is lent to the pipe and not copied, so it must not change until it has been read. The last pipeful is
/// copied: by the time that fits, all that was lent has gone.
final class FrameFeeder: @unchecked Sendable {
    /// Larger means fewer changes between the two processes, and more to copy.
    static let wantedCapacity: Int = 256 << 10

    private let pipe: Descriptor
    private let capacity: Int
    private let queue: DispatchQueue = DispatchQueue(label: "acetate.feed")
    private let sending: DispatchGroup = DispatchGroup()
    private let isBroken: Locked<Bool> = Locked(false)

    init(_ pipe: Descriptor) {
        self.pipe = pipe
        capacity = Int(fcntl(pipe.number, acetate_get_pipe_size))
    }

    /// Returns at once. The frame must not change before `waitUntilSent()` has returned.
    func send(_ frame: PackedFrame) {
        queue.async(group: sending) { [self] in
            if !survivingBrokenPipes({ write(frame.bytes) }) { isBroken.withLock { $0 = true } }
        }
    }

    /// False if the reader has gone. It throws once the export must stop.
    func waitUntilSent() throws -> Bool {
        while sending.wait(timeout: .now() + .milliseconds(Stopping.pollingMilliseconds)) == .timedOut {
            try Stopping.check()
        }
        return !isBroken.withLock { $0 }
    }

    private func write(_ bytes: UnsafeRawBufferPointer) -> Bool {
        var lentCount: Int = capacity > 0 ? bytes.count - capacity : 0
        var done: Int = 0
        while let start = bytes.baseAddress, done < bytes.count {
            let lends: Bool = done < lentCount
            var range: iovec = iovec(
                iov_base: UnsafeMutableRawPointer(mutating: start + done),
                iov_len: (lends ? lentCount : bytes.count) - done)
            let count: Int = lends ? vmsplice(pipe.number, &range, 1, 0) : writev(pipe.number, &range, 1)
            if count < 0, errno != EINTR {
                // Some sandboxes forbid lending.
                guard lends else { return false }
                lentCount = 0
            }
            done += max(count, 0)
        }
        return true
    }
}
