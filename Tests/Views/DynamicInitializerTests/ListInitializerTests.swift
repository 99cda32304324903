import AcetateLists
import AcetateTestSupport
import Testing

private let census: Census = Census()

final class CountedHeader: UITableViewHeaderFooterView {
    let token: Census.Token = census.makeToken()
}

final class CountedAttributes: UICollectionViewLayoutAttributes {
    let token: Census.Token = census.makeToken()
}

final class CountedContext: UICollectionViewLayoutInvalidationContext {
    let token: Census.Token = census.makeToken()
}

final class CountedLayout: UICollectionViewLayout {
    var last: UICollectionViewLayoutInvalidationContext?

    override class var invalidationContextClass: AnyClass { CountedContext.self }
    override func invalidateLayout(with context: UICollectionViewLayoutInvalidationContext) { last = context }
}

final class CountedGrid: UICollectionView {
    let token: Census.Token = census.makeToken()
}

final class CountedPlainView: UIView {
    let token: Census.Token = census.makeToken()
}

final class CountedTap: UITapGestureRecognizer {
    let token: Census.Token = census.makeToken()

    override init() { super.init() }
}

@Suite(.serialized) struct ListInitializerTests {
    @Test func aClassInAVariableMakesItsOwnInstancesWhichAreFreed() async throws {
        do {
            let frame: CGRect = CGRect(x: 1, y: 2, width: 3, height: 4)
            let gridClass: UICollectionView.Type = CountedGrid.self
            let viewClass: UIView.Type = CountedPlainView.self
            let grid: UICollectionView = gridClass.init(frame: frame, collectionViewLayout: CountedLayout())
            #expect(grid is CountedGrid && grid.frame == frame && grid.collectionViewLayout is CountedLayout)
            let views: [UIView] = [viewClass.init(frame: frame), viewClass.init()]
            #expect(views.allSatisfy { $0 is CountedPlainView } && views.map(\.frame) == [frame, .zero])
            #expect(type(of: CountedTap { _ in }) == CountedTap.self)
        }
        #expect(try await census.countSurvivors() == 0)
    }

    @Test func headersAttributesAndContextsAreOfTheirOwnClassesAndAreFreed() async throws {
        do {
            let identifier: String = String(repeating: "too long to be stored inline ", count: 2)
            let table: UITableView = UITableView(frame: .zero)
            table.register(CountedHeader.self, forHeaderFooterViewReuseIdentifier: identifier)
            let header: UITableViewHeaderFooterView? = table.dequeueReusableHeaderFooterView(withIdentifier: identifier)
            let copy: Any = CountedAttributes(forCellWith: [1, 2]).copy()
            let layout: CountedLayout = CountedLayout()
            layout.invalidateLayout()
            #expect(header is CountedHeader && header?.reuseIdentifier == identifier && layout.last is CountedContext)
            #expect((copy as? CountedAttributes)?.indexPath == [1, 2])
        }
        #expect(try await census.countSurvivors() == 0)
    }
}
