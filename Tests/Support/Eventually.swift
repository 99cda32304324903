import Foundation

/// Waits for another thread or process. The limit is generous, since it is only ever reached when a test fails.
package func eventually(_ condition: () throws -> Bool) rethrows -> Bool {
    for _ in 0..<10_000 {
        if try condition() { return true }
        Thread.sleep(forTimeInterval: 0.003)
    }
    return false
}
