import Acetate
import AcetateTestSupport
import Testing

struct StateChainTests {
    private func state(_ number: Int, basedOn base: Int?, changes: Int) -> String {
        let change: String = #"<LKStateSetValue targetId="root" keyPath="zPosition" value="\#(number)"/>"#
        let link: String = base.map { #"basedOn="s\#($0)""# } ?? ""
        return #"<LKState name="s\#(number)" \#(link)><elements>"# + String(repeating: change, count: changes)
            + "</elements></LKState>"
    }

    /// Chains, forks, rings and bases that do not exist, against following each chain by itself.
    @Test(arguments: 0..<20) func changesAreCountedAlongAnyLinks(seed: Int) throws {
        var random: SeededGenerator = SeededGenerator(seed: seed)
        let bases: [Int] = (0..<12).map { _ in Int.random(in: 0..<14, using: &random) }
        let own: [Int] = bases.map { _ in Int.random(in: 0..<4, using: &random) }
        let states: String = bases.indices.map { state($0, basedOn: bases[$0], changes: own[$0]) }.joined()
        let expected: [Int] = bases.indices.map { start in
            let reached: Set<Int> = Set(sequence(first: start) { bases[$0] < 12 ? bases[$0] : nil }.prefix(12))
            return reached.reduce(0) { $0 + own[$1] }
        }
        let document: Document = try Document(caml("<states>\(states)</states>", root: #"id="root""#))
        #expect(document.stateSummaries.map(\.changes) == expected)
    }

    /// At a cost of n² a state, this would take hours.
    @Test func aLongChainIsFollowed() throws {
        let states: String = (0..<5_000).map { state($0, basedOn: $0 - 1, changes: 1) }.joined()
        let document: Document = try Document(caml("<states>\(states)</states>", root: #"id="root""#))
        try document.setState("s4999", animated: false)
        #expect(document.rootLayers[0].zPosition == 4_999 && document.stateSummaries.last?.changes == 5_000)
    }

    @Test func aRunOfListEditsEndsAsIfEachWereMadeInTurn() throws {
        let edits: String = [("Remove", "a"), ("Add", "b"), ("Add", "a"), ("Add", "c"), ("Remove", "c")].map {
            #"<LKState\#($0)Element targetId="root" keyPath="sublayers" objectId="\#($1)"/>"#
        }.joined()
        let layers: String = ["a", "b", "c", "d"].map { #"<CALayer id="\#($0)" name="\#($0)"/>"# }.joined()
        let states: String = #"<states><LKState name="s"><elements>\#(edits)</elements></LKState></states>"#
        let document: Document = try Document(caml("<sublayers>\(layers)</sublayers>" + states, root: #"id="root""#))
        try document.setState("s", animated: false)
        #expect(document.rootLayers[0].sublayers?.map(\.name) == ["d", "b", "a"])
        try document.setState(nil, animated: false)
        #expect(document.rootLayers[0].sublayers?.map(\.name) == ["a", "b", "c", "d"])
    }
}
