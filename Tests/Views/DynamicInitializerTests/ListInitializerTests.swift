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

struct ListInitializerTests {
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
