/// Seconds spent on the app's thread. No phase is counted in another.
package struct AppTimes: Equatable, Sendable {
    package var application: Double = 0
    package var layout: Double = 0
    package var display: Double = 0
    package var decoding: Double = 0
    package var commit: Double = 0
    /// What kinds of view took, by name, to lay out and to be measured. It is counted in the times above too.
    package var layouts: [String: LayoutTime] = [:]

    package init() {}

    package mutating func add(_ other: AppTimes) {
        application += other.application
        layout += other.layout
        display += other.display
        decoding += other.decoding
        commit += other.commit
        layouts.merge(other.layouts) { LayoutTime(count: $0.count + $1.count, seconds: $0.seconds + $1.seconds) }
    }
}

package struct LayoutTime: Equatable, Sendable {
    package var count: Int
    package var seconds: Double

    package init(count: Int, seconds: Double) {
        self.count = count
        self.seconds = seconds
    }
}

extension LayoutTime: Wired {
    static var blank: LayoutTime { LayoutTime(count: 0, seconds: 0) }

    mutating func pass(over wire: Wire) {
        wire.pass(&count, within: 0...Int(Int32.max))
        wire.pass(&seconds, within: .durations)
    }
}

extension AppTimes: Wired {
    static var blank: AppTimes { AppTimes() }

    mutating func pass(over wire: Wire) {
        wire.pass(&application, within: .durations)
        wire.pass(&layout, within: .durations)
        wire.pass(&display, within: .durations)
        wire.pass(&decoding, within: .durations)
        wire.pass(&commit, within: .durations)
        wire.pass(&layouts)
    }
}
