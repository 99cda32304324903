import Acetate
import Testing

struct FlipBookTests {
    private static let frameCount: Int = 60

    private func film(budgetInFrames: Int) throws -> Document {
        var files: [String: Data] = [:]
        for index in 0..<Self.frameCount { files["\(index).png"] = try png(0xFF00_0000 | Pixel(index), side: 8) }
        let values: String = (0..<Self.frameCount).map { #"<CGImage src="\#($0).png"/>"# }.joined()
        files["main.caml"] =
            caml(
                """
                <animations><animation type="CAKeyframeAnimation" keyPath="contents" calculationMode="discrete"
                  duration="\(Self.frameCount)" repeatCount="inf"><values>\(values)</values></animation></animations>
                """
            ).data
        var limits: DocumentLimits = DocumentLimits()
        limits.flipBookBytes = budgetInFrames * 8 * 8 * 4
        return try Document(data: try zipped(files), limits: limits)
    }

    @Test func aLongFlipBookDecodesAheadWithinItsBudget() throws {
        let document: Document = try film(budgetInFrames: 6)
        let stage: Stage = try document.makeStage()
        let book: FlipBook = try #require(document.flipBooks.first)
        for step in Array(0..<70) + [33, 5] {
            let index: Int = step % Self.frameCount
            #expect(try Int(stage.pixel(5, 5, at: Double(step) + 0.5).blue) == index)
            book.waitUntilIdle()
            #expect(
                book.frames.count(where: \.isDecoded) <= 6 && book.frames[(index + 3) % Self.frameCount].isDecoded,
                "\(step)")
        }
    }

    /// Twenty images of 64 pixels, each way of showing all at once.
    @Test(arguments: ["a book each", "stills as well", "one book on every layer"])
    func flipBooksDoNotGetRoundTheLimitOnPixels(way: String) throws {
        func book(_ frames: Range<Int>) -> String {
            let values: String = frames.map { #"<CGImage src="\#($0).png"/>"# }.joined()
            return
                #"<animations><a type="CAKeyframeAnimation" keyPath="contents"><values>\#(values)</values></a></animations>"#
        }
        var files: [String: Data] = [:]
        var layers: String = ""
        for index in 0..<20 {
            files["\(index).png"] = try png(Color.red, side: 8)
            let still: String = #"<contents src="\#(index).png"/>"#
            let body: String =
                way == "a book each" ? book(index..<index + 1) : way == "stills as well" ? still : book(0..<20)
            layers += "<CALayer>\(body)</CALayer>"
        }
        var limits: DocumentLimits = DocumentLimits()
        limits.flipBookBytes = 0
        limits.imagePixels = 10 * 64
        files["main.caml"] = caml(book(0..<20)).data
        _ = try Document(data: try zipped(files), limits: limits)
        files["main.caml"] = caml(book(0..<20) + "<sublayers>\(layers)</sublayers>").data
        #expect(failure { try Document(data: try zipped(files), limits: limits) }.contains("'imagePixels'"))
    }

    @Test func aShortFlipBookIsDecodedBeforeItPlays() throws {
        #expect(
            try film(budgetInFrames: Self.frameCount).assets.count { $0.image?.isDecoded == true } == Self.frameCount)
    }
}
