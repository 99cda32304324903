import Testing
import XCTest

@testable import Dial

/// These run with `--device iphone-se --repeatable-time`.
final class SimulatorTests: XCTestCase {
    func testTheScreenIsTheSameOnEveryQueue() {
        let elsewhere = DispatchQueue.global().sync { UIScreen.main }
        XCTAssertTrue(elsewhere === UIScreen.main)
        XCTAssertEqual(UIScreen.main.nativeBounds.size, CGSize(width: 750, height: 1334))
        XCTAssertEqual(ProcessInfo.processInfo.operatingSystemVersion.majorVersion, 18)
        if #available(iOS 18.0.1, *) { XCTFail("a later system") }
        if #unavailable(iOS 17.4) { XCTFail("an earlier system") }
    }

    func testFoundationAnswersAsOnIOS() throws {
        XCTAssertEqual(NSAttributedString().length, 0)
        let square = CGRect(x: 0, y: 0, width: 2, height: 2)
        XCTAssertEqual([1, 2].map { square.intersects(square.offsetBy(dx: $0, dy: 0)) }, [true, false])
        XCTAssertFalse(NSSet().intersects([1, 2]))
        let detector = try NSDataDetector(types: NSTextCheckingResult.CheckingType.link.rawValue)
        let links = detector.matches(in: "See www.example.org.", range: NSRange(0..<20))
        XCTAssertEqual(links.map { $0.url?.absoluteString }, ["http://www.example.org"])
    }

    func testTimersBlocksAndAnimationsShareOneClock() {
        let window = UIWindow(frame: UIScreen.main.bounds)
        let dial = Dial(frame: CGRect(x: 0, y: 0, width: 10, height: 10))
        dial.backgroundColor = .red
        window.addSubview(dial)
        window.makeKeyAndVisible()
        window.layoutIfNeeded()
        dial.events = []

        let start = CACurrentMediaTime()
        let finished = expectation(description: "finished")
        UIView.animate(withDuration: 500, delay: 0, options: .curveLinear) {
            dial.center.x = 105
        } completion: { _ in
            finished.fulfill()
        }
        dial.tickOnce(after: 200)
        DispatchQueue.global().asyncAfter(deadline: .now() + 100) {
            Thread.sleep(forTimeInterval: 50)
            DispatchQueue.main.async {
                dial.events.append("\(Int(dial.layer.presentation()?.position.x.rounded() ?? 0))")
            }
        }

        RunLoop.current.run(until: Date(timeIntervalSinceNow: 250))
        XCTAssertEqual(dial.events, ["35", "tick"])
        let picture = UIGraphicsImageRenderer(size: CGSize(width: 375, height: 667)).image { _ in
            window.drawHierarchy(in: window.bounds, afterScreenUpdates: true)
        }
        XCTAssertEqual(picture.pngData(), square(at: 50).pngData())
        wait(for: [finished], timeout: 251)
        XCTAssertEqual(CACurrentMediaTime() - start, 500, accuracy: 0.001)
    }

    func testReferencesFromIOSAreKept() throws {
        let folder = URL(fileURLWithPath: #filePath).deletingLastPathComponent().appendingPathComponent(
            "../../Snapshots"
        ).standardized
        let file = folder.appendingPathComponent("dial.png")
        for (text, options) in [("plain", []), ("atomic", Data.WritingOptions.atomic)] {
            try Data(text.utf8).write(to: file, options: options)
            XCTAssertEqual(try Data(contentsOf: file), Data(text.utf8))
        }
    }

    private func square(at x: CGFloat) -> UIImage {
        UIGraphicsImageRenderer(size: CGSize(width: 375, height: 667)).image { context in
            UIColor.red.setFill()
            context.fill(CGRect(x: x, y: 0, width: 10, height: 10))
        }
    }
}

@MainActor @Test func timersFireWhileATaskSleeps() async throws {
    let dial = Dial()
    dial.tickOnce(after: 600)
    try await Task.sleep(nanoseconds: 601_000_000_000)
    #expect(dial.events == ["tick"])
}
