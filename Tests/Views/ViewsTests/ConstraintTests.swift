import AcetateTestSupport
import AcetateViews
import Testing

/// A view with an intrinsic size, placed by constraints.
final class Block: UIView {
    var natural: CGSize = CGSize(width: -1, height: -1) { didSet { invalidateIntrinsicContentSize() } }

    convenience init(_ width: CGFloat = -1, _ height: CGFloat = -1, in parent: UIView? = nil) {
        self.init(frame: .zero)
        natural = CGSize(width: width, height: height)
        translatesAutoresizingMaskIntoConstraints = false
        parent?.addSubview(self)
    }

    override var intrinsicContentSize: CGSize { natural }
}

@discardableResult func constrain(_ views: [String: UIView], _ formats: String...) -> [NSLayoutConstraint] {
    let all: [NSLayoutConstraint] = formats.flatMap {
        NSLayoutConstraint.constraints(withVisualFormat: $0, metrics: ["gap": 5], views: views)
    }
    NSLayoutConstraint.activate(all)
    return all
}

struct ConstraintTests {
    private let root: UIView = UIView(frame: rect(0, 0, 200, 100))

    @Test func prioritiesDecideWhoStretchesAndWhoShrinks() {
        let first: Block = Block(50, 20, in: root)
        let second: Block = Block(60, 30, in: root)
        constrain(["a": first, "b": second], "H:|-[a]-gap-[b]-10-|", "V:|[a]", "V:[b]|")
        first.setContentHuggingPriority(251, for: .horizontal)
        second.setContentCompressionResistancePriority(751, for: .horizontal)
        root.layoutIfNeeded()
        #expect([first.frame, second.frame] == [rect(8, 0, 50, 20), rect(63, 70, 127, 30)])
        root.frame.size.width = 100
        root.layoutIfNeeded()
        #expect([first.frame, second.frame] == [rect(8, 0, 17, 20), rect(30, 70, 60, 30)])
        root.semanticContentAttribute = .forceRightToLeft
        root.layoutIfNeeded()
        #expect([first.frame, second.frame] == [rect(75, 0, 17, 20), rect(10, 70, 60, 30)])
    }

    @Test func aConflictBreaksOneConstraintNamesItAndHeals() {
        let view: Block = Block(in: root)
        view.layer.name = "card"
        let all: [NSLayoutConstraint] = constrain(["a": view], "H:|[a]|", "V:|[a]|", "H:[a(50)]")
        let warnings: [String] = Warnings.collect { root.layoutIfNeeded() }
        #expect(view.frame == root.bounds && warnings.count == 1)
        #expect(warnings.first?.contains("broken: Block 'card'.width == 50") == true)
        #expect(warnings.first?.contains("UIView.trailing == Block 'card'.trailing") == true)
        all[1].isActive = false
        #expect(Warnings.collect { root.layoutIfNeeded() }.isEmpty && view.frame.width == 50)
    }

    @Test func mistakesAreReportedAndDoNoHarm() {
        let view: Block = Block(in: root)
        let stranger: UIView = UIView()
        let warnings: [String] = Warnings.collect {
            constrain(["a": view], "H:|-[b]", "V:|[a(x)]", "|[a]|[a]", "")
            view.topAnchor.constraint(equalTo: stranger.topAnchor).isActive = true
            view.widthAnchor.constraint(equalToConstant: .nan).isActive = true
            view.heightAnchor.constraint(lessThanOrEqualToConstant: .greatestFiniteMagnitude).isActive = true
            root.layoutIfNeeded()
        }
        #expect(warnings.count == 6 && warnings[0].contains("no view is named 'b'") && view.frame == .zero)
    }

    @Test func wrappedTextSizesItsContainerAndLinesUpOnBaselines() {
        let labels: [UILabel] = [UILabel(), UILabel()]
        labels[0].text = String(repeating: "some words ", count: 12)
        labels[0].numberOfLines = 0
        labels[1].text = "A"
        labels[1].font = .systemFont(ofSize: 10)
        for label in labels {
            label.translatesAutoresizingMaskIntoConstraints = false
            root.addSubview(label)
        }
        constrain(["a": labels[0], "b": labels[1]], "H:|[a][b(20)]|", "V:|-3-[a]-4-|")
        labels[1].firstBaselineAnchor.constraint(equalTo: labels[0].firstBaselineAnchor).isActive = true
        let size: CGSize = root.systemLayoutSizeFitting(
            CGSize(width: 150, height: 0), withHorizontalFittingPriority: .required,
            verticalFittingPriority: .fittingSizeLevel)
        #expect(size.height == 7 + labels[0].sizeThatFits(CGSize(width: 130, height: 0)).height && size.height > 100)
        #expect(labels[0].frame == .zero, "measuring moves nothing")
        root.frame.size = size
        root.layoutIfNeeded()
        #expect(Set(labels.map { $0.frame.minY + $0.font.ascender.rounded() }).count == 1)
    }

    @Test func safeAreasReachGuidesMarginsAndScrollViews() throws {
        let controller: UIViewController = UIViewController()
        let screen: Screen = try Screen(width: 200, height: 300)
        screen.window.rootViewController = controller
        let scroll: UIScrollView = UIScrollView(frame: rect(0, 10, 200, 290))
        controller.view.addSubview(scroll)
        let view: Block = Block(in: controller.view)
        let content: Block = Block(-1, 900, in: scroll)
        constrain(["a": view, "b": content], "H:|-[a]-|", "V:|-[a(10)]", "H:|[b]|", "V:|[b]|")
        content.widthAnchor.constraint(equalTo: scroll.frameLayoutGuide.widthAnchor).isActive = true
        controller.additionalSafeAreaInsets.top = 40
        screen.stage.advance(by: 0.1)
        #expect(view.frame == rect(16, 40, 168, 10) && scroll.contentSize == CGSize(width: 200, height: 900))
        #expect(
            scroll.adjustedContentInset.top == 30 && scroll.contentOffset.y == -30 && content.safeAreaInsets == .zero)
    }

    @Test func masksPassSizesBetweenConstraints() {
        let outer: Block = Block(in: root)
        let middle: UIView = UIView()
        middle.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        outer.addSubview(middle)
        let inner: Block = Block(30, 40, in: middle)
        constrain(["a": outer, "b": inner], "H:|[a]", "V:|[a]", "H:|-5-[b]-5-|", "V:|[b]|")
        root.layoutIfNeeded()
        #expect(
            [outer.frame, middle.frame, inner.frame] == [rect(0, 0, 40, 40), rect(0, 0, 40, 40), rect(5, 0, 30, 40)])
    }

    @Test func distancesBetweenAnchorsCanBeRelated() {
        let view: Block = Block(20, 20, in: root)
        let before: NSLayoutDimension = root.leftAnchor.anchorWithOffset(to: view.leftAnchor)
        view.rightAnchor.anchorWithOffset(to: root.rightAnchor).constraint(equalTo: before, multiplier: 2).isActive =
            true
        view.cornerConfiguration = .capsule()
        root.layoutIfNeeded()
        #expect(view.frame.minX == 60 && view.layer.cornerRadius == 10)
    }

    @Test func zeroTimesASizeIsAConstant() {
        let view: UIView = UIView()
        let constraint: NSLayoutConstraint = view.widthAnchor.constraint(
            equalTo: view.heightAnchor, multiplier: 0, constant: 7)
        constraint.isActive = true
        #expect(constraint.secondItem == nil && view.systemLayoutSizeFitting(.zero).width == 7)
    }

    @Test func aChangedConstantAnimates() throws {
        let view: Block = Block(10, 10, in: root)
        let left: NSLayoutConstraint = constrain(["a": view], "H:|[a]", "V:|[a]")[0]
        let screen: Screen = try Screen(showing: root)
        screen.stage.advance(to: 1)
        left.constant = 80
        screen.stage.perform { UIView.animate(withDuration: 1, options: .curveLinear) { root.layoutIfNeeded() } }
        screen.stage.advance(to: 1.5)
        #expect(view.layer.presentation()?.frame.minX == 40 && !view.hasAmbiguousLayout)
        left.isActive = false
        #expect(view.hasAmbiguousLayout)
    }

    @Test(arguments: 0..<10) func randomEditsEqualAFreshHierarchy(seed: Int) {
        var random: SeededGenerator = SeededGenerator(seed: seed)
        func attach(_ view: Block, to parent: UIView, at gap: Int) {
            view.removeFromSuperview()
            parent.addSubview(view)
            view.tag = gap
            constrain(["a": view], "H:|-\(gap)-[a]-(>=0@900)-|", "V:|-\(gap)-[a]-(>=0@900)-|")
        }
        func copy(_ parent: UIView, into fresh: UIView) {
            for case let view as Block in parent.subviews {
                let twin: Block = Block(view.natural.width, view.natural.height)
                attach(twin, to: fresh, at: view.tag)
                copy(view, into: twin)
            }
        }
        func frames(_ view: UIView) -> [CGRect] { [view.frame] + view.subviews.flatMap(frames) }
        root.frame.size = CGSize(width: 900, height: 900)
        let views: [Block] = (0..<6).map { _ in Block(9, 9) }
        for _ in 0..<30 {
            let view: Block = random.pick(views)
            let parent: UIView = random.pick([root, root] + views)
            switch random.int(0...3) {
            case 0: view.removeFromSuperview()
            case 1: view.natural = CGSize(width: random.int(1...50), height: random.int(1...50))
            default: if !parent.isDescendant(of: view) { attach(view, to: parent, at: random.int(0...9)) }
            }
            let fresh: UIView = UIView(frame: root.frame)
            copy(root, into: fresh)
            for top in [root, fresh] { top.layoutIfNeeded() }
            #expect(frames(root) == frames(fresh) && root.constraints.count == 4 * root.subviews.count)
        }
    }

    @Test func aHierarchyOutlivesItsRootAndLeavesNothing() {
        weak var gone: UIView?
        var kept: Block? = Block(-1)
        do {
            let top: UIView = UIView(frame: rect(0, 0, 50, 50))
            kept.map(top.addSubview)
            constrain(["a": kept ?? top, "b": Block(7, 9, in: kept)], "|[a]|", "|[b]|", "V:|[b]|")
            top.layoutIfNeeded()
            gone = top
        }
        kept?.layoutIfNeeded()
        #expect(gone == nil && kept?.bounds.size == CGSize(width: 7, height: 9))
        gone = kept.take()
        #expect(gone == nil)
    }

    @Test(
        arguments: [
            (UIStackView.Distribution.fill, [0, 110, 120, 20, 150, 50]), (.fillEqually, [0, 60, 70, 60, 140, 60]),
            (.fillProportionally, [0, 40, 50, 40, 100, 100]), (.equalSpacing, [0, 20, 75, 20, 150, 50]),
            (.equalCentering, [0, 20, 83, 20, 150, 50]),
        ] as [(UIStackView.Distribution, [CGFloat])])
    func aStackDistributes(distribution: UIStackView.Distribution, expected: [CGFloat]) {
        let stack: UIStackView = UIStackView(arrangedSubviews: [Block(20, 10), Block(20, 30), Block(50, 20)])
        stack.frame = root.bounds
        stack.spacing = 10
        stack.distribution = distribution
        stack.layoutIfNeeded()
        #expect(stack.arrangedSubviews.flatMap { [$0.frame.minX, $0.frame.width] } == expected)
    }

    @Test func aStackAlignsHidesAndSizesItself() {
        let views: [Block] = [Block(20, 10), Block(40, 30), Block(10, 20)]
        let stack: UIStackView = UIStackView(arrangedSubviews: views)
        stack.translatesAutoresizingMaskIntoConstraints = false
        stack.axis = .vertical
        stack.alignment = .center
        stack.spacing = 4
        stack.setCustomSpacing(1, after: views[1])
        root.addSubview(stack)
        constrain(["a": stack], "H:|[a]", "V:|[a]")
        root.layoutIfNeeded()
        #expect(views.map(\.frame) == [rect(10, 0, 20, 10), rect(0, 14, 40, 30), rect(15, 45, 10, 20)])
        views[1].isHidden = true
        root.layoutIfNeeded()
        #expect(stack.frame == rect(0, 0, 20, 34) && views[2].frame == rect(5, 14, 10, 20))
        views[0].removeFromSuperview()
        #expect(
            stack.systemLayoutSizeFitting(.zero) == CGSize(width: 10, height: 20) && stack.arrangedSubviews.count == 2)
    }

    @Test func textFollowsTheContentSizeCategory() {
        let label: UILabel = UILabel()
        label.font = .preferredFont(forTextStyle: .body)
        label.adjustsFontForContentSizeCategory = true
        root.addSubview(label)
        var heard: Int = 0
        label.registerForTraitChanges([UITraitPreferredContentSizeCategory.self]) { (_: UILabel, _) in heard += 1 }
        root.overrideUserInterfaceStyle = .dark
        root.traitOverrides.preferredContentSizeCategory = .accessibilityLarge
        #expect(label.font.pointSize == 33 && heard == 1 && label.traitCollection.userInterfaceStyle == .dark)
    }
}
