/// What to draw for one frame. It holds decisions and geometry, never pixels, so any back end can carry it out.
///
/// All coordinates are pixels, y down. A pass's items use the coordinates of its area, wherever that lies.
package struct Plan {
    /// Offscreen work, in an order in which each pass reads only what earlier ones wrote.
    package var passes: [Pass] = []
    /// Back to front.
    package var items: [DrawItem] = []
    /// What the items of all lists refer to.
    package var figures: [Figure] = []
    package var clips: [ClipShape] = []
    package var corners: [SIMD2<Float>] = []
    package var spriteBatches: [SpriteBatch] = []
    package var sprites: [Sprite] = []
    /// Keeps the figures' bitmaps, outlines and ramps alive.
    private var owners: [AnyObject] = []

    package init() {}

    /// What its lists take, but for those of its passes.
    package var byteCount: Int {
        items.byteCount + figures.byteCount + clips.byteCount + corners.byteCount + sprites.byteCount
    }

    @inline(__always) package mutating func keep<Owner: AnyObject>(_ owner: Owner) -> Unmanaged<Owner> {
        if owners.last !== owner { owners.append(owner) }
        return .passUnretained(owner)
    }

    @inline(__always) package mutating func paint(of picture: Picture, isSmooth: Bool = true) -> ImagePaint {
        ImagePaint(.offscreen(keep(picture.offscreen)), window: picture.window, isSmooth: isSmooth)
    }

    /// Takes in a plan that was made apart, as if it had been made here, and adds its items to `list`.
    package mutating func merge(_ other: Plan, into list: inout [DrawItem]) {
        let firstFigure: Int32 = Int32(figures.count)
        let firstClip: Int32 = Int32(clips.count)
        let firstBatch: Int32 = Int32(spriteBatches.count)
        func renumbered(_ item: DrawItem) -> DrawItem {
            var item: DrawItem = item
            switch item.operation {
            case .figure: item.index += firstFigure
            case .beginClip, .endClip: item.index += firstClip
            case .sprites: item.index += firstBatch
            case .fill, .beginGroup, .beginMask, .endGroup, .nothing: break
            }
            return item
        }
        list += other.items.lazy.map(renumbered)
        for var pass in other.passes {
            if case .draw(let items) = pass.work { pass.work = .draw(items.map(renumbered)) }
            passes.append(pass)
        }
        figures += other.figures
        clips += other.clips
        if !other.corners.isEmpty {
            for index in Int(firstFigure)..<figures.count { figures[index].geometry.moveCorners(by: corners.count) }
            for index in Int(firstClip)..<clips.count { clips[index].geometry.moveCorners(by: corners.count) }
            corners += other.corners
        }
        for batch in other.spriteBatches {
            let first: Int = sprites.count + batch.sprites.lowerBound
            spriteBatches.append(SpriteBatch(sprites: first..<first + batch.sprites.count, images: batch.images))
        }
        sprites += other.sprites
        owners += other.owners
    }

    package mutating func removeAll() {
        passes.removeAll(keepingCapacity: true)
        items.removeAll(keepingCapacity: true)
        figures.removeAll(keepingCapacity: true)
        clips.removeAll(keepingCapacity: true)
        corners.removeAll(keepingCapacity: true)
        spriteBatches.removeAll(keepingCapacity: true)
        sprites.removeAll(keepingCapacity: true)
        owners.removeAll(keepingCapacity: true)
    }
}

extension Geometry {
    fileprivate mutating func moveCorners(by offset: Int) {
        if case .convex(let start, let count) = self { self = .convex(start: start + offset, count: count) }
    }
}

extension Array {
    @inlinable package var byteCount: Int { count * MemoryLayout<Element>.stride }
}
