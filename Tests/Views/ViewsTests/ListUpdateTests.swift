import AcetateLists
import AcetateTestSupport
import Testing

/// Sections of numbered items, shown by a table or by a collection in one of its layouts.
private final class Model: UITableViewDataSource, UITableViewDelegate, UICollectionViewDataSource {
    var sections: [[Int]] = []
    var madeCount: Int = 0
    var onDisplay: (IndexPath) -> Void = { _ in }

    func tableView(_ tableView: UITableView, willDisplay cell: UITableViewCell, forRowAt path: IndexPath) {
        onDisplay(path)
    }
    func numberOfSections(in tableView: UITableView) -> Int { sections.count }
    func numberOfSections(in collectionView: UICollectionView) -> Int { sections.count }
    func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { sections[section].count }
    func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int {
        sections[section].count
    }
    func tableView(_ tableView: UITableView, heightForRowAt path: IndexPath) -> CGFloat {
        CGFloat(20 + self[path] % 4 * 9)
    }
    func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? { "Part" }
    func tableView(_ tableView: UITableView, heightForHeaderInSection section: Int) -> CGFloat { 15 }

    func tableView(_ tableView: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
        fill(tableView.dequeueReusableCell(withIdentifier: "cell", for: path), at: path)
    }

    func collectionView(_ view: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
        fill(view.dequeueReusableCell(withReuseIdentifier: "cell", for: path), at: path)
    }

    subscript(path: IndexPath) -> Int { sections[path.section][path.item] }

    private func fill<Cell: UIView>(_ cell: Cell, at path: IndexPath) -> Cell {
        cell.tag = self[path]
        madeCount += 1
        return cell
    }

    func makeList(_ kind: Int) -> UIScrollView {
        let frame: CGRect = rect(0, 0, 120, 200)
        guard kind > 0 else {
            let table: UITableView = UITableView(frame: frame)
            table.register(UITableViewCell.self, forCellReuseIdentifier: "cell")
            table.dataSource = self
            table.delegate = self
            return table
        }
        let item: NSCollectionLayoutItem = NSCollectionLayoutItem(
            layoutSize: size(.fractionalWidth(0.5), .fractionalHeight(1)))
        let group: NSCollectionLayoutGroup = .horizontal(
            layoutSize: size(.fractionalWidth(1), .absolute(30)), subitems: [item])
        let layout: UICollectionViewLayout =
            kind == 1
            ? UICollectionViewFlowLayout()
            : UICollectionViewCompositionalLayout(section: NSCollectionLayoutSection(group: group))
        let view: UICollectionView = UICollectionView(frame: frame, collectionViewLayout: layout)
        view.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "cell")
        view.dataSource = self
        return view
    }
}

func size(_ width: NSCollectionLayoutDimension, _ height: NSCollectionLayoutDimension) -> NSCollectionLayoutSize {
    NSCollectionLayoutSize(widthDimension: width, heightDimension: height)
}

private func look(of list: UIScrollView) -> [String] {
    list.subviews.filter { !$0.isHidden }.map { "\($0.tag) \($0.frame) \($0.alpha)" }.sorted() + ["\(list.contentSize)"]
}

struct ListUpdateTests {
    private let model: Model = Model()

    /// The batch is worked out here, by marking the model, and not by the code that checks it.
    @Test(arguments: 0..<3, 0..<5) func randomBatchesEqualAFreshReload(kind: Int, seed: Int) throws {
        var random: SeededGenerator = SeededGenerator(seed: seed)
        var next: Int = 0
        func fresh(_ count: Int) -> [Int] { Array(exchange(&next, with: next + count)..<next) }
        model.sections = [fresh(9), fresh(0), fresh(14)]
        let list: UIScrollView = model.makeList(kind)
        let table: UITableView? = list as? UITableView
        let collection: UICollectionView? = list as? UICollectionView
        let screen: Screen = try Screen(width: 120, height: 200, showing: list)
        for _ in 0..<8 {
            list.contentOffset = list.clamped(Point(0, Double(random.int(0...400)))).cgPoint
            screen.stage.advance(by: 0.02)
            let old: [[Int]] = model.sections
            let deletedSections: [Int] = old.indices.filter { _ in random.chance(0.1) }
            var new: [(source: Int?, items: [Int])] = old.indices.filter { !deletedSections.contains($0) }.map {
                ($0, old[$0])
            }
            var paths: [Int: IndexPath] = [:]
            for (source, items) in new {
                for (index, item) in items.enumerated() { paths[item] = [source ?? 0, index] }
            }
            let fates: [Int: Int] = Dictionary(
                uniqueKeysWithValues: paths.keys.sorted().map { ($0, random.int(0...11)) })
            let deleted: [Int] = keys(fates, 0)
            let moved: [Int] = keys(fates, 1)
            let reloaded: [Int] = keys(fates, 2)
            let inserted: [Int] = new.isEmpty ? [] : fresh(random.int(0...4))
            for index in new.indices { new[index].items.removeAll { deleted.contains($0) || moved.contains($0) } }
            for item in inserted + moved {
                let section: Int = random.int(0...new.count - 1)
                new[section].items.insert(item, at: random.int(0...new[section].items.count))
            }
            var movedSection: Int?
            if new.count > 1, random.chance(0.3), case let section = new.removeLast() {
                new.insert(section, at: 0)
                movedSection = section.source
            }
            if random.chance(0.3) { new.insert((nil, fresh(5)), at: random.int(0...new.count)) }
            func place(_ item: Int) -> IndexPath {
                new.enumerated().compactMap { section, content in
                    content.items.firstIndex(of: item).map { [section, $0] }
                }[0]
            }
            let insertedSections: IndexSet = IndexSet(new.indices.filter { new[$0].source == nil })
            let update: () -> Void = {
                model.sections = new.map(\.items)
                table?.deleteSections(IndexSet(deletedSections), with: .left)
                table?.insertSections(insertedSections, with: .fade)
                table?.deleteRows(at: deleted.compactMap { paths[$0] }, with: .top)
                table?.reloadRows(at: reloaded.compactMap { paths[$0] }, with: .fade)
                table?.insertRows(at: inserted.map(place), with: .right)
                collection?.deleteSections(IndexSet(deletedSections))
                collection?.insertSections(insertedSections)
                collection?.deleteItems(at: deleted.compactMap { paths[$0] })
                collection?.reloadItems(at: reloaded.compactMap { paths[$0] })
                collection?.insertItems(at: inserted.map(place))
                for case (let from?, let to) in moved.map({ (paths[$0], place($0)) }) {
                    table?.moveRow(at: from, to: to)
                    collection?.moveItem(at: from, to: to)
                }
                guard let movedSection, let to = new.firstIndex(where: { $0.source == movedSection }) else { return }
                table?.moveSection(movedSection, toSection: to)
                collection?.moveSection(movedSection, toSection: to)
            }
            let warnings: [String] = Warnings.collect {
                screen.stage.perform {
                    table?.performBatchUpdates(update) ?? collection?.performBatchUpdates(update) ?? ()
                }
            }
            #expect(warnings.isEmpty)
            guard random.chance(0.7) else { continue }
            screen.stage.advance(by: 0.5)
            let twin: UIScrollView = model.makeList(kind)
            twin.layoutIfNeeded()
            twin.contentOffset = list.contentOffset
            twin.layoutIfNeeded()
            #expect(look(of: list) == look(of: twin))
        }
    }

    private func keys(_ fates: [Int: Int], _ fate: Int) -> [Int] { fates.filter { $0.value == fate }.keys.sorted() }

    @Test func anInsertionSlidesTheRestAndKeepsTheirCellsAndSelection() throws {
        model.sections = [[0, 4, 8]]
        let table: UITableView = try #require(model.makeList(0) as? UITableView)
        let screen: Screen = try Screen(width: 120, height: 200, showing: table)
        screen.stage.advance(to: 1)
        table.selectRow(at: [0, 1], animated: false, scrollPosition: .none)
        let cell: UITableViewCell? = table.cellForRow(at: [0, 1])
        model.sections = [[12, 0, 4, 8]]
        screen.stage.perform { table.insertRows(at: [[0, 0]], with: .fade) }
        screen.stage.advance(to: 1.15)
        #expect(
            table.cellForRow(at: [0, 2]) === cell && table.indexPathForSelectedRow == [0, 2] && model.madeCount == 4)
        #expect(cell?.layer.presentation()?.frame.minY.rounded() == 45)
        #expect(abs((table.cellForRow(at: [0, 0])?.layer.presentation()?.opacity ?? 0) - 0.5) < 0.01)
    }

    @Test func aListMayBeUpdatedWhileItShowsACell() throws {
        model.sections = [[0, 4, 8]]
        let table: UITableView = try #require(model.makeList(0) as? UITableView)
        model.onDisplay = { [unowned model, unowned table] in
            table.performBatchUpdates(nil)
            guard $0.row == model.sections[0].count - 1, $0.row < 4 else { return }
            model.sections[0].append(12)
            table.insertRows(at: [[0, $0.row + 1]], with: .fade)
        }
        let screen: Screen = try Screen(width: 120, height: 200, showing: table)
        screen.stage.advance(by: 1)
        #expect(table.visibleCells.map(\.tag) == [0, 4, 8, 12, 12] && model.madeCount < 20)
    }

    @Test func anInconsistentUpdateIsExplainedAndReloaded() throws {
        model.sections = [[0, 1]]
        let view: UICollectionView = try #require(model.makeList(1) as? UICollectionView)
        view.layoutIfNeeded()
        model.sections = [[0, 1, 2, 3]]
        let warnings: [String] = Warnings.collect {
            view.insertItems(at: [[0, 2]])
            view.layoutIfNeeded()
            view.deleteItems(at: [[0, 9]])
        }
        view.layoutIfNeeded()
        #expect(warnings.count == 2 && view.visibleCells.count == 4)
        #expect(
            warnings.first?.hasSuffix(
                "section 0 had 2 items, with 1 inserted or moved in and 0 deleted or moved out, but the data source now has 4"
            ) == true)
        #expect(warnings.last?.hasSuffix("it names the item [0, 9], but that section has 4 items before it") == true)
    }

    @Test(arguments: 0..<6) func randomSnapshotsKeepTheCellsOfItemsThatStay(seed: Int) throws {
        var random: SeededGenerator = SeededGenerator(seed: seed)
        let view: UICollectionView = UICollectionView(
            frame: rect(0, 0, 900, 900), collectionViewLayout: UICollectionViewFlowLayout())
        let registration: UICollectionView.CellRegistration<UICollectionViewCell, Int> = .init { cell, _, item in
            cell.tag = item
        }
        let source: UICollectionViewDiffableDataSource<Int, Int> = .init(collectionView: view) {
            $0.dequeueConfiguredReusableCell(using: registration, for: $1, item: $2)
        }
        for _ in 0..<12 {
            var snapshot: NSDiffableDataSourceSnapshot<Int, Int> = .init()
            snapshot.appendSections([0, 1, 2].shuffled(using: &random))
            for item in (0..<20).shuffled(using: &random) where random.chance(0.7) {
                snapshot.appendItems([item], toSection: random.int(0...2))
            }
            snapshot.reconfigureItems(Array(snapshot.itemIdentifiers.prefix(2)))
            let before: [Int: UICollectionViewCell] = Dictionary(
                uniqueKeysWithValues: view.visibleCells.map { ($0.tag, $0) })
            #expect(Warnings.collect { source.apply(snapshot) }.isEmpty)
            view.layoutIfNeeded()
            #expect(view.visibleCells.map(\.tag) == snapshot.itemIdentifiers)
            #expect(view.visibleCells.allSatisfy { before[$0.tag] ?? $0 === $0 })
        }
    }
}
