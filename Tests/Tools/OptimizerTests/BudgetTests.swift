import AcetateOptimizer
import AcetateTestSupport
import Testing

struct BudgetTests {
    private static let wholeBytes: Int = 24 * 4 * 100 * 100

    /// A flip-book of 24 different frames in a second.
    private func film() throws -> Workshop {
        let names: [String] = (0..<24).map { "\($0).png" }
        let frames: [Data] = try names.indices.map { try smooth(100, blue: UInt8(4 * $0)) }
        return try Workshop(
            layer("0.png", side: 100, body: flipBook(of: names, seconds: 1)),
            assets: Dictionary(uniqueKeysWithValues: zip(names, frames)))
    }

    @Test(arguments: [2, 30]) func aFlipBookIsBroughtWithinItsBudget(share: Int) throws {
        let shop: Workshop = try film()
        let budget: Int = Self.wholeBytes / share
        let result: Optimization = try shop.optimize(memory: budget)
        let bytes: Int = try shop.imageSizes().reduce(0) { $0 + 4 * $1[0] * $1[1] }
        #expect(bytes <= budget && bytes > budget * 9 / 10 && bytes == result.after.memoryBytes)
        #expect(result.changes.contains { $0.cost != nil && $0.savedBytes == Self.wholeBytes - bytes })
        // A quarter of each side is not enough for the smaller budget.
        #expect(result.kinds.contains(.fewerFrames) == (share == 30))
        #expect(
            try shop.document().loopDuration == 1
                && shop.optimize("Out.ca", to: "Again.ca", memory: budget).changes.isEmpty)
    }

    @Test func withoutNeedNothingIsTraded() throws {
        #expect(try film().optimize(memory: Self.wholeBytes).changes.allSatisfy { $0.cost == nil })
    }

    @Test func theLeastHarmfulTradeComesFirst() throws {
        let checks: Data = try png(100) { x, y in (x / 2 + y / 2) % 2 == 0 ? 0xFFFF_FFFF : 0xFF00_0000 }
        let shop: Workshop = try Workshop(
            layer("sharp.png", side: 100, at: "50 50") + layer("soft.png", side: 100, at: "50 150"),
            assets: ["sharp.png": checks, "soft.png": smooth(100)])
        #expect(try shop.optimize(memory: 60_000).changes.filter { $0.cost != nil }.map(\.subject) == ["soft.png"])
    }

    @Test func aBudgetThatCannotBeMetSaysWhatWouldDo() throws {
        let shop: Workshop = try film()
        let error: DocumentError? = #expect(throws: DocumentError.self) { try shop.optimize(memory: 1_024) }
        #expect(error?.reason.contains(/1 KB cannot be met.*still needs \d+ KB/) == true)
        #expect(!FileManager.default.fileExists(atPath: shop.scratch["Out.ca"].path))
    }
}
