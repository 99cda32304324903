import AcetateLayers
import AcetateTestSupport
import Testing

struct CarelessProgramTests {
    /// `ACETATE_TEST_SEEDS` can ask for more.
    private static let seedCount: Int = max(
        ProcessInfo.processInfo.environment["ACETATE_TEST_SEEDS"].flatMap(Int.init) ?? 0, 12)

    @Test(arguments: [1, 3]) func endsWithNoCrashAndNoLiveObject(threadCount: Int) async throws {
        let census: Census = Census()
        for seed in 0..<Self.seedCount {
            let program: CarelessProgram = CarelessProgram(seed: seed, census: census, usesRealClocks: threadCount > 1)
            await onThreads(threadCount) { _ in for _ in 0..<600 / threadCount { program.step() } }
            #expect(program.finish(), "seed \(seed)")
            #expect(census.liveCount > 0)
        }
        #expect(try await census.countSurvivors() == 0)
    }
}
