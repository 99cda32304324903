// WaitingTests runs this, since only a program's first `await` finds the main run loop idle.

import AcetateWindow
import Foundation

func cancelThisTaskFromATimer() {
    nonisolated(unsafe) let task: UnsafeCurrentTask? = withUnsafeCurrentTask { $0 }
    _ = Timer.scheduledTimer(withTimeInterval: 0.05, repeats: false) { _ in task?.cancel() }
}

let window: StageWindow = try StageWindow(title: "Waiting", size: CGSize(width: 50, height: 50))
cancelThisTaskFromATimer()
alarm(60)
try await window.waitUntilClosed()
print("closed")
