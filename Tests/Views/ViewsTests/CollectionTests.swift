import AcetateLists
import AcetateTestSupport
import Testing

private final class Cell: UICollectionViewCell {
    var firstFrame: CGRect?
    var path: IndexPath?

    override init(frame: CGRect) {
        super.init(frame: frame)
        firstFrame = frame
    }

    required init?(coder: NSCoder) { nil }

    override func prepareForReuse() { path = nil }
}

private class Source: UICollectionViewDataSource, UICollectionViewDataSourcePrefetching {
    var counts: [Int] = []
    var cells: Set<Cell> = []
    var askedCount: Int = 0
    var log: [String] = []

    func numberOfSections(in collectionView: UICollectionView) -> Int { counts.count }
    func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int {
        counts[section]
    }
    func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath) -> UICollectionViewCell
    {
        let view: UICollectionViewCell = collectionView.dequeueReusableCell(withReuseIdentifier: "cell", for: indexPath)
        guard let cell = view as? Cell, cell.path == nil else { return view }
        cell.path = indexPath
        askedCount += 1
        return cells.insert(cell).memberAfterInsert
    }
    func collectionView(_ collectionView: UICollectionView, prefetchItemsAt indexPaths: [IndexPath]) {
        log.append("fetch \(indexPaths.map(\.item))")
    }
    func collectionView(_ collectionView: UICollectionView, cancelPrefetchingForItemsAt indexPaths: [IndexPath]) {
        log.append("cancel \(indexPaths.map(\.item))")
    }
}

private final class Selector: UICollectionViewDelegateFlowLayout {
    var log: [String] = []

    func collectionView(_ collectionView: UICollectionView, didSelectItemAt indexPath: IndexPath) {
        log.append("+\(indexPath.item)")
    }
    func collectionView(_ collectionView: UICollectionView, didDeselectItemAt indexPath: IndexPath) {
        log.append("-\(indexPath.item)")
    }
}

private final class Sizer: UICollectionViewDelegateFlowLayout {
    var sizes: [CGSize] = []

    func collectionView(
        _ collectionView: UICollectionView, layout collectionViewLayout: UICollectionViewLayout,
        sizeForItemAt indexPath: IndexPath
    ) -> CGSize { sizes[indexPath.item] }
}

/// Written as such layouts usually are for UIKit.
private final class HalfHeightLayout: UICollectionViewFlowLayout {
    override func prepare() {
        super.prepare()
        itemSize.height = (collectionView?.bounds.height ?? 0) / 2
    }

    override func shouldInvalidateLayout(forBoundsChange newBounds: CGRect) -> Bool {
        newBounds.size != collectionView?.bounds.size
    }
}

struct CollectionTests {
    private let layout: UICollectionViewFlowLayout = UICollectionViewFlowLayout()
    private let source: Source = Source()
    private let view: UICollectionView
    private let screen: Screen

    init() throws {
        view = UICollectionView(frame: rect(0, 0, 200, 120), collectionViewLayout: layout)
        view.register(Cell.self, forCellWithReuseIdentifier: "cell")
        view.dataSource = source
        screen = try Screen(width: 200, height: 120, showing: view)
    }

    private func load(_ counts: Int...) {
        source.counts = counts
        view.reloadData()
        view.layoutIfNeeded()
    }

    private func frames(_ count: Int) -> [CGRect?] {
        (0..<count).map { view.layoutAttributesForItem(at: IndexPath(item: $0, section: 0))?.frame }
    }

    /// Anything done for each item would make the larger count take for ever.
    @Test(arguments: [1_000_000, 1_000_000_000_000]) func aHugeCollectionHasAFewCells(count: Int) {
        let delegate: Selector = Selector()
        view.delegate = delegate
        view.prefetchDataSource = source
        load(count)
        #expect(source.askedCount == 6)
        for item in [0, count / 2, count - 50] {
            view.scrollToItem(at: IndexPath(item: item, section: 0), at: .top, animated: false)
            screen.play {
                $0.drag(from: point(50, 110), to: point(50, 10), duration: 0.05)
                $0.wait(1)
            }
            #expect(view.visibleCells.map { ($0 as? Cell)?.path } == view.indexPathsForVisibleItems)
        }
        #expect(view.indexPathsForVisibleItems.last?.item == count - 1)
        #expect(source.askedCount > 150 && source.cells.count == 9 && view.subviews.count == 9)
        #expect(source.cells.allSatisfy { $0.firstFrame?.width == 50 }, "the subclass's own initialiser ran")
        withExtendedLifetime(delegate) {}
    }

    @Test func linesAreSpreadAndTheirItemsCentred() {
        load(4)
        #expect(frames(5) == [rect(0, 0, 50, 50), rect(75, 0, 50, 50), rect(150, 0, 50, 50), rect(0, 60, 50, 50), nil])
        layout.scrollDirection = .horizontal
        #expect(frames(3) == [rect(0, 0, 50, 50), rect(0, 70, 50, 50), rect(60, 0, 50, 50)])
        let sizer: Sizer = Sizer()
        sizer.sizes = [(80, 20), (60, 40), (180, 10), (30, 10), (30, 10)].map { CGSize(width: $0, height: $1) }
        view.delegate = sizer
        layout.scrollDirection = .vertical
        load(5)
        #expect(
            frames(5) == [
                rect(0, 10, 80, 20), rect(140, 0, 60, 40), rect(10, 50, 180, 10), rect(0, 70, 30, 10),
                rect(40, 70, 30, 10),
            ])
        #expect(view.contentSize == CGSize(width: 200, height: 80))
    }

    @Test(arguments: 0..<20) func exactlyTheItemsInViewHaveCells(seed: Int) {
        var random: SeededGenerator = SeededGenerator(seed: seed)
        let sizer: Sizer = Sizer()
        sizer.sizes = (0..<40).map { _ in CGSize(width: random.int(10...90), height: random.int(10...90)) }
        view.delegate = random.chance(0.5) ? sizer : nil
        layout.itemSize = sizer.sizes[0]
        layout.headerReferenceSize = random.chance(0.5) ? sizer.sizes[1] : .zero
        layout.scrollDirection = random.pick([.vertical, .horizontal])
        layout.sectionInset = UIEdgeInsets(top: 3, left: 5, bottom: 7, right: 11)
        load(random.int(0...40), 0, random.int(1...40))
        let all: [IndexPath] = source.counts.enumerated().flatMap { section, count in
            (0..<count).map { IndexPath(item: $0, section: section) }
        }
        for _ in 0..<5 {
            view.frame.size.width = CGFloat(random.int(120...200))
            view.scrollToItem(at: random.pick(all), at: [.centeredVertically, .left], animated: false)
            view.layoutIfNeeded()
            let expected: [IndexPath] = all.filter {
                view.layoutAttributesForItem(at: $0)?.frame.intersection(view.bounds).isEmpty == false
            }
            #expect(view.indexPathsForVisibleItems == expected && !expected.isEmpty)
            #expect(view.visibleCells.map(\.frame) == expected.map { view.layoutAttributesForItem(at: $0)?.frame })
        }
        withExtendedLifetime(sizer) {}
    }

    @Test func prefetchingLooksAheadAndCancelsOnTurning() {
        view.prefetchDataSource = source
        layout.itemSize = CGSize(width: 200, height: 50)
        load(100)
        for y in [600, 590] {
            view.contentOffset.y = CGFloat(y)
            view.layoutIfNeeded()
        }
        #expect(source.log == ["fetch [2, 3]", "cancel [2, 3]", "fetch [12, 13]", "cancel [12, 13]", "fetch [9, 8]"])
    }

    @Test func tapsSelectAndSelectionOutlivesItsCell() {
        let delegate: Selector = Selector()
        view.delegate = delegate
        load(100)
        screen.play {
            for place in [point(10, 10), point(60, 10), point(90, 70)] { $0.tap(at: place) }
            $0.drag(from: point(10, 110), to: point(10, 0), duration: 0.05)
            $0.wait(4)
        }
        #expect(delegate.log == ["+0", "-0", "+4"])
        #expect(!view.visibleCells.contains { $0.isSelected || $0.isHighlighted })
        view.contentOffset = .zero
        view.layoutIfNeeded()
        #expect(view.visibleCells.map(\.isSelected) == [false, false, false, false, true, false])
    }

    @Test func aSubclassOfTheLayoutFollowsTheViewsSize() {
        view.collectionViewLayout = HalfHeightLayout()
        load(1)
        #expect(frames(1) == [rect(0, 0, 50, 60)])
        view.frame.size.height = 80
        #expect(frames(1) == [rect(0, 0, 50, 40)])
    }

    @Test func aReloadThatShrinksTheContentShowsItsEnd() {
        load(1000)
        view.contentOffset.y = 9000
        load(12)
        #expect(view.indexPathsForVisibleItems.map(\.item) == Array(6..<12))
    }
}
