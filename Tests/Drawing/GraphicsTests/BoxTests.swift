import AcetateGraphics
import Testing

@Suite struct BoxTests {
    @Test func roundsToPixelsThreeWays() {
        let box: Box = Box(minX: -1.25, minY: 0.75, maxX: 3.25, maxY: 4.75)
        #expect(box.touchedPixels == IntRect(minX: -2, minY: 0, maxX: 4, maxY: 5))
        #expect(box.coveredPixels == IntRect(minX: -1, minY: 1, maxX: 3, maxY: 4))
        #expect(box.nearestPixels == IntRect(minX: -1, minY: 1, maxX: 3, maxY: 5))
    }

    @Test func treatsNearlyWholeEdgesAsWhole() {
        let box: Box = Box(minX: 0.999, minY: 2.001, maxX: 5.001, maxY: 6.999)
        #expect(box.touchedPixels == IntRect(minX: 1, minY: 2, maxX: 5, maxY: 7))
        #expect(box.coveredPixels == box.touchedPixels)
    }

    @Test func survivesEdgesThatAreNotFinite() {
        #expect(Box(minX: .nan, minY: 0, maxX: 1, maxY: 1).touchedPixels.isEmpty)
        #expect(Box(minX: -.infinity, minY: 0, maxX: .infinity, maxY: 1).touchedPixels.width == 1 << 30)
    }
}
