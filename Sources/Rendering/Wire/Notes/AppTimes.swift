/// Seconds spent on the app's thread. No part is counted in another.
package struct AppTimes: Equatable, Sendable {
    package var application: Double = 0
    package var layout: Double = 0
    package var display: Double = 0
    package var decoding: Double = 0
    package var commit: Double = 0

    package init() {}

    package mutating func add(_ other: AppTimes) {
        application += other.application
        layout += other.layout
        display += other.display
        decoding += other.decoding
        commit += other.commit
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
    }
}
