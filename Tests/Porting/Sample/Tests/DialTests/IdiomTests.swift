import UIKit
import UniformTypeIdentifiers
import XCTest

private final class Picks: NSObject, UITableViewDelegate {
    var rows: [Int] = []

    func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        rows.append((indexPath as NSIndexPath).row)
    }
}

private final class Forwarding: UITableView {
    weak var outer: UITableViewDelegate?

    override var delegate: UITableViewDelegate? {
        get { outer }
        set { outer = newValue }
    }

    @available(*, unavailable) override func reloadData() { tag = 1 }
}

private final class Overlay: UIWindow {
    override init(windowScene: UIWindowScene) { super.init(windowScene: windowScene) }
    required init?(coder: NSCoder) { nil }
}

private final class Owned: CALayer {
    @NSManaged weak var owner: UIView?
}

extension NSLayoutAnchor {
    @objc fileprivate func pin(to other: NSLayoutAnchor<AnchorType>) -> NSLayoutConstraint {
        constraint(equalTo: other)
    }
}

/// What libraries do, which only Objective-C or Apple's Foundation would allow.
final class IdiomTests: XCTestCase {
    func testATablesDelegateHasItsOwnType() {
        let picks = Picks()
        for table in [UITableView(), Forwarding()] {
            table.delegate = picks
            table.delegate?.tableView?(table, didSelectRowAt: IndexPath(row: 3, section: 1))
        }
        XCTAssertEqual(picks.rows, [3, 3])
    }

    func testOverridesAndGenericExtensions() throws {
        let scene = try XCTUnwrap(UIApplication.shared.connectedScenes.first as? UIWindowScene)
        let overlay = Overlay(windowScene: scene)
        XCTAssertEqual(overlay.frame, UIScreen.main.bounds)
        XCTAssertEqual(overlay.widthAnchor.pin(to: overlay.heightAnchor).secondAttribute, .height)
        XCTAssertEqual(scene.statusBarManager?.statusBarFrame.height, overlay.safeAreaInsets.top)
    }

    func testOnlyAProgramsOwnPropertiesAreReflected() {
        XCTAssertEqual(Mirror(reflecting: UILabel()).children.count, 0)
        XCTAssertTrue(Mirror(reflecting: UILabel()).subjectType == UILabel.self)
        XCTAssertEqual(Mirror(reflecting: Forwarding()).children.map(\.label), ["outer"])
        XCTAssertEqual(Mirror(reflecting: UIView?(UIView()) as Any).displayStyle, .optional)
    }

    func testWeakReferences() {
        let layer = Owned()
        let table = NSHashTable<UIView>.weakObjects()
        let kept = UIView()
        var passing: UIView? = UIView()
        layer.owner = passing
        for view in [passing, kept, kept] { table.add(view) }
        XCTAssertEqual(table.allObjects, [passing, kept])
        XCTAssertEqual(layer.owner, passing)
        passing = nil
        XCTAssertEqual(table.allObjects, [kept])
        XCTAssertNil(layer.owner)
    }

    func testUndoing() {
        let manager = UndoManager()
        let view = UIView()
        func set(_ tag: Int) {
            manager.registerUndo(withTarget: view) { [old = view.tag] _ in set(old) }
            view.tag = tag
        }
        set(1)
        set(2)
        manager.undo()
        XCTAssertEqual(view.tag, 1)
        manager.redo()
        XCTAssertEqual(view.tag, 2)
        manager.undo()
        set(5)
        XCTAssertEqual([manager.canUndo, manager.canRedo], [true, false])
    }

    func testANibThatIsNeverGiven() {
        let nib: UINib? = nil
        let table = UITableView()
        table.register(UITableViewCell.self, forCellReuseIdentifier: "row")
        XCTAssertNotNil(table.dequeueReusableCell(withIdentifier: "row"))
        table.register(nib, forCellReuseIdentifier: "row")
        XCTAssertNil(table.dequeueReusableCell(withIdentifier: "row"))
    }

    func testOlderFunctions() {
        let short = CFDataGetBytePtr(Data([1, 2]))
        let long = CFDataGetBytePtr(Data(repeating: 7, count: 100))
        XCTAssertEqual([short?[1], long?[99]], [2, 7])
        var counter: Int32 = 4
        XCTAssertEqual(OSAtomicDecrement32(&counter), 3)
        XCTAssertEqual(
            [UTType.image, .gif, .png].map { UTType("com.compuserve.gif")?.conforms(to: $0) }, [true, true, false])
        let info: [String: Any] = ["frame": NSValue(cgRect: CGRect(x: 1, y: 2, width: 3, height: 4))]
        XCTAssertEqual((info["frame"] as AnyObject).cgRectValue?.maxY, 6)
        let done = expectation(description: "passed as a closure")
        let completion: () -> Void = done.fulfill
        completion()
        wait(for: [done], timeout: 1)
        let object: NSObject = UIView()
        object.setValue(true, forKey: "hidden")
        XCTAssertEqual(object.value(forKey: "hidden") as? Bool, true)
    }
}
