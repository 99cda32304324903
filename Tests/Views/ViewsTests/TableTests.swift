import AcetateLists
import Testing

private final class Row: UITableViewCell {
    override init(style: CellStyle, reuseIdentifier: String?) {
        super.init(style: .subtitle, reuseIdentifier: reuseIdentifier)
    }

    required init?(coder: NSCoder) { nil }
}

private final class Source: UITableViewDataSource {
    static let identifier: String = "an identifier too long to be stored inline"

    var rowCount: Int = 500_000
    var cells: Set<UITableViewCell> = []

    func numberOfSections(in tableView: UITableView) -> Int { 2 }
    func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int { rowCount }
    func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? { "Part \(section)" }
    func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let cell: UITableViewCell = tableView.dequeueReusableCell(withIdentifier: Self.identifier, for: indexPath)
        cell.detailTextLabel?.text = "\(indexPath.row)"
        return cells.insert(cell).memberAfterInsert
    }
}

private final class Heights: UITableViewDelegate {
    var selected: [IndexPath] = []

    func tableView(_ tableView: UITableView, heightForRowAt indexPath: IndexPath) -> CGFloat {
        CGFloat(10 * (indexPath.row + 1))
    }
    func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) { selected.append(indexPath) }
}

struct TableTests {
    private let source: Source = Source()
    private let table: UITableView = UITableView(frame: rect(0, 0, 200, 160))
    private let screen: Screen

    init() throws {
        table.register(Row.self, forCellReuseIdentifier: Source.identifier)
        table.dataSource = source
        screen = try Screen(width: 200, height: 160, showing: table)
    }

    @Test func aMillionRowsShareAFewCellsUnderAPinnedHeader() throws {
        table.scrollToRow(at: IndexPath(row: 250_000, section: 1), at: .top, animated: false)
        #expect(table.contentOffset.y == CGFloat(28 + 750_000 * 44))
        screen.play {
            $0.drag(from: point(50, 150), to: point(50, 50), duration: 0.1)
            $0.wait(1)
        }
        #expect(source.cells.count == 5 && table.contentSize.height == 2 * 28 + 44_000_000)
        #expect(table.visibleCells.map(\.detailTextLabel?.text) == table.indexPathsForVisibleRows?.map { "\($0.row)" })
        #expect(try screen.pixel(150, 26) == 0xFFF2_F2F7 && screen.pixel(5, 30) == 0xFFFF_FFFF)
    }

    @Test func rowsTakeTheDelegatesHeightsAndCanBeTapped() throws {
        let heights: Heights = Heights()
        source.rowCount = 3
        table.delegate = heights
        table.reloadData()
        #expect(table.rectForRow(at: IndexPath(row: 1, section: 1)) == rect(0, 126, 200, 20))
        #expect(table.indexPathForRow(at: point(5, 58)) == [0, 2] && table.indexPathForRow(at: point(5, 5)) == nil)
        screen.play { for y in [5, 130] { $0.tap(at: point(100, CGFloat(y))) } }
        #expect(heights.selected == [[1, 1]] && table.indexPathForSelectedRow == [1, 1])
        #expect(try screen.pixel(5, 130) == 0xFFD1_D1D6)
    }
}
