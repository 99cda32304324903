import AcetateControls
import AcetateLists
import Testing

/// Four rows of 50 points and a footer. The first may not be highlighted, and the second not selected or edited.
private final class Items: UICollectionViewController, UICollectionViewDelegateFlowLayout {
    var log: [String] = []

    override func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { 4 }

    override func collectionView(_ view: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
        let cell: UICollectionViewListCell = UICollectionViewListCell()
        cell.accessories = [.delete()]
        return cell
    }

    override func collectionView(
        _ view: UICollectionView, viewForSupplementaryElementOfKind kind: String, at path: IndexPath
    ) -> UICollectionReusableView { UICollectionReusableView() }

    func collectionView(_ view: UICollectionView, layout: UICollectionViewLayout, referenceSizeForFooterInSection: Int)
        -> CGSize
    { CGSize(width: 0, height: 30) }

    override func collectionView(_ view: UICollectionView, shouldHighlightItemAt path: IndexPath) -> Bool {
        path.item != 0
    }
    override func collectionView(_ view: UICollectionView, shouldSelectItemAt path: IndexPath) -> Bool {
        path.item != 1
    }
    override func collectionView(_ view: UICollectionView, canEditItemAt path: IndexPath) -> Bool { path.item != 1 }
    override func collectionView(_ view: UICollectionView, didHighlightItemAt path: IndexPath) { log.append("lit") }
    override func collectionView(_ view: UICollectionView, didUnhighlightItemAt path: IndexPath) { log.append("unlit") }
    override func collectionView(_ view: UICollectionView, didSelectItemAt path: IndexPath) { log.append("selected") }
    override func collectionView(_ view: UICollectionView, performPrimaryActionForItemAt path: IndexPath) {
        log.append("act \(path.item)")
    }

    override func collectionView(_ view: UICollectionView, canMoveItemAt path: IndexPath) -> Bool { true }
    override func collectionView(_ view: UICollectionView, moveItemAt from: IndexPath, to: IndexPath) {
        log.append("moved to \(to.item)")
    }
    override func collectionView(
        _ view: UICollectionView, targetIndexPathForMoveFromItemAt: IndexPath, toProposedIndexPath path: IndexPath
    ) -> IndexPath { min(path, [0, 2]) }

    override func scrollViewDidChangeAdjustedContentInset(_ scrollView: UIScrollView) { log.append("inset") }
    override func scrollViewDidEndScrollingAnimation(_ scrollView: UIScrollView) { log.append("scrolled") }
}

struct DelegateTests {
    private let items: Items
    private let screen: Screen
    private var view: UICollectionView { items.collectionView }

    init() throws {
        let layout: UICollectionViewFlowLayout = UICollectionViewFlowLayout()
        layout.itemSize = CGSize(width: 200, height: 50)
        layout.minimumLineSpacing = 0
        items = Items(collectionViewLayout: layout)
        screen = try Screen(width: 200, height: 200)
        screen.window.rootViewController = items
        view.layoutIfNeeded()
    }

    @Test func aCollectionsVetoesAreHeededAndItsFooterTakesRoom() {
        screen.play { for y in [25, 75, 125] { $0.tap(at: point(100, CGFloat(y))) } }
        #expect(items.log == ["lit", "unlit", "act 1", "lit", "unlit", "selected", "act 2"])
        #expect(view.contentSize.height == 230)
    }

    @Test func anAnimatedCollectionTakesNoTapsOrDrags() {
        UIView.animate(withDuration: 5) { self.view.center.x += 5 }
        screen.play {
            $0.tap(at: point(100, 125))
            $0.drag(from: point(100, 150), to: point(100, 100), duration: 0.1)
        }
        #expect(items.log.isEmpty && view.contentOffset == .zero)
    }

    @Test func onlyEditableItemsMakeRoomForTheirAccessories() {
        view.isEditing = true
        view.layoutIfNeeded()
        #expect(view.visibleCells.map { $0.contentView.frame.minX > 0 } == [true, false, true, true])
    }

    @Test func theOlderMethodLimitsAMove() {
        view.beginInteractiveMovementForItem(at: [0, 0])
        view.updateInteractiveMovementTargetPosition(point(100, 175))
        view.endInteractiveMovement()
        #expect(items.log == ["moved to 2"])
    }

    @Test func insetsAndAnimatedScrollsAreAnnounced() {
        items.additionalSafeAreaInsets.bottom = 10
        view.setContentOffset(point(0, 40), animated: true)
        screen.stage.advance(by: 1)
        #expect(items.log == ["inset", "scrolled"] && view.contentOffset.y == 40)
    }

    @Test func aValueInAListCellTakesTheRoomThatTheTitleLeaves() throws {
        var content: UIListContentConfiguration = .valueCell()
        content.text = "A"
        content.secondaryText = "One value, and a second one"
        let row: UIListContentView = UIListContentView(configuration: content)
        row.frame = rect(0, 0, 320, 44)
        row.layoutIfNeeded()
        let value: UIView = try #require(row.subviews.last)
        #expect(value.bounds.size == value.intrinsicContentSize)
    }

    @Test func aFieldPrefersTheMethodWithAReason() {
        final class Listener: UITextFieldDelegate {
            var log: [String] = []

            func textFieldDidEndEditing(_ textField: UITextField) { log.append("plain") }
            func textFieldDidEndEditing(_ textField: UITextField, reason: UITextField.DidEndEditingReason) {
                log.append("\(reason)")
            }
        }
        let listener: Listener = Listener()
        let field: UITextField = UITextField()
        field.delegate = listener
        screen.window.addSubview(field)
        field.becomeFirstResponder()
        field.resignFirstResponder()
        #expect(listener.log == ["committed"])
    }

    @Test func windowsHearWhichIsKeyAndCommandsClimb() {
        final class Window: UIWindow {
            var log: [String] = []

            override func becomeKey() { log.append("key") }
            override func resignKey() { log.append("resigned") }
            override func toggleBoldface(_ sender: Any?) { log.append("bold") }
        }
        let window: Window = Window(stage: screen.stage)
        window.makeKeyAndVisible()
        window.makeKey()
        window.addSubview(UIView())
        window.subviews[0].toggleBoldface(nil)
        screen.window.makeKey()
        #expect(window.log == ["key", "bold", "resigned"])
    }

    @Test func anAccessibilityPathFollowsItsViewToTheScreen() {
        view.transform = CGAffineTransform(scaleX: 0.5, y: 0.5)
        let path: UIBezierPath = UIBezierPath(rect: rect(20, 0, 40, 10))
        #expect(UIAccessibility.convertToScreenCoordinates(path, in: view).bounds == rect(60, 50, 20, 5))
    }
}
