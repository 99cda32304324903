/// Makes one list of items: the frame's, a pass's, or a branch of either.
final class ListBuilder {
    let builder: PlanBuilder
    /// False for an offscreen pass, all of which is drawn.
    let followsDamage: Bool
    var items: [DrawItem]
    /// Where each open group's contents begin.
    var groupStarts: [Int] = []

    init(in builder: PlanBuilder, followsDamage: Bool, items: consuming [DrawItem] = []) {
        self.builder = builder
        self.followsDamage = followsDamage
        self.items = items
    }

    @inline(__always) func append(_ item: DrawItem) { items.append(item) }

    /// Whether anything inside `area` will be drawn.
    @inline(__always) func isWanted(_ area: IntRect) -> Bool {
        followsDamage ? builder.context.damage.intersects(area) : !area.isEmpty
    }

    /// The part of the scissor that will be drawn.
    func wantedArea(_ state: PlanState) -> IntRect {
        followsDamage ? state.scissor.intersection(builder.context.damage.bounds) : state.scissor
    }

    /// Counts a step, such as a layer or a triangle. False once the plan has failed.
    @inline(__always) func mayGoOn() -> Bool {
        if builder.budget.takeStep() { checkLimits() }
        return builder.budget.failure == nil
    }

    func checkLimits() {
        let usedBytes: Int = builder.byteCount + items.byteCount
        builder.budget.check(usedBytes: usedBytes)
    }
}

/// One of the things that make up a layer's picture. It has no state: it reads a node, and appends to its list.
protocol PlanningStep {
    var list: ListBuilder { get }
}

extension PlanningStep {
    @inline(__always) var builder: PlanBuilder { list.builder }
    @inline(__always) var context: FrameContext { list.builder.context }
    @inline(__always) var settings: RenderSettings { list.builder.context.settings }
    @inline(__always) var cache: CacheJournal { list.builder.cache }
}
