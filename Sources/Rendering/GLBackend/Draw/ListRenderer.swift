/// Turns a list of draw items into batches, and draws them on one patch.
///
/// A group does not depend on what lies beneath it. So all groups at one depth of nesting share a sheet, which is drawn
/// before the sheet of the depth above. Forty masked groups then take as few draw calls as one, and the target is not
/// changed back and forth, which a tiling GPU pays dearly for.
final class ListRenderer {
    private enum Role {
        case target, group, mask
        /// With `hasBackdrop`, it began as a copy of what lies beneath.
        case clip(hasBackdrop: Bool)
    }

    /// Sheets down to this depth are as large as the target. Deeper ones are made to measure.
    private static let deepestShared: Int = 2

    let plan: Plan
    let device: GLDevice
    let pacer: Pacer
    private let settings: DrawSettings
    /// The target and the open groups, each in the sheet of the same index.
    private var open: [(patch: Patch, role: Role)]
    private var sheets: [Sheet]
    private var sheetBytes: Int = 0

    init(plan: Plan, target: Patch, device: GLDevice, settings: DrawSettings, pacer: Pacer) {
        self.pacer = pacer
        self.plan = plan
        self.device = device
        self.settings = settings
        open = [(target, .target)]
        sheets = [Sheet(target.texture)]
    }

    deinit { for sheet in sheets.dropFirst() { device.scratch.giveBack(sheet.texture) } }

    /// What is being drawn on.
    var target: Patch { open[open.count - 1].patch }

    func draw(_ items: [DrawItem]) throws(GLError) {
        let steps: Steps = Steps(items, in: target.area, plan: plan, skipsHidden: settings.optimizes)
        var index: Int = 0
        while index < steps.count {
            try checkForStop()
            let (item, area): (DrawItem, IntRect) = steps[index]
            switch item.operation {
            case .fill, .figure: try paint(item, in: area)
            case .sprites: try paintSprites(of: item, in: area)
            case .beginGroup:
                guard item.bounds.intersects(target.area) else {
                    index = steps.end(of: index)
                    break
                }
                try begin(.group, in: item.bounds, clearing: area)
            case .beginMask: try begin(.mask, in: target.area, clearing: area)
            case .endGroup:
                if case .mask = open[open.count - 1].role { try paint(end(), blend: .destinationIn) }
                try paint(end(), tint: item.tint, blend: item.blend)
            case .beginClip: index = try beginClip(at: index, of: steps)
            case .endClip: try endClip(plan.clips[Int(item.index)])
            case .nothing: break
            }
            index += 1
        }
        try flush()
    }

    func checkForStop() throws(GLError) { try pacer.check { () throws(GLError) in try flush() } }

    /// Draws all that waits, from a depth of nesting down.
    func flush(from depth: Int = 0) throws(GLError) {
        for sheet in sheets[depth...].reversed() { try sheet.flush(on: device) }
    }

    func add(_ instance: Instance, sampling texture: GLTexture? = nil, in area: IntRect) {
        let target: Patch = target
        let depth: Int = open.count - 1
        let area: IntRect = area.intersection(target.area)
        guard !area.isEmpty else { return }
        sheets[depth].add(instance, sampling: texture, in: target.inTexture(area))
        device.work.paintedPixels += area.area
    }

    /// What `body` draws on a clear patch. It must be painted before another is begun.
    func group(in area: IntRect, _ body: () throws(GLError) -> Void) throws(GLError) -> Patch {
        try begin(.group, in: area, clearing: area)
        try body()
        return end()
    }

    /// Returns the last step that it has dealt with.
    private func beginClip(at index: Int, of steps: Steps) throws(GLError) -> Int {
        let (item, area): (DrawItem, IntRect) = steps[index]
        let clip: ClipShape = plan.clips[Int(item.index)]
        let last: Int = steps.end(of: index)
        guard area.intersects(target.area) else { return last }
        if let parts = steps.separateParts(in: index + 1..<last, under: clip) {
            for (step, isCut) in parts {
                try paint(steps[step].item, in: steps[step].area, shapedBy: isCut ? clip : nil)
            }
            return last
        }
        let beneath: Patch = target
        let hasBackdrop: Bool = steps.blendsWithBackdrop(in: index + 1..<last)
        try begin(.clip(hasBackdrop: hasBackdrop), in: area, clearing: hasBackdrop ? .empty : area)
        if hasBackdrop {
            try flush(from: open.count - 2)
            let place: IntRect = target.inTexture(target.area)
            target.texture.copy(beneath.inTexture(target.area), of: beneath.texture, toX: place.minX, y: place.minY)
        }
        return index
    }

    private func endClip(_ clip: ClipShape) throws(GLError) {
        guard case .clip(let hasBackdrop) = open[open.count - 1].role else { return }
        try paint(end(), blend: hasBackdrop ? .copy : .sourceOver, shapedBy: clip)
    }

    private func begin(_ role: Role, in bounds: IntRect, clearing cleared: IntRect) throws(GLError) {
        let area: IntRect = bounds.intersection(target.area)
        let depth: Int = open.count
        if depth == sheets.count { sheets.append(try makeSheet(for: area)) }
        var place: (x: Int, y: Int)? = sheets[depth].packer.place(area)
        if place == nil {
            // Once the depth above has been drawn, nothing in the sheet is needed any more.
            try flush(from: depth - 1)
            for sheet in sheets[depth...] { sheet.packer.removeAll() }
            if !sheets[depth].texture.bounds.contains(IntRect(width: area.width, height: area.height)) {
                sheetBytes -= sheets[depth].texture.byteCount
                device.scratch.giveBack(sheets[depth].texture)
                sheets[depth] = try makeSheet(for: area)
            }
            place = sheets[depth].packer.place(area)
        }
        open.append((Patch(area, in: sheets[depth].texture, x: place?.x ?? 0, y: place?.y ?? 0), role))
        add(Instance(tint: 0, blend: .copy), in: cleared)
    }

    private func end() -> Patch { open.removeLast().patch }

    private func makeSheet(for area: IntRect) throws(GLError) -> Sheet {
        let texture: GLTexture = device.scratch.take(for: open.count <= Self.deepestShared ? open[0].patch.area : area)
        sheetBytes += texture.byteCount
        guard sheetBytes <= settings.offscreenByteLimit else {
            throw GLError("groups nested \(open.count) deep need more than \(settings.offscreenByteLimit >> 20) MiB")
        }
        return Sheet(texture)
    }
}
