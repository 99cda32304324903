/// Roughly how much memory one sender makes its receiver hold.
///
/// A resource counts for as long as it lives, since a layer may keep it after its number is released.
package final class MemoryAccount {
    private struct Held {
        weak var object: AnyObject?
        let byteCount: Int
    }

    /// What an object or an entry in a table costs beyond its contents.
    package static let entryByteCount: Int = 128

    package let limit: Int
    private var total: Int = 0
    private var held: [Held] = []
    private var countAfterSweep: Int = 0

    package init(limit: Int = .max) { self.limit = limit }

    package func add(_ byteCount: Int) { total += byteCount }

    package func hold(_ object: AnyObject, byteCount: Int) {
        if held.count > 2 * countAfterSweep + 64 { sweep() }
        held.append(Held(object: object, byteCount: byteCount + Self.entryByteCount))
        total += byteCount + Self.entryByteCount
    }

    package func checkRoom(for byteCount: Int = 0) throws(WireError) {
        if total + byteCount > limit { sweep() }
        if total + byteCount > limit { throw WireError("it needs more than \(limit >> 20) MB of memory") }
    }

    private func sweep() {
        held.removeAll { entry in
            guard entry.object == nil else { return false }
            total -= entry.byteCount
            return true
        }
        countAfterSweep = held.count
    }
}
