/// Holds planning to its deadline and its working memory.
struct PlanBudget {
    /// The clock and the memory are looked at once in this many steps.
    private static var stepsPerCheck: Int { 32 }

    private let settings: DrawSettings
    private var byteLimit: Int
    /// Why the plan cannot be finished.
    var failure: RenderError?
    /// Memory that the plan has taken apart from its tables, its open lists and its pictures' pixels.
    var incidentalBytes: Int = 0
    private(set) var stepCount: Int = 0

    init(_ settings: DrawSettings) {
        self.settings = settings
        byteLimit = settings.workingByteLimit
    }

    /// Counts a step, such as a layer or a triangle. True if it is time to `check`.
    @inline(__always) mutating func takeStep() -> Bool {
        stepCount += 1
        return stepCount % Self.stepsPerCheck == 1
    }

    /// Fails the plan if it has been stopped, or has grown too large.
    @inline(never) mutating func check(usedBytes: Int) {
        guard failure == nil else { return }
        if usedBytes + incidentalBytes > byteLimit { failure = .workTooLarge(settings) }
        if StopCondition.isMet { failure = .stopped }
    }

    func share(among count: Int, afterUsing usedBytes: Int) -> PlanBudget {
        var share: PlanBudget = PlanBudget(settings)
        share.byteLimit = (byteLimit - usedBytes - incidentalBytes) / count
        return share
    }

    mutating func merge(_ share: PlanBudget) {
        incidentalBytes += share.incidentalBytes
        stepCount += share.stepCount
    }
}
