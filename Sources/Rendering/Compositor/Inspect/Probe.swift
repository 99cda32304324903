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

    /// Runs `body`, and remembers the images that it decodes.
    func notingDecodings<Result>(_ body: () -> Result) -> Result {
        let outerLog: DecodingLog? = DecodingLog.current
        DecodingLog.current = decodings
        defer { DecodingLog.current = outerLog }
        return body()
    }

    /// Looks at a plan that is ready to be drawn, and adds the overlay to it.
    func inspect(
        _ plan: inout Plan, tiles: [IntRect], record: FrameRecord, below stage: NodeRef, settings: RenderSettings
    ) {
        var new: Inspection = Inspection(
            survey: Surveyor.survey(below: stage, settings), changed: changed, record: record)
        if let decodings {
            new.work = PlanWork(plan, tiles: tiles, skipsHidden: settings.optimizes)
            new.decodings = decodings.takeEntries()
        }
        if let overlay { for tint in new.tints(for: overlay) { plan.add(tint) } }
        leftPassingTint = overlay?.comparesFrames == true && !changed.isEmpty
        inspection = new
    }

    /// What was seen of the frame just finished; nil unless profiling.
    func finish(_ record: FrameRecord, below stage: NodeRef, settings: RenderSettings) -> Inspection? {
        defer { inspection = nil }
        guard decodings != nil else { return nil }
        var result: Inspection =
            inspection ?? Inspection(survey: Surveyor.survey(below: stage, settings), changed: [], record: record)
        result.record = record
        return result
    }
}
