import AcetateGraphics
import AcetateTestSupport
import Testing

@Suite struct StopConditionTests {
    @Test func itHoldsOnlyWhileApplied() {
        struct Failure: Error {}
        #expect(!StopCondition.isMet)
        #expect(StopCondition { true }.apply { StopCondition.isMet })
        #expect(throws: Failure.self) { try StopCondition { true }.apply { throw Failure() } }
        #expect(StopCondition.current == nil)
    }

    @Test func aDeadlineIsToldFromACancellation() {
        let late: StopCondition = StopCondition(deadline: .now - .seconds(1))
        #expect(late.isMet && late.hasPassedDeadline)
        #expect(!StopCondition(deadline: .now + .seconds(3600)).isMet)
        let cancelled: StopCondition = StopCondition(deadline: .now + .seconds(3600)) { true }
        #expect(cancelled.isMet && !cancelled.hasPassedDeadline)
    }

    @Test func anInnerConditionFollowsTheOuterButNotTheReverse() {
        let inner: StopCondition = StopCondition(deadline: .now - .seconds(1)).apply { StopCondition() }
        #expect(inner.isMet && inner.hasPassedDeadline)
        let outer: StopCondition = StopCondition()
        #expect(outer.apply { StopCondition { true }.isMet })
        #expect(!outer.isMet)
    }

    @Test func onceMetItAsksNoMore() {
        let questions: Int = StopCondition.met(atQuestion: 3) {
            #expect((0..<5).map { _ in StopCondition.isMet } == [false, false, true, true, true])
        }
        #expect(questions == 3)
    }

    @Test func aPollAsksOncePerIntervalAndStaysStopped() {
        StopCondition.met(atQuestion: 2) {
            var poll: StopPoll = StopPoll(every: 10)
            let answers: [Bool] = [4, 4, 4, 4, 4, 4, 0].map { poll.shouldStop(after: $0) }
            #expect(answers == [false, false, false, false, false, true, true])
        }
    }
}
