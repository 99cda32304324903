import AcetateScene
import AcetateTestSupport
import Testing

struct EditableListTests {
    private final class Item: ListElement {}

    @Test(arguments: 0..<4) func agreesWithAnArray(seed: Int) {
        var random: SeededGenerator = SeededGenerator(seed: seed)
        var plain: [Item] = (0..<1500).map { _ in Item() }
        let list: EditableList<Item> = EditableList(plain)
        var disagreements: Int = 0
        for step in 0..<6000 {
            // Long runs of one kind of edit split some blocks and empty others.
            let grows: Bool = plain.isEmpty || Int.random(in: 0..<10, using: &random) < (step / 1500 % 2 == 0 ? 9 : 1)
            let index: Int = Int.random(in: 0..<max(plain.count / (1 + seed), 1), using: &random)
            if grows {
                plain.insert(Item(), at: index)
                list.insert(plain[index], at: index)
            } else {
                if list.index(of: plain[index]) != index || list[index] !== plain[index] { disagreements += 1 }
                list.remove(plain.remove(at: index))
            }
            if step % 2000 == 1999, list.elements.map(\.listKey) != plain.map(\.listKey) { disagreements += 1 }
        }
        #expect(disagreements == 0 && list.count == plain.count)
    }
}
