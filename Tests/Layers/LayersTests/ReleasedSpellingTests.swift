import AcetateLayers
import Testing

/// Uses the members that have moved to a superclass as a program written for version 0.1 would.
struct ReleasedSpellingTests {
    private final class Doubling: CALayer {
        override func value(forKey key: String) -> Any? { key == "twice" ? 2 * zPosition : super.value(forKey: key) }
    }

    @Test func keyValueCodingIsOnKeyValueObject() {
        let object: KeyValueObject = Doubling()
        object.setValue(3, forKey: "zPosition")
        object.setValue(5, forKeyPath: "position.x")
        #expect(object.value(forKey: "twice") as? CGFloat == 6)
        #expect(object.value(forKeyPath: "position.x") as? Double == 5)
    }
}
