/// Gathers a plan, and what the making of it has shown. One thread uses it; other threads build branches of it.
final class PlanBuilder {
    /// What the plan lacked. Unless both are empty it must be made again, once they have been seen to.
    struct Needs {
        /// Pixels that a backdrop reads but that are not being drawn.
        var sources: [IntRect] = []
        /// In the order in which they were met. Some may be there more than once.
        var images: [(image: CGImage, mayStandIn: Bool)] = []
    }

    let context: FrameContext
    let cache: CacheJournal
    let isBranch: Bool
    var plan: Plan
    var record: FrameRecord = FrameRecord()
    var needs: Needs = Needs()
    var budget: PlanBudget

    /// - Parameter lists: An empty plan, whose memory is used again.
    init(_ context: FrameContext, lists: consuming Plan) {
        self.context = context
        cache = CacheJournal(over: context.cache)
        isBranch = false
        plan = lists
        budget = PlanBudget(context.settings.drawing)
    }

    /// One of `count` that share what is left of the working memory.
    init(branchOf trunk: PlanBuilder, among count: Int) {
        context = trunk.context
        cache = CacheJournal(branchingFrom: trunk.cache)
        isBranch = true
        plan = Plan()
        budget = trunk.budget.share(among: count, afterUsing: trunk.byteCount)
    }

    /// What its tables and new outlines take.
    var byteCount: Int { plan.byteCount + cache.freshBytes }

    /// Grows about as the time spent does, in units of one ordinary layer.
    var effort: Int { budget.stepCount + cache.freshBytes / 64 }

    /// Nil if the image has no pixels, or none yet.
    ///
    /// - Parameter mayStandIn: Whether the plan needs no more than to sample the image once.
    func pixels(of image: CGImage, mayStandIn: Bool = true) -> ReadyImages.Pixels? {
        switch context.images.state(of: image, mayStandIn: mayStandIn) {
        case .ready(let pixels): return pixels
        case .undecodable: return nil
        case .unprepared:
            if needs.images.last?.image !== image || !mayStandIn { needs.images.append((image, mayStandIn)) }
            return nil
        }
    }

    /// Takes in a branch, and adds its items to `list`. False, and nothing is taken, unless planning the same layers
    /// here would have given the same.
    func merge(_ branch: PlanBuilder, into list: inout [DrawItem]) -> Bool {
        guard branch.budget.failure == nil, cache.upholds(branch.cache),
            record.offscreenBytes + branch.record.offscreenBytes <= context.settings.offscreenByteLimit
        else { return false }
        plan.merge(branch.plan, into: &list)
        cache.merge(branch.cache)
        budget.merge(branch.budget)
        record.addPlanning(of: branch.record)
        needs.sources += branch.needs.sources
        needs.images += branch.needs.images
        return true
    }
}
