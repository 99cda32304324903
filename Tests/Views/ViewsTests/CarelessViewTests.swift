import AcetateLists
import AcetateTestSupport
import Testing

struct CarelessViewTests {
    /// Calls `meddle` from every notification, and as it goes away.
    private final class Meddling: UIView {
        var meddle: () -> Void = {}
        var token: Census.Token?

        deinit { meddle() }

        override func willMove(toSuperview newSuperview: UIView?) { meddle() }
        override func didMoveToSuperview() { meddle() }
        override func willMove(toWindow newWindow: UIWindow?) { meddle() }
        override func didMoveToWindow() { meddle() }
        override func willRemoveSubview(_ subview: UIView) { meddle() }
        override func didAddSubview(_ subview: UIView) { meddle() }
        override func tintColorDidChange() { meddle() }
        override func layoutSubviews() { meddle() }
    }

    private final class Program {
        var random: SeededGenerator
        var views: [UIView] = []
        var screen: Screen?
        var depth: Int = 0
        let census: Census

        init(seed: Int, census: Census) {
            random = SeededGenerator(seed: seed)
            self.census = census
            views = (0..<8).map { _ in makeView() }
        }

        func makeView() -> UIView {
            let view: Meddling = Meddling(frame: rect(0, 0, 9, 9))
            view.token = census.makeToken()
            view.meddle = { [weak self] in if self?.depth ?? 3 < 3, self?.random.chance(0.15) == true { self?.step() } }
            return view
        }

        func step() {
            depth += 1
            defer { depth -= 1 }
            let view: UIView = random.pick(views)
            let other: UIView = random.pick(views)
            let index: Int = random.int(0...7)
            switch random.int(0...11) {
            case 0, 1: screen?.window.addSubview(view)
            case 2, 3: other.insertSubview(view, at: index - 2)
            case 4: other.superview?.insertSubview(view, aboveSubview: other)
            case 5: view.removeFromSuperview()
            case 6: view.tintColor = random.pick([nil, .red, .green])
            case 7: view.overrideUserInterfaceStyle = random.pick([.unspecified, .light, .dark])
            case 8:
                UIView.animate(
                    withDuration: 0.3, animations: { view.center.x += 1 },
                    completion: { _ in view.removeFromSuperview() })
            case 9: screen?.stage.advance(by: 0.2)
            case 10:
                let new: UIView = makeView()
                withExtendedLifetime(views[index]) { views[index] = new }
            default:
                guard screen == nil || index == 0 else { return }
                let new: Screen? = try? Screen()
                withExtendedLifetime(screen) { screen = new }
            }
        }
    }

    @Test func carelessProgramsKeepViewsAndLayersInStepAndLeaveNothing() async throws {
        let census: Census = Census()
        for seed in 0..<12 {
            let program: Program = Program(seed: seed, census: census)
            let host: Screen = try Screen()
            // Inside a stage, the callbacks of views that are on none stay on this thread.
            host.stage.perform { for _ in 0..<300 { program.step() } }
            program.depth = 3
            for view in program.views {
                let line: [UIView] = Array(sequence(first: view, next: \.superview))
                #expect(view.subviews.map(\.layer) == view.layer.sublayers ?? [], "seed \(seed)")
                #expect(view.subviews.allSatisfy { $0.superview === view } && view.window === line.last as? UIWindow)
                let style: UIUserInterfaceStyle? = line.map(\.overrideUserInterfaceStyle).first { $0 != .unspecified }
                #expect(view.traitCollection.userInterfaceStyle == style ?? .light)
            }
        }
        #expect(try await census.countSurvivors() == 0)
    }

    @Test func aViewThatAdoptsItsNewSuperviewStaysOutOfIt() {
        let outer: UIView = UIView()
        let view: Meddling = Meddling()
        view.meddle = { [weak view] in
            view?.meddle = {}
            view?.addSubview(outer)
        }
        outer.addSubview(view)
        #expect(outer.superview === view && view.superview == nil && outer.subviews.isEmpty)

        let parent: UIViewController = UIViewController()
        let child: UIViewController = UIViewController()
        parent.addChild(child)
        child.addChild(parent)
        #expect(child.children.isEmpty && parent.parent == nil)
    }

    @Test(arguments: [0.5, 2]) func aDroppedStageFreesItsAnimatedViews(time: Double) throws {
        let census: Census = Census()
        do {
            let card: Meddling = Meddling(frame: rect(0, 0, 9, 9))
            card.token = census.makeToken()
            let screen: Screen = try Screen(showing: card)
            screen.stage.advance(to: 0)
            UIView.animate(withDuration: 1, animations: { card.alpha = 0 }, completion: { _ in card.isHidden = true })
            _ = try screen.stage.image(at: time)
        }
        #expect(census.liveCount == 0)
    }

    @Test func aDeepHierarchyCostsAsMuchAsItsViews() throws {
        final class Counting: UIView {
            var count: () -> Void = {}

            override var overrideUserInterfaceStyle: UIUserInterfaceStyle {
                get {
                    count()
                    return super.overrideUserInterfaceStyle
                }
                set { super.overrideUserInterfaceStyle = newValue }
            }

            override func layoutSubviews() { subviews.first?.frame = bounds }
        }
        var questions: Int = 0
        let views: [Counting] = (0..<5000).map { _ in Counting() }
        for view in views { view.count = { questions += 1 } }
        for (parent, child) in zip(views, views.dropFirst()) { parent.addSubview(child) }
        let screen: Screen = try Screen(showing: views[0])
        screen.stage.advance(to: 0)
        views[0].frame = rect(0, 0, 7, 7)
        views[0].tintColor = .red
        views[0].overrideUserInterfaceStyle = .dark
        screen.stage.advance(to: 0)
        #expect(views[4999].bounds.width == 7 && views[4999].tintColor == .red && views[4999].window === screen.window)
        #expect(views[4999].traitCollection.userInterfaceStyle == .dark && questions < 30 * views.count)
    }

    @Test(arguments: [false, true]) func anAnimatedViewTakesTouchesOnlyIfAllowed(isAllowed: Bool) throws {
        let holder: UIView = UIView(frame: rect(0, 0, 90, 90))
        let button: UIControl = UIControl(frame: rect(0, 0, 90, 90))
        var presses: Int = 0
        button.addAction(UIAction { _ in presses += 1 }, for: .touchUpInside)
        holder.addSubview(button)
        let screen: Screen = try Screen(showing: holder)
        UIView.animate(withDuration: 5, options: isAllowed ? .allowUserInteraction : []) { holder.center.x += 5 }
        screen.play { $0.tap(at: point(50, 50)) }
        #expect(presses == (isAllowed ? 1 : 0))
        screen.stage.advance(by: 5)
        screen.play { $0.tap(at: point(50, 50)) }
        #expect(presses == (isAllowed ? 2 : 1))
    }

    @Test func deselectingAnItemFadesItsBackground() throws {
        final class Source: UICollectionViewDataSource {
            func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int { 1 }

            func collectionView(_ view: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
                let cell: UICollectionViewCell = UICollectionViewCell()
                cell.selectedBackgroundView = UIView()
                cell.selectedBackgroundView?.backgroundColor = .red
                return cell
            }
        }
        let source: Source = Source()
        let path: IndexPath = IndexPath(item: 0, section: 0)
        let view: UICollectionView = UICollectionView(
            frame: rect(0, 0, 100, 100), collectionViewLayout: UICollectionViewFlowLayout())
        (view.collectionViewLayout as? UICollectionViewFlowLayout)?.itemSize = CGSize(width: 100, height: 100)
        view.dataSource = source
        view.backgroundColor = nil
        let screen: Screen = try Screen(showing: view)
        var alphas: [Int] = []
        for animated in [false, true] {
            view.selectItem(at: path, animated: false, scrollPosition: [])
            alphas.append(Int(try screen.pixel(9, 9).alpha))
            view.deselectItem(at: path, animated: animated)
            screen.stage.advance(by: 0.15)
            alphas.append(Int(try screen.pixel(9, 9).alpha))
        }
        withExtendedLifetime(source) {}
        #expect(alphas[..<3] == [255, 0, 255] && abs(alphas[3] - 128) <= 2, "\(alphas)")
    }

    @Test func aRoundedRectangleHasContinuousCornersWhereThereIsRoom() {
        var start: CGPoint?
        let path: UIBezierPath = UIBezierPath(roundedRect: rect(0, 0, 200, 200), cornerRadius: 20)
        path.cgPath.applyWithBlock { start = start ?? $0.pointee.points[0] }
        #expect(abs((start?.x ?? 0) - 20 * 1.528665) < 1e-6 && path.bounds == rect(0, 0, 200, 200))
        // The curve passes through (0.631494, 0.074911) radii from the corner.
        #expect(path.contains(point(12.63, 1.6)) && !path.contains(point(12.63, 1.4)))
        let circle: UIBezierPath = UIBezierPath(roundedRect: rect(0, 0, 200, 200), cornerRadius: 500)
        #expect(circle.contains(point(29.5, 29.5)) && !circle.contains(point(29.1, 29.1)))
    }
}
