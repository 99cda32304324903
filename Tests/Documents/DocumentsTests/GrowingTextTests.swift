import Acetate
import Testing

struct GrowingTextTests {
    private let caml: String = """
        <caml><CALayer bounds="0 0 40 40" position="20 20">
        <sublayers><CATextLayer id="text" bounds="0 0 10 10" string="H"/></sublayers>
        <states><LKState name="Large"><elements><LKStateSetValue targetId="text" keyPath="bounds">
        <value type="CGRect" value="0 0 2000 2000"/></LKStateSetValue></elements></LKState></states>
        </CALayer></caml>
        """

    @Test func aStateCannotTakeTextPastTheLimit() throws {
        var limits: DocumentLimits = DocumentLimits()
        limits.imagePixels = 1_000_000
        let document: Document = try Document(data: Data(caml.utf8), limits: limits)
        let stage: Stage = try document.makeStage()
        _ = try stage.image()
        try document.setState("Large")
        #expect(throws: DrawingLimitError.self) { try stage.image() }
        try document.setState(nil)
        _ = try stage.image()
    }

    @Test func aScheduledStateOutlastsAStage() throws {
        let document: Document = try Document(data: Data(caml.utf8))
        try document.setState("Large", at: 1)
        try document.makeStage().advance(to: 0.5)
        try document.makeStage().advance(to: 2)
        #expect(document.state == "Large")
    }
}
