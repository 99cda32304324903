/// All that instruments learn about one frame.
package struct Inspection: Sendable {
    package let survey: Survey
    /// The pixels that changed since the frame before.
    package let changed: [IntRect]
    package internal(set) var record: FrameRecord
    /// Empty unless the probe is profiling.
    package internal(set) var work: PlanWork = PlanWork()
    /// The images that were decoded because the frame needed them.
    package internal(set) var decodings: [DecodingLog.Entry] = []
}

/// Looks at each frame of a compositor, and draws an overlay on it. A compositor has one only while it is needed.
package final class Probe {
    let overlay: Overlay?
    private let decodings: DecodingLog?
    private var changed: [IntRect] = []
    private var inspection: Inspection?
    /// The last frame shows something that the next must not, even if no layer changes.
    private(set) var leftPassingTint: Bool = false
    /// The seconds that the last call of `planFrame` took beyond planning.
    private(set) var overhead: Double = 0

    /// Nil if there would be nothing to do.
    package init?(overlay: Overlay?, isProfiling: Bool) {
        guard overlay != nil || isProfiling else { return nil }
        self.overlay = overlay
        decodings = isProfiling ? DecodingLog() : nil
    }

    /// An overlay depends on more than the layers under each pixel, so a frame that has one is drawn whole or not at all.
    func widen(_ damage: inout DamageRegion) {
        changed = damage.makeTiles()
        if overlay != nil, !changed.isEmpty || leftPassingTint { damage.add(damage.frame) }
    }

    /// Has the planner plan the frame, and then looks at the plan and adds the overlay to it.
    func planFrame(of tree: SceneTree, with planner: Planner) throws(RenderError) -> [IntRect] {
        let outerLog: DecodingLog? = DecodingLog.current
        DecodingLog.current = decodings
        defer { DecodingLog.current = outerLog }
        let tiles: [IntRect] = try planner.planFrame(of: tree)
        var stopwatch: Stopwatch = Stopwatch()
        let record: FrameRecord = planner.record
        defer {
            planner.record = record
            overhead = stopwatch.lap()
        }

        var new: Inspection = Inspection(survey: Surveyor.survey(tree, with: planner), changed: changed, record: record)
        if let decodings {
            new.work = PlanWork(planner.plan, tiles: tiles, skipsHidden: planner.settings.optimizes)
            new.decodings = decodings.takeEntries()
        }
        if let overlay { for tint in new.tints(for: overlay) { planner.plan.add(tint) } }
        leftPassingTint = overlay?.comparesFrames == true && !changed.isEmpty
        inspection = new
        return tiles
    }

    /// What was seen of the frame just finished; nil unless profiling.
    func finish(_ record: FrameRecord, of tree: SceneTree, with planner: Planner) -> Inspection? {
        defer { inspection = nil }
        guard decodings != nil else { return nil }
        var result: Inspection =
            inspection ?? Inspection(survey: Surveyor.survey(tree, with: planner), changed: [], record: record)
        result.record = record
        return result
    }
}
