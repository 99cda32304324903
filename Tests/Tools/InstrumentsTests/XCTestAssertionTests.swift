import AcetateTesting
import XCTest

final class XCTestAssertionTests: XCTestCase {
    func testAssertionsWorkUnderXCTest() throws {
        let stage: Stage = try Stage.building { $0.addBox() }.stage
        try assertBudget([.layers: 2], of: stage)
        XCTAssertThrowsError(try assertBudget([.layers: 1], of: stage)) {
            XCTAssertTrue($0.localizedDescription.contains("layers is 2, over the budget of 1"))
        }
    }
}
