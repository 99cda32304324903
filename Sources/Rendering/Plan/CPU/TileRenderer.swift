/// Draws a list of items on one tile.
///
/// Groups live in scratch surfaces no larger than the tile, so they never leave the cache. A clip needs none: the
/// pixels that it would cut are saved first, and mixed back by its coverage at the end.
struct TileRenderer {
    private struct OpenGroup {
        let parent: Surface
        let mark: ScratchMark
        /// Set once the mask has begun.
        var contents: Surface?
        /// A mask that is one figure of one colour, whose coverage takes the place of a picture of it.
        var stencil: DrawItem?
    }

    private struct OpenClip {
        let mark: ScratchMark
        let firstSaved: Int
    }

    private struct ScratchMark {
        let arena: PixelArena.Mark
        let room: Int
    }

    /// How many sprites are drawn between two chances to stop.
    private static var spriteRun: Int { 4096 }

    private let plan: Plan
    private let painter: Painter
    private var target: Surface
    private var groups: [OpenGroup] = []
    private var clips: [OpenClip] = []
    private var saved: [Surface] = []
    /// How many more pixels open groups and clips may take.
    private var scratchRoom: Int
    private var poll: StopPoll = StopPoll(every: 1 << 20)
    private(set) var paintedPixels: Int = 0

    init(plan: Plan, painter: Painter, target: Surface, scratchLimit: Int) {
        self.plan = plan
        self.painter = painter
        self.target = target
        scratchRoom = scratchLimit
    }

    /// Whether it gave up because groups and clips were nested too deeply.
    var lacksMemory: Bool { scratchRoom < 0 }

    /// Leaves the tile unfinished if the work is stopped, or if it lacks memory.
    mutating func draw(_ items: [DrawItem], listed: ArraySlice<Int32>, skipsHidden: Bool) {
        let steps: [DrawStep] = Occlusion(items, listed: listed, in: target.bounds, skipsHidden: skipsHidden).steps
        var next: Int = steps.count - 1
        if skipsHidden, let colors = FlatColors(items, steps: steps, in: target.bounds) {
            paintedPixels += colors.draw(items, on: target, using: painter)
            next -= colors.steps.count
        }
        while next >= 0 {
            let place: Int = steps[next].item
            let item: DrawItem = items[place]
            let area: IntRect = steps[next].area
            next -= 1
            if lacksMemory || poll.shouldStop(after: area.area + 256) { return }
            switch item.operation {
            case .fill:
                painter.fill(target.cropped(to: area), color: item.tint, blend: item.blend)
                paintedPixels += area.area
            case .figure:
                if poll.shouldStop(after: plan.figures[Int(item.index)].edgeCount * area.height) { return }
                painter.draw(
                    plan.figures[Int(item.index)], of: item, corners: plan.corners, on: target.cropped(to: area))
                paintedPixels += area.area
            case .sprites: drawSprites(of: item, in: area)
            case .beginGroup:
                groups.append(OpenGroup(parent: target, mark: scratchMark))
                open(item, clearing: area)
            case .beginMask where skipsHidden && isStencil(items[(place + 1)...]):
                groups[groups.count - 1].stencil = items[place + 1]
                while steps[next].item == place + 1 { next -= 1 }
            case .beginMask:
                groups[groups.count - 1].contents = target
                if next >= 1, items[steps[next - 1].item].operation == .endGroup, steps[next].area == target.bounds,
                    let mask = pixelsInPlace(of: items[steps[next].item])
                {
                    target = mask
                    next -= 1
                } else {
                    open(item, clearing: area)
                }
            case .endGroup: endGroup(item, area: area)
            case .beginClip: beginClip(plan.clips[Int(item.index)], area: area)
            case .endClip: endClip(plan.clips[Int(item.index)])
            case .nothing: break
            }
        }
    }

    private mutating func drawSprites(of item: DrawItem, in area: IntRect) {
        let batch: SpriteBatch = plan.spriteBatches[Int(item.index)]
        let images: [SpriteSampler] = batch.images.map(\.sampler)
        for start in stride(from: batch.sprites.lowerBound, to: batch.sprites.upperBound, by: Self.spriteRun) {
            let run: ArraySlice<Sprite> = plan.sprites[start..<min(start + Self.spriteRun, batch.sprites.upperBound)]
            if poll.shouldStop(after: 256 * run.count) { return }
            paintedPixels += painter.draw(
                run, of: images, on: target.cropped(to: area), isAdditive: item.blend == .plusLighter)
        }
    }

    private var scratchMark: ScratchMark { ScratchMark(arena: painter.arena.mark, room: scratchRoom) }

    private mutating func scratchSurface(_ area: IntRect) -> Surface {
        scratchRoom -= area.area
        return painter.arena.surface(area)
    }

    private mutating func releaseScratch(to mark: ScratchMark) {
        painter.arena.release(to: mark.arena)
        scratchRoom = mark.room
    }

    private mutating func open(_ item: DrawItem, clearing area: IntRect) {
        target = scratchSurface(item.bounds.intersection(target.bounds))
        painter.fill(target.cropped(to: area), color: 0, blend: .copy)
    }

    /// The image that an item would merely copy onto a clear surface, if it is one.
    private func pixelsInPlace(of item: DrawItem) -> Surface? {
        guard item.operation == .figure, item.tint == .max, item.blend == .sourceOver,
            let pixels = plan.figures[Int(item.index)].pixelsInPlace, pixels.bounds.contains(target.bounds)
        else { return nil }
        return pixels.cropped(to: target.bounds)
    }

    private func isStencil(_ rest: ArraySlice<DrawItem>) -> Bool {
        let item: DrawItem = rest[rest.startIndex]
        guard item.operation == .figure, item.blend == .sourceOver, case .color = plan.figures[Int(item.index)].paint
        else { return false }
        return rest[rest.startIndex + 1].operation == .endGroup && rest[rest.startIndex + 1].blend == .sourceOver
    }

    private mutating func endGroup(_ item: DrawItem, area: IntRect) {
        let group: TileRenderer.OpenGroup = groups.removeLast()
        let top: Surface = target
        defer { releaseScratch(to: group.mark) }
        target = group.parent
        paintedPixels += area.area
        if let stencil = group.stencil {
            return painter.fill(
                plan.figures[Int(stencil.index)],
                with: Ink(.surface(top), tint: item.tint.scaled(by: stencil.tint.alpha)),
                corners: plan.corners, on: target.cropped(to: area.intersection(stencil.bounds)))
        }
        if let contents = group.contents {
            if item.blend == .sourceOver {
                return painter.fill(
                    target.cropped(to: area), with: contents, throughAlphaOf: top, opacity: item.tint.alpha)
            }
            painter.fill(contents, with: Ink(.surface(top), blend: .destinationIn))
        }
        painter.fill(
            target.cropped(to: area), with: Ink(.surface(group.contents ?? top), tint: item.tint, blend: item.blend))
    }

    private mutating func beginClip(_ clip: ClipShape, area: IntRect) {
        clips.append(OpenClip(mark: scratchMark, firstSaved: saved.count))
        area.forEachPiece(outside: clip.interior(of: area)) { strip in
            strip.forEachPiece(outside: clip.tallInterior) { piece in
                let copy: Surface = scratchSurface(piece)
                copy.copy(from: target)
                saved.append(copy)
            }
        }
    }

    private mutating func endClip(_ clip: ClipShape) {
        let open: OpenClip = clips.removeLast()
        for old in saved[open.firstSaved...] {
            painter.forEachCoverageChunk(of: old.bounds) { mask in
                painter.rasterize(clip, corners: plan.corners, into: mask)
                painter.restore(target.cropped(to: mask.bounds), from: old, keeping: mask)
            }
        }
        saved.removeLast(saved.count - open.firstSaved)
        releaseScratch(to: open.mark)
    }
}
