import AcetateBase

/// Collects a child process as soon as it ends.
///
/// A decoder may end long before its last frame is read. Left uncollected until then, it would stall whoever waits for
/// any child of this process, as Swift Testing's exit tests do.
final class ChildExit: Sendable {
    private enum State {
        case running(pid_t)
        case ended(status: Int32?)
    }

    private let state: Locked<State>
    private let running: DispatchGroup = DispatchGroup()

    init(of child: pid_t) {
        state = Locked(.running(child))
        running.enter()
        Thread.detachNewThread { [self] in
            // Until it is collected, under the lock, its number cannot go to another process that `force()` would kill.
            var information: siginfo_t = siginfo_t()
            while waitid(P_PID, id_t(child), &information, WEXITED | WNOWAIT) < 0, errno == EINTR {}
            state.withLock { state in
                var status: Int32 = 0
                state = .ended(status: waitpid(child, &status, WNOHANG) == child ? status : nil)
            }
            running.leave()
        }
    }

    /// As `waitpid` gives it. Nil while the child runs, or if something else has collected it.
    var status: Int32? { state.withLock { if case .ended(let status) = $0 { status } else { nil } } }

    /// Whether the child has ended.
    func wait(upTo interval: DispatchTimeInterval) -> Bool { running.wait(timeout: .now() + interval) == .success }

    /// Kills the child, and waits for its end.
    func force() {
        state.withLock { if case .running(let child) = $0 { kill(child, SIGKILL) } }
        running.wait()
    }
}
