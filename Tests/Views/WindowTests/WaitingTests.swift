import Foundation
import Testing

struct WaitingTests {
    @Test func timersFireWhileAProgramWaitsAndCancellingClosesItsWindow() throws {
        let display: VirtualDisplay = try VirtualDisplay()
        defer { withExtendedLifetime(display) {} }
        let program: String = Bundle.main.bundleURL.appending(path: "CancelledWindow").path
        let result = try VirtualDisplay.run(program: program, [], environment: display.environment)
        #expect(result.status == 0 && result.output == "closed", "\(result.errors)")
    }
}
