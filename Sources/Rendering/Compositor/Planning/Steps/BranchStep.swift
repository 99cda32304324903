/// Plans runs of siblings side by side, each into a branch of the plan, and merges those in order.
///
/// The result is the list that one thread would have made. A branch that could differ from that, because it made a
/// picture that an earlier one also made, or passed a limit, is thrown away and its run is planned again.
struct BranchStep: PlanningStep {
    let list: ListBuilder

    /// More runs than threads, so that threads whose runs are cheap take more.
    private static var runsPerThread: Int { 3 }

    /// A backdrop reads the list so far, and Core Graphics' filter is used until the whole plan has had its share.
    func mayShare(_ sublayers: Owned<Sublayers>) -> Bool {
        settings.threadCount > 1 && !builder.isBranch && !settings.followsCoreGraphics
            && sublayers.value.tally.backdropHolders == 0
    }

    func plan(_ visible: VisibleSublayers, _ places: Range<Int>, in space: SublayerSpace, _ state: PlanState) {
        guard builder.budget.failure == nil else { return }
        let threadCount: Int = min(settings.threadCount, WorkerPool.shared.width + 1)
        let count: Int = min(places.count, Self.runsPerThread * threadCount)
        func boundary(_ run: Int) -> Int { places.lowerBound + places.count * run / count }
        let branches: [Branch] = (0..<count).map { run in
            let own: ListBuilder = ListBuilder(
                in: PlanBuilder(branchOf: builder, among: count), followsDamage: list.followsDamage)
            return Branch(
                list: own, visible: visible, places: boundary(run)..<boundary(run + 1), space: space, state: state)
        }
        WorkerPool.shared.parallel(count: count, threads: threadCount) { branches[$0].plan() }
        for branch in branches where builder.budget.failure == nil {
            if builder.merge(branch.list.builder, into: &list.items) {
                builder.record.planningBranches += 1
            } else {
                SublayerStep(list: list).plan(visible, branch.places, in: space, state)
            }
            list.checkLimits()
        }
    }
}

/// One thread alone writes to its list. All else that it reaches stands still until every branch is done.
private struct Branch: @unchecked Sendable {
    let list: ListBuilder
    let visible: VisibleSublayers
    let places: Range<Int>
    let space: SublayerSpace
    let state: PlanState

    func plan() {
        var state: PlanState = state
        // A worker's stack is smaller than the one that a deep tree has moved to.
        state.nesting.depth = 0
        SublayerStep(list: list).plan(visible, places, in: space, state)
        list.builder.plan.items = exchange(&list.items, with: [])
    }
}
