import AcetateGraphics
import Foundation
import Synchronization

/// Lets work that is writing files tidy up before a signal ends the process.
package enum Interruption {
    private static let received: Atomic<Int32> = Atomic(0)
    private static let isHeld: Atomic<Bool> = Atomic(false)

    /// Makes signals wait for `deferring(_:)`. Only the executable calls this, since it is the process's to decide.
    package static func install() {
        var action: sigaction = sigaction()
        // After the first signal the handler is gone, so a second one ends the process at once.
        action.sa_flags = Int32(bitPattern: UInt32(SA_RESETHAND)) | SA_RESTART
        action.__sigaction_handler.sa_handler = { signal in
            Interruption.received.store(signal, ordering: .relaxed)
            if !Interruption.isHeld.load(ordering: .relaxed) { raise(signal) }
        }
        for number in [SIGINT, SIGTERM, SIGHUP] {
            // One that is ignored, as under nohup, stays so.
            let previous: sig_t? = signal(number, SIG_IGN)
            if unsafeBitCast(previous, to: Int.self) != unsafeBitCast(SIG_IGN, to: Int.self) {
                sigaction(number, &action, nil)
            }
        }
        // Passing a limit on file size is then an error like a full disk.
        signal(SIGXFSZ, SIG_IGN)
    }

    /// Runs `body`, which should call `check()` now and then. A signal that came meanwhile takes effect after it.
    package static func deferring(_ body: () throws -> Void) rethrows {
        isHeld.store(true, ordering: .relaxed)
        defer {
            isHeld.store(false, ordering: .relaxed)
            if case let signal = received.load(ordering: .relaxed), signal != 0 { raise(signal) }
        }
        try body()
    }

    /// As `deferring(_:)`, for work that looks at the current `StopCondition`.
    package static func stopping(_ body: () throws -> Void) throws {
        try deferring { try StopCondition { received.load(ordering: .relaxed) != 0 }.apply(to: body) }
    }

    package static func check() throws {
        if received.load(ordering: .relaxed) != 0 { throw CancellationError() }
    }
}
