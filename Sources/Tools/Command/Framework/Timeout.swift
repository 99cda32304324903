import AcetateCodecs
import Foundation

/// Ends the process when its time is up, whatever it is doing, and leaves no unfinished output or child process.
///
/// It does not wait for the work to notice, since that may be inside a codec, or blocked on a pipe or on ffmpeg.
final class Timeout: Sendable {
    static let option: Option<Double> = .number(
        "timeout", "SECONDS", in: 0.001...1e9, help: "Give up after this long, leaving no unfinished output.")

    /// Held until the end by the thread that ends the process.
    private let isCancelled: Locked<Bool> = Locked(false)
    private let wakeUp: DispatchSemaphore = DispatchSemaphore(value: 0)

    /// - Parameter report: Says why the process is ending.
    init(seconds: Double, report: @escaping @Sendable () -> Void) {
        let end: DispatchTime = .now() + seconds
        // A thread of its own, since the work may have taken all of a pool's.
        Thread.detachNewThread { [self] in
            _ = wakeUp.wait(timeout: end)
            isCancelled.withLock { isCancelled in
                guard !isCancelled else { return }
                TemporaryPath.removeAll {
                    Self.endChildren()
                    report()
                    _exit(1)
                }
            }
        }
    }

    /// Never returns if the time is already up, so that the failures which the ending causes are not reported.
    func cancel() {
        isCancelled.withLock { $0 = true }
        wakeUp.signal()
    }

    private static func endChildren() {
        let processes: [String] = (try? FileManager.default.contentsOfDirectory(atPath: "/proc")) ?? []
        // Only a child can be waited for.
        for child in processes.compactMap({ pid_t($0) }) where waitpid(child, nil, WNOHANG) == 0 {
            kill(child, SIGKILL)
            waitpid(child, nil, 0)
        }
    }
}
