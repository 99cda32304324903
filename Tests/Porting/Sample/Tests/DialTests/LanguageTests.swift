import Parts
import XCTest

@testable import Dial

private class Silent: NSObject, KnobDelegate {}

private final class Strict: Silent {
    var turns = 0
    let knobTitle = "strict"

    func knob(_ knob: Knob, limitFor value: CGFloat) -> CGFloat { min(value, 5) }
    func knobDidTurn(_ knob: Knob) { turns += 1 }
}

private final class Watcher: NSObject {
    var values: [CGFloat] = []

    override func observeValue(
        forKeyPath keyPath: String?, of object: Any?, change: [NSKeyValueChangeKey: Any]?,
        context: UnsafeMutableRawPointer?
    ) {
        values.append(change?[.newKey] as? CGFloat ?? -1)
    }
}

@MainActor private func requireMainActor() -> Bool { true }

private final class Isolated: UIView {
    override func layoutSubviews() { isHidden = requireMainActor() }
}

extension UIView {
    @objc func greet(_ name: String) -> String { "hello \(name)" }
}

extension UIControl {
    override func greet(_ name: String) -> String { "control " + super.greet(name) }
}

extension UIButton {
    override func greet(_ name: String) -> String { "button " + super.greet(name) }
}

private class Heavy: Knob {
    override var weight: Int { super.weight + 1 }
    override func greet(_ name: String) -> String { super.greet(name) + "!" }
}

private final class Heavier: Heavy {
    override var weight: Int { super.weight * 10 }
}

final class LanguageTests: XCTestCase {
    @MainActor func testOptionalRequirements() {
        let knob = Knob()
        let silent = Silent()
        knob.delegate = silent
        knob.turn(to: 9)
        XCTAssertEqual([knob.title, "\(knob.value)", "\(knob.hasLimit)"], ["untitled", "9.0", "false"])

        let strict = Strict()
        knob.delegate = strict
        knob.turn(to: 8)
        XCTAssertEqual([knob.title, "\(knob.value)", "\(knob.hasLimit)"], ["strict", "5.0", "true"])
        XCTAssertEqual(strict.turns, 1)
    }

    func testSelectors() {
        let dial = Dial()
        dial.listen()
        NotificationCenter.default.post(name: UIApplication.didEnterBackgroundNotification, object: nil)
        NotificationCenter.default.removeObserver(dial)
        NotificationCenter.default.post(name: UIApplication.didEnterBackgroundNotification, object: nil)
        dial.perform(Selector(("noteText:")), with: "hello")
        XCTAssertEqual(dial.events, ["pause", "hello"])
        XCTAssertEqual(NSStringFromSelector(#selector(Dial.note(_:))), "noteText:")
        XCTAssertFalse(dial.responds(to: #selector(Box<Int>.bump)))

        let box = Box<String>()
        box.perform(#selector(Box<String>.bump))
        XCTAssertEqual(box.count, 1)
    }

    func testOverridesInExtensions() {
        let dial = Dial()
        let knob: Knob = dial
        knob.setNeedsLayout()
        knob.layoutIfNeeded()
        knob.alpha = 0.5
        XCTAssertEqual(dial.events, ["layout", "alpha was 1.0"])
        XCTAssertEqual([knob, Heavy(), Heavier()].map(\.weight), [1, 2, 20])
        XCTAssertEqual([knob, Heavier()].map { $0.greet("you") }, ["hello you", "hello you!"])
        XCTAssertEqual((UIButton() as UIView).greet("me"), "button control hello me")
        #if DEBUG
        XCTAssertEqual(knob.describe(), "dial at 0.0")
        #endif
    }

    func testObserving() {
        let dial = Dial()
        let watcher = Watcher()
        var old: [CGFloat?] = []
        let observation = dial.observe(\.value, options: .old) { _, change in old.append(change.oldValue) }
        dial.addObserver(watcher, forKeyPath: "layer." + Ring.key, options: .new, context: nil)
        dial.value = 2
        dial.setValue(3, forKey: #keyPath(Knob.value))
        observation.invalidate()
        dial.value = 4
        (dial.layer as? Ring)?.progress = 0.5
        XCTAssertEqual(old, [0, 2])
        XCTAssertEqual(watcher.values, [0.5])
    }

    func testFilesAmongTheTestsAreInTheBundle() throws {
        let bundle = Bundle(for: LanguageTests.self)
        XCTAssertNotNil(bundle.url(forResource: "note", withExtension: "txt"))
        let walk = try XCTUnwrap(FileManager.default.enumerator(atPath: bundle.bundlePath))
        XCTAssertTrue(walk.contains { $0 as? String == "Fixtures/Inner/note.txt" })
    }

    func testMeasuringNeverFailsAndNoTouchHovers() {
        var runs = 0
        measure {
            runs += 1
            if runs == 1 { Thread.sleep(forTimeInterval: 2) }
        }
        XCTAssertEqual(runs, 10)
        switch UITouch.Phase.began {
        case .regionEntered, .regionMoved: XCTFail("a touch that began is hovering")
        default: break
        }
    }

    func testViewsHaveTheMainActorAndBatchesNeedNoSelf() {
        final class Table: UITableView {
            var batches = 0

            override func performBatchUpdates(_ updates: (() -> Void)?, completion: ((Bool) -> Void)? = nil) {
                batches += 1
                super.performBatchUpdates { updates?() }
            }

            func mark() { performBatchUpdates { tag = 1 } }
        }
        let table = Table()
        table.mark()
        XCTAssertEqual([table.batches, table.tag], [1, 1])
        let view = Isolated()
        view.layoutSubviews()
        XCTAssertTrue(view.isHidden)
    }

    func testUndeclaredCatalogue() {
        let colors = [UIUserInterfaceStyle.light, .dark].map {
            Dial.tint?.resolvedColor(with: UITraitCollection(userInterfaceStyle: $0))
        }
        XCTAssertEqual(colors.map { $0?.cgColor.components }, [[1, 0.2, 0, 1], [0, 0, 1, 1]])
    }

    func testOriginalPlaces() {
        XCTAssertTrue(#filePath.hasSuffix("Tests/DialTests/LanguageTests.swift"))
        let lines = try? String(contentsOfFile: #filePath, encoding: .utf8).components(separatedBy: "\n")
        XCTAssertEqual(lines?[#line - 1].contains("this very line"), true)
    }
}
