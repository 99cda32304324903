import AcetateLayers
import Testing

struct UptimeWatchTests {
    @Test func onlyABeginTimeFromTheUptimeOnAClockFarBehindIsTakenForAMistake() {
        let uptime: Double = CACurrentMediaTime()
        #expect(UptimeWatch.isUptime(uptime + 1, atLayerTime: 0))
        #expect(!UptimeWatch.isUptime(uptime + 1, atLayerTime: uptime))
        #expect(!UptimeWatch.isUptime(0.5, atLayerTime: 0))
        #expect(!UptimeWatch.isUptime(uptime + 1e6, atLayerTime: 0))
    }
}
