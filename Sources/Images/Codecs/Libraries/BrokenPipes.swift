import Foundation

/// Runs `body` so that a write to a closed pipe or socket fails with `EPIPE`, where it would have ended the process.
///
/// Only this thread is affected: what SIGPIPE does elsewhere is the host program's to decide.
package func survivingBrokenPipes<Result>(_ body: () throws -> Result) rethrows -> Result {
    var signals: sigset_t = sigset_t()
    var before: sigset_t = sigset_t()
    var now: timespec = timespec()
    sigemptyset(&signals)
    sigaddset(&signals, SIGPIPE)
    pthread_sigmask(SIG_BLOCK, &signals, &before)
    defer {
        if sigismember(&before, SIGPIPE) == 0 { sigtimedwait(&signals, nil, &now) }
        pthread_sigmask(SIG_SETMASK, &before, nil)
    }
    return try body()
}
