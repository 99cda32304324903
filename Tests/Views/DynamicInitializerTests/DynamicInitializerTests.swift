import AcetateLists
import AcetateTestSupport
import Testing

// The subclasses are written as for Apple's systems. They are not private, so that the optimiser keeps them as it would
// a program's. A leak leaves a token alive, and a release too many frees an object that the test still holds.

private let census: Census = Census()

final class CountedLayer: CALayer {
    let token: Census.Token = census.makeToken()
    var isCopy: Bool = false

    override init() { super.init() }

    override init(layer: Any) {
        super.init(layer: layer)
        isCopy = layer is CountedLayer
    }

    required init?(coder: NSCoder) { nil }
}

final class CountedLayerView: UIView {
    override class var layerClass: AnyClass { CountedLayer.self }
}

final class CountedItemCell: UICollectionViewCell {
    let token: Census.Token = census.makeToken()
    var firstFrame: CGRect?

    override init(frame: CGRect) {
        super.init(frame: frame)
        firstFrame = frame
    }

    required init?(coder: NSCoder) { nil }
}

final class CountedRowCell: UITableViewCell {
    let token: Census.Token = census.makeToken()
    var firstIdentifier: String?

    override init(style: UITableViewCell.CellStyle, reuseIdentifier: String?) {
        super.init(style: style, reuseIdentifier: reuseIdentifier)
        firstIdentifier = reuseIdentifier
    }

    required init?(coder: NSCoder) { nil }
}

/// Puts every item in one place.
private final class FixedLayout: UICollectionViewLayout {
    let frame: CGRect = CGRect(x: 1, y: 2, width: 30, height: 40)

    override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        let attributes: UICollectionViewLayoutAttributes = UICollectionViewLayoutAttributes(forCellWith: indexPath)
        attributes.frame = frame
        return attributes
    }
}

private final class OneItem: UICollectionViewDataSource {
    func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int { 1 }

    func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath) -> UICollectionViewCell
    {
        UICollectionViewCell(frame: .zero)
    }
}

@Suite(.serialized) struct DynamicInitializerTests {
    private let rounds: Int = 20

    private func expectNothingSurvives(_ body: () throws -> Void) async throws {
        try body()
        CATransaction.flush()
        #expect(try await census.countSurvivors() == 0)
    }

    @Test func aViewMakesALayerOfItsLayerClass() async throws {
        try await expectNothingSurvives {
            let views: [UIView] = (0..<rounds).map { _ in CountedLayerView(frame: .zero) }
            #expect(census.liveCount == rounds)
            #expect(views.allSatisfy { ($0.layer as? CountedLayer)?.isCopy == false })
        }
    }

    @Test func aPresentationIsMadeByTheSubclassAndKeepsItsModel() async throws {
        try await expectNothingSurvives {
            let stage: Stage = try Stage(size: CGSize(width: 10, height: 10))
            let layer: CountedLayer = CountedLayer()
            stage.perform { stage.rootLayer.addSublayer(layer) }
            for _ in 0..<rounds {
                let copy: CountedLayer = try #require(layer.presentation())
                #expect(copy.isCopy && copy !== layer && copy.model() === layer)
            }
            #expect(stage.rootLayer.sublayers?.first === layer && !layer.isCopy)
        }
    }

    @Test func aCollectionMakesCellsOfTheRegisteredClassWithTheirFrames() async throws {
        try await expectNothingSurvives {
            let layout: FixedLayout = FixedLayout()
            let source: OneItem = OneItem()
            let view: UICollectionView = UICollectionView(frame: .zero, collectionViewLayout: layout)
            view.dataSource = source
            view.register(CountedItemCell.self, forCellWithReuseIdentifier: "item")
            let cells: [UICollectionViewCell] = (0..<rounds).map { _ in
                view.dequeueReusableCell(withReuseIdentifier: "item", for: IndexPath(item: 0, section: 0))
            }
            #expect(census.liveCount == rounds)
            #expect(cells.allSatisfy { ($0 as? CountedItemCell)?.firstFrame == layout.frame })
            withExtendedLifetime(source) {}
        }
    }

    @Test func aTableMakesCellsOfTheRegisteredClassWithTheirIdentifier() async throws {
        try await expectNothingSurvives {
            // Too long to be stored in place, so that it is counted as an object is.
            let identifier: String = String(repeating: "row", count: rounds)
            let view: UITableView = UITableView(frame: .zero, style: .plain)
            view.register(CountedRowCell.self, forCellReuseIdentifier: identifier)
            let cells: [UITableViewCell] = (0..<rounds).compactMap { _ in
                view.dequeueReusableCell(withIdentifier: identifier)
            }
            #expect(census.liveCount == rounds)
            #expect(cells.allSatisfy { ($0 as? CountedRowCell)?.firstIdentifier == identifier })
        }
    }
}
