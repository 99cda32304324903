import AcetateControllers
import Testing

private final class Log {
    var lines: [String] = []

    func take() -> [String] { exchange(&lines, with: []) }
}

private final class Page: UIViewController {
    private var log: Log?

    convenience init(_ name: String, _ log: Log) {
        self.init()
        title = name
        self.log = log
    }

    override func viewWillAppear(_ animated: Bool) { note("will") }
    override func viewDidAppear(_ animated: Bool) { note("in") }
    override func viewWillDisappear(_ animated: Bool) { note("leaving") }
    override func viewDidDisappear(_ animated: Bool) { note("out") }

    private func note(_ what: String) { log?.lines.append("\(title ?? "") \(what)") }
}

private final class Book: UIPageViewControllerDataSource, UIPageViewControllerDelegate {
    var pages: [UIViewController] = []
    var turns: [Bool] = []

    func pageViewController(_: UIPageViewController, viewControllerBefore page: UIViewController) -> UIViewController? {
        pages.prefix { $0 !== page }.last
    }

    func pageViewController(_: UIPageViewController, viewControllerAfter page: UIViewController) -> UIViewController? {
        pages.drop { $0 !== page }.dropFirst().first
    }

    func pageViewController(
        _: UIPageViewController, didFinishAnimating: Bool, previousViewControllers: [UIViewController],
        transitionCompleted: Bool
    ) { turns.append(transitionCompleted) }
}

private final class SizeWatcher: UIPresentationController, UIViewControllerTransitioningDelegate,
    UIPopoverPresentationControllerDelegate
{
    var sizes: [CGSize] = []

    override func viewWillTransition(to size: CGSize, with coordinator: any UIViewControllerTransitionCoordinator) {
        sizes.append(size)
    }

    func presentationController(forPresented: UIViewController, presenting: UIViewController?, source: UIViewController)
        -> UIPresentationController?
    { self }
}

struct ControllerTests {
    private let log: Log = Log()
    private let screen: Screen
    private let first: Page
    private let second: Page
    private let navigation: UINavigationController

    init() throws {
        screen = try Screen(width: 300, height: 500)
        first = Page("a", log)
        second = Page("b", log)
        navigation = UINavigationController(rootViewController: first)
        screen.window.rootViewController = navigation
        #expect(log.take() == ["a will", "a in"])
    }

    private func settle(_ step: () -> Void = {}) {
        screen.stage.perform(step)
        screen.stage.advance(by: 1)
    }

    @Test func pagesTurnByDragsAndByCalls() {
        let pager: UIPageViewController = UIPageViewController(
            transitionStyle: .scroll, navigationOrientation: .horizontal, options: [.interPageSpacing: 20])
        let book: Book = Book()
        book.pages = [Page("1", log), Page("2", log)]
        pager.dataSource = book
        pager.delegate = book
        pager.setViewControllers([book.pages[0]], direction: .forward, animated: false)
        settle { screen.window.rootViewController = pager }
        #expect(log.take().filter { $0.hasPrefix("1") } == ["1 will", "1 in"])
        for (start, end) in [(50, 250), (250, 200), (280, 40)] as [(CGFloat, CGFloat)] {
            _ = log.take()
            screen.play { $0.drag(from: point(start, 200), to: point(end, 200), duration: 0.3, hold: 0.3) }
            settle()
        }
        #expect(book.turns == [false, true] && log.take() == ["1 leaving", "2 will", "1 out", "2 in"])
        #expect(pager.children == [book.pages[1]] && book.pages[1].view.frame == pager.view.bounds)
        screen.stage.perform { pager.setViewControllers([book.pages[0]], direction: .reverse, animated: true) }
        screen.stage.advance(by: 0.05)
        let places: [CGFloat] = book.pages.map { $0.view.layer.presentation()?.frame.minX ?? 0 }
        #expect(places[0] < 0 && abs(places[1] - places[0] - 320) < 0.01)
        settle()
        #expect(pager.viewControllers == [book.pages[0]] && book.pages[1].parent == nil)
    }

    @Test func aPresentationHearsOfANewSizeAndAPopoverIsASheet() {
        let watcher: SizeWatcher = SizeWatcher(presentedViewController: second, presenting: nil)
        #expect(second.popoverPresentationController == nil)
        second.modalPresentationStyle = .popover
        second.popoverPresentationController?.delegate = watcher
        #expect(second.sheetPresentationController?.delegate === watcher)
        second.modalPresentationStyle = .custom
        second.transitioningDelegate = watcher
        settle { first.present(second, animated: false) }
        settle { screen.window.frame = rect(0, 0, 200, 400) }
        #expect(watcher.sizes == [CGSize(width: 200, height: 400)])
    }

    @Test func aBlackBarIsDark() {
        navigation.navigationBar.barStyle = .black
        #expect(navigation.navigationBar.subviews.last?.traitCollection.userInterfaceStyle == .dark)
    }

    @Test func aPushSlidesAndTheBackButtonPops() {
        screen.stage.perform { navigation.pushViewController(second, animated: true) }
        screen.stage.advance(by: 0.05)
        #expect(
            (1..<300).contains(second.view.layer.presentation()?.frame.minX ?? 0)
                && log.take() == ["a leaving", "b will"])
        settle()
        #expect(log.take() == ["a out", "b in"] && second.view.safeAreaInsets.top == 44 && first.view.window == nil)
        screen.play { $0.tap(at: point(20, 20)) }
        settle()
        #expect(
            log.take() == ["b leaving", "a will", "b out", "a in"] && second.parent == nil && first.view.frame.minX == 0
        )
    }

    @Test(arguments: [80, 220] as [CGFloat]) func anEdgeDragGoesBackOrIsCancelled(distance: CGFloat) {
        settle { navigation.pushViewController(second, animated: false) }
        _ = log.take()
        for (phase, x) in [(.began, 5), (.moved, 30), (.moved, 5 + distance)] as [(UITouch.Phase, CGFloat)] {
            screen.stage.send(.touch(phase, at: point(x, 200)))
            screen.stage.advance(by: 0.2)
        }
        #expect(second.view.layer.presentation()?.frame.minX.rounded() == distance)
        screen.stage.send(.touch(.ended, at: point(5 + distance, 200)))
        settle()
        let ending: [String] = distance > 150 ? ["b out", "a in"] : ["a leaving", "b will", "a out", "b in"]
        #expect(log.take() == ["b leaving", "a will"] + ending)
        #expect(
            navigation.viewControllers.count == (distance > 150 ? 1 : 2)
                && navigation.topViewController?.view.frame.minX == 0)
        #expect(navigation.navigationBar.topItem === navigation.topViewController?.navigationItem)
    }

    @Test func changesDuringATransitionWaitTheirTurn() {
        settle {
            navigation.pushViewController(second, animated: true)
            navigation.pushViewController(Page("c", log), animated: true)
            navigation.popToRootViewController(animated: true)
        }
        settle()
        #expect(navigation.children == [first] && first.view.window != nil && log.take().last == "a in")
    }

    @Test func aFullScreenControllerCoversItsPresenterAndIsFreed() {
        weak var gone: UIViewController?
        settle {
            let cover: Page = Page("c", log)
            cover.modalPresentationStyle = .fullScreen
            first.present(cover, animated: true)
            gone = cover
        }
        #expect(
            log.take() == ["a leaving", "c will", "c in", "a out"] && gone?.presentingViewController === navigation)
        #expect(Warnings.collect { first.present(second, animated: false) }.count == 1)
        settle { gone?.dismiss(animated: true) }
        settle()
        #expect(
            log.take() == ["c leaving", "a will", "c out", "a in"] && gone == nil
                && screen.window.subviews == [navigation.view])
    }

    @Test func aSheetRestsAtDetentsAndIsDraggedAway() {
        second.sheetPresentationController?.detents = [.medium(), .large()]
        settle { first.present(second, animated: true) }
        #expect(second.view.convert(second.view.bounds, to: nil) == rect(0, 262, 300, 238))
        screen.play { $0.drag(from: point(99, 300), to: point(99, 100), duration: 0.3) }
        settle()
        #expect(
            second.view.bounds.height == 476 && second.sheetPresentationController?.selectedDetentIdentifier == .large)
        screen.play { $0.drag(from: point(99, 50), to: point(99, 480), duration: 0.3) }
        settle()
        #expect(log.take() == ["b will", "b in", "b leaving", "b out"] && first.presentedViewController == nil)
    }

    @Test func anAlertTakesTextAndCallsTheChosenAction() {
        let alert: UIAlertController = UIAlertController(title: "Name", message: "Who is it?", preferredStyle: .alert)
        alert.addTextField()
        for title in ["No", "Yes"] {
            alert.addAction(UIAlertAction(title: title, style: .default) { [log] in log.lines.append($0.title ?? "") })
        }
        #expect(Warnings.collect { settle { first.present(alert, animated: true) } }.isEmpty)
        screen.play {
            $0.type("Ann")
            $0.tap(at: point(220, alert.view.frame.maxY - 20))
        }
        settle()
        #expect(log.take() == ["Yes"] && alert.textFields?.first?.text == "Ann" && first.presentedViewController == nil)
    }

    @Test func aSplitViewShowsItsDetailWhereThereIsRoom() throws {
        let split: UISplitViewController = UISplitViewController()
        screen.window.rootViewController = split
        settle { split.viewControllers = [navigation, second] }
        #expect(second.viewIfLoaded?.window == nil && navigation.view.frame.width == 300)
        try screen.stage.resize(to: CGSize(width: 800, height: 500))
        settle()
        #expect(second.view.frame == rect(320, 0, 480, 500))
    }

    @Test func tabsSwitchAndInsetTheirContent() {
        let tabs: UITabBarController = UITabBarController()
        screen.window.rootViewController = tabs
        _ = log.take()
        settle { tabs.viewControllers = [navigation, second] }
        screen.play { $0.tap(at: point(220, 480)) }
        #expect(log.take() == ["a will", "a in", "a leaving", "b will", "a out", "b in"])
        #expect(tabs.tabBar.items?.map(\.title) == ["a", "b"] && second.view.safeAreaInsets.bottom == 49)
    }
}
