import AcetateLists
import Testing

private final class SizedRow: UITableViewCell {
    let block: Block = Block(-1, 10)

    override init(style: CellStyle, reuseIdentifier: String?) {
        super.init(style: style, reuseIdentifier: reuseIdentifier)
        contentView.addSubview(block)
        constrain(["a": block], "H:|[a]|", "V:|[a]|")
    }

    required init?(coder: NSCoder) { nil }
}

private final class Rows: UITableViewController {
    var items: [Int] = Array(0..<100_000)
    var log: [String] = []
    var madeCount: Int = 0

    static func height(_ item: Int) -> CGFloat { CGFloat(50 + item % 3 * 25) }

    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { items.count }

    override func tableView(_ tableView: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
        let cell: SizedRow =
            tableView.dequeueReusableCell(withIdentifier: "row") as? SizedRow
            ?? SizedRow(style: .default, reuseIdentifier: "row")
        cell.block.natural.height = Self.height(items[path.row])
        cell.tag = items[path.row]
        madeCount += 1
        return cell
    }

    override func tableView(_ tableView: UITableView, shouldHighlightRowAt path: IndexPath) -> Bool {
        note("should", path) != [0, 2]
    }
    override func tableView(_ tableView: UITableView, didHighlightRowAt path: IndexPath) { note("highlight", path) }
    override func tableView(_ tableView: UITableView, didUnhighlightRowAt path: IndexPath) { note("unhighlight", path) }
    override func tableView(_ tableView: UITableView, willSelectRowAt path: IndexPath) -> IndexPath? {
        note("will", path)
    }
    override func tableView(_ tableView: UITableView, willDeselectRowAt path: IndexPath) -> IndexPath? {
        note("will drop", path)
    }
    override func tableView(_ tableView: UITableView, didDeselectRowAt path: IndexPath) { note("dropped", path) }
    override func tableView(_ tableView: UITableView, didSelectRowAt path: IndexPath) { note("selected", path) }
    override func tableView(_ tableView: UITableView, performPrimaryActionForRowAt path: IndexPath) {
        note("act", path)
    }
    override func tableView(_ tableView: UITableView, canEditRowAt path: IndexPath) -> Bool { true }
    override func tableView(_ tableView: UITableView, canMoveRowAt path: IndexPath) -> Bool { true }

    override func tableView(_ tableView: UITableView, moveRowAt from: IndexPath, to: IndexPath) {
        items.insert(items.remove(at: from.row), at: to.row)
    }

    override func tableView(
        _ tableView: UITableView, commit style: UITableViewCell.EditingStyle, forRowAt path: IndexPath
    ) {
        items.remove(at: path.row)
        tableView.deleteRows(at: [path], with: .automatic)
    }

    @discardableResult private func note(_ what: String, _ path: IndexPath) -> IndexPath {
        log.append("\(what) \(path.row)")
        return path
    }
}

struct ListBehaviourTests {
    private let rows: Rows = Rows(style: .plain)
    private let screen: Screen
    private var table: UITableView { rows.tableView }

    init() throws {
        screen = try Screen(width: 300, height: 400)
        screen.window.rootViewController = rows
    }

    @Test func rowsSizeThemselvesAndTheViewStaysStill() throws {
        #expect(table.visibleCells.map(\.frame.height) == [50, 75, 100, 50, 75, 100] && rows.madeCount <= 7)
        table.scrollToRow(at: [0, 60_000], at: .top, animated: false)
        #expect(
            table.visibleCells.first?.tag == 60_000 && table.visibleCells.first?.frame.minY == table.contentOffset.y)
        for _ in 0..<12 {
            let cell: UITableViewCell = try #require(table.visibleCells.first)
            let place: CGFloat = cell.frame.minY - table.contentOffset.y
            table.contentOffset.y -= 90
            table.layoutIfNeeded()
            #expect(cell.frame.minY - table.contentOffset.y == place + 90)
        }
        let cells: [UITableViewCell] = table.visibleCells
        let place: CGFloat = cells[0].frame.minY - table.contentOffset.y
        rows.items.insert(contentsOf: [1, 2, 3], at: 0)
        table.insertRows(at: [[0, 0], [0, 1], [0, 2]], with: .none)
        #expect(table.visibleCells == cells && cells[0].frame.minY - table.contentOffset.y == place)
        table.scrollToRow(at: [0, rows.items.count - 1], at: .bottom, animated: true)
        screen.stage.advance(by: 0.5)
        #expect(table.visibleCells.last?.tag == 99_999 && table.visibleCells.last?.frame.maxY == table.bounds.maxY)
    }

    @Test func tapsReachTheDelegateInOrder() {
        screen.play { for y in [9, 60, 150] { $0.tap(at: point(150, CGFloat(y))) } }
        #expect(
            rows.log[4...] == [
                "selected 0", "act 0", "should 1", "highlight 1", "unhighlight 1", "will 1", "will drop 0", "dropped 0",
                "selected 1", "act 1", "should 2",
            ])
    }

    @Test func rowsAreSwipedAwayAndDraggedToOtherPlaces() {
        screen.play {
            $0.drag(from: point(250, 20), to: point(150, 20), duration: 0.2, hold: 0.2)
            $0.wait(0.5)
            $0.tap(at: point(280, 20))
            $0.wait(0.5)
            $0.drag(from: point(290, 20), to: point(20, 20), duration: 0.2)
            $0.wait(0.5)
        }
        #expect(
            table.visibleCells.prefix(2).map(\.tag) == [2, 3] && table.visibleCells.allSatisfy { $0.frame.minX == 0 })
        rows.isEditing = true
        screen.play {
            $0.wait(0.5)
            $0.drag(from: point(272, 50), to: point(272, 190), duration: 0.5)
            $0.wait(0.5)
        }
        #expect(rows.items.prefix(4) == [3, 4, 2, 5] && table.visibleCells.prefix(4).map(\.tag) == [3, 4, 2, 5])
        #expect(table.visibleCells.map(\.frame) == table.indexPathsForVisibleRows?.map(table.rectForRow))
    }

    @Test func aValueTakesTheRoomThatTheTitleLeaves() {
        let cell: UITableViewCell = UITableViewCell(style: .value1, reuseIdentifier: nil)
        cell.textLabel?.text = "A"
        cell.detailTextLabel?.text = "One value, and a second one"
        cell.layoutIfNeeded()
        #expect(cell.detailTextLabel?.bounds.width == cell.detailTextLabel?.intrinsicContentSize.width)
    }

    @Test func aCompositionalLayoutNestsPinsEstimatesAndScrollsAcross() throws {
        let whole: NSCollectionLayoutSize = size(.fractionalWidth(1), .fractionalHeight(1))
        let pair: NSCollectionLayoutGroup = .vertical(
            layoutSize: size(.fractionalWidth(0.25), .fractionalHeight(1)),
            subitem: NSCollectionLayoutItem(layoutSize: whole), count: 2)
        let large: NSCollectionLayoutItem = NSCollectionLayoutItem(
            layoutSize: size(.fractionalWidth(0.75), .fractionalHeight(1)))
        let shelf: NSCollectionLayoutSection = NSCollectionLayoutSection(
            group: .horizontal(layoutSize: size(.absolute(200), .absolute(80)), subitems: [large, pair]))
        shelf.orthogonalScrollingBehavior = .groupPaging
        var list: UICollectionLayoutListConfiguration = UICollectionLayoutListConfiguration(appearance: .plain)
        list.headerMode = .supplementary
        let layout: UICollectionViewLayout = UICollectionViewCompositionalLayout {
            $0 == 0 ? shelf : .list(using: list, layoutEnvironment: $1)
        }
        let view: UICollectionView = UICollectionView(frame: screen.window.bounds, collectionViewLayout: layout)
        let cells: UICollectionView.CellRegistration<UICollectionViewListCell, Int> = .init { cell, _, item in
            var content: UIListContentConfiguration = cell.defaultContentConfiguration()
            content.text = item == 31 ? "One\nTwo\nThree" : "One"
            cell.contentConfiguration = content
        }
        let source: UICollectionViewDiffableDataSource<Int, Int> = .init(collectionView: view) {
            $0.dequeueConfiguredReusableCell(using: cells, for: $1, item: $2)
        }
        var snapshot: NSDiffableDataSourceSnapshot<Int, Int> = .init()
        for section in 0..<2 {
            snapshot.appendSections([section])
            snapshot.appendItems(Array(30 * section..<30 * section + 30))
        }
        source.apply(snapshot)
        screen.window.addSubview(view)
        view.layoutIfNeeded()
        #expect(
            view.visibleCells.prefix(4).map(\.frame) == [
                rect(0, 0, 150, 80), rect(150, 0, 50, 40), rect(150, 40, 50, 40), rect(200, 0, 150, 80),
            ])
        let frames: [CGRect] = try (0..<3).map { try #require(view.cellForItem(at: [1, $0])).frame }
        #expect(frames[0] == rect(0, 110, 300, 44) && frames[1].height > 80 && frames[2].minY == frames[1].maxY)
        screen.play {
            $0.drag(from: point(200, 40), to: point(140, 40), duration: 0.1)
            $0.wait(2)
        }
        #expect(view.cellForItem(at: [0, 3])?.frame.minX == 0 && view.contentOffset == .zero)
        view.contentOffset.y = 500
        view.layoutIfNeeded()
        #expect(
            view.visibleSupplementaryViews(ofKind: UICollectionView.elementKindSectionHeader).first?.frame.minY
                == view.contentOffset.y)
    }

    @Test func aCustomLayoutHearsOfUpdatesInItsOwnContexts() {
        final class Context: UICollectionViewFlowLayoutInvalidationContext {}
        final class Layout: UICollectionViewFlowLayout {
            var log: [String] = []

            override class var invalidationContextClass: AnyClass { Context.self }
            override func prepare(forCollectionViewUpdates items: [UICollectionViewUpdateItem]) {
                log += items.map { "\($0.updateAction)" }
            }
            override func finalizeCollectionViewUpdates() { log.append("final") }

            override func invalidateLayout(with context: UICollectionViewLayoutInvalidationContext) {
                log.append(
                    "\(context is Context) \(context.invalidateEverything) \(context.invalidateDataSourceCounts)")
                super.invalidateLayout(with: context)
            }
        }
        let layout: Layout = Layout()
        let view: UICollectionView = UICollectionView(frame: screen.window.bounds, collectionViewLayout: layout)
        let source: UICollectionViewDiffableDataSource<Int, Int> = .init(collectionView: view) { _, _, _ in nil }
        view.layoutIfNeeded()
        var snapshot: NSDiffableDataSourceSnapshot<Int, Int> = .init()
        snapshot.appendSections([0])
        source.apply(snapshot)
        #expect(layout.log == ["true true true", "true false true", "insert", "final"])
    }
}
