import AcetateGraphics
import Testing

struct PercentileTests {
    @Test func aPercentileIsTheValueOfTheNearestRank() {
        let percentiles: Percentiles = Percentiles([40, 15, 50, 20, 35])
        let values: [Double] = [0, 0.05, 0.3, 0.4, 0.5, 1].map { percentiles[$0] }
        #expect(values == [15, 15, 20, 20, 35, 50])
        #expect(Percentiles([4, 1, 3, 2]).median == 2)
        #expect(Percentiles([Double]()).largest == 0)
    }
}
