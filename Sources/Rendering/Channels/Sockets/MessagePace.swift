/// Counts messages against a steady rate, with a store for bursts.
package struct MessagePace {
    /// Past this a server takes a client for a flood.
    package static var serversLimit: MessagePace { MessagePace(rate: 20_000, burst: 20_000) }
    /// Far enough below it that no delay on the way can bunch messages into one.
    package static var clientsLimit: MessagePace { MessagePace(rate: 15_000, burst: 5_000) }

    /// Messages a second.
    package let rate: Double
    private let burst: Double
    private var owed: Double = 0
    private var stopwatch: Stopwatch = Stopwatch()

    private init(rate: Double, burst: Double) {
        self.rate = rate
        self.burst = burst
    }

    /// Counts one, and gives the seconds by which it is too early.
    package mutating func count() -> Double {
        owed = max(owed - stopwatch.lap() * rate, 0) + 1
        return max(owed - burst, 0) / rate
    }
}
