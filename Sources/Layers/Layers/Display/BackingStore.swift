/// The pixels that a layer has drawn, and which of them are out of date.
///
/// The render thread may be reading the last picture, so a redraw goes into the one before it, once everyone has let
/// go of that. Only what changed between the two is copied across.
final class BackingStore {
    /// All that decides which pixel a point of the layer falls on.
    struct Format: Equatable {
        let pixels: IntRect
        /// From the layer's coordinates to pixels.
        let transform: CGAffineTransform
        let isOpaque: Bool

        /// Nil if the size in pixels is empty or too large.
        init?(bounds: CGRect, scale: Double, pointsDown: Bool, isOpaque: Bool) {
            let box: Box = Box(bounds)
            pixels = Box(minX: 0, minY: 0, maxX: box.width * scale, maxY: box.height * scale).touchedPixels
            guard Bitmap.canHold(width: pixels.width, height: pixels.height) else { return nil }
            let upright: CGAffineTransform = CGAffineTransform(scaleX: scale, y: scale).translatedBy(
                x: -box.minX, y: -box.minY)
            transform = pointsDown ? upright : upright.concatenating(.flipping(height: pixels.height))
            self.isOpaque = isOpaque
        }
    }

    private(set) var image: CGImage?
    private var format: Format?
    /// Nil until something is invalidated. A redraw that nobody asked for draws everything.
    private var dirty: DirtyRegion?
    /// Made at the second drawing, since most layers draw once.
    private var spare: SpareBitmap?

    private var budget: PixelBudget?
    /// The pixels that count against the budget.
    private var charge: Int = 0 {
        didSet { budget?.charge(charge - oldValue) }
    }
    /// The last redraw had no room for its picture.
    private(set) var wasRefused: Bool = false

    deinit { budget?.charge(-charge) }

    /// Pixels that exist already count even where there is no room for them.
    func move(to newBudget: PixelBudget?) {
        budget?.charge(-charge)
        budget = newBudget
        budget?.charge(charge)
    }

    func invalidate(_ rect: CGRect?) {
        guard let format else { return }
        let area: IntRect? = rect.map {
            $0.isInfinite ? format.pixels : format.transform.apply(to: Box($0)).touchedPixels
        }
        if dirty == nil { dirty = DirtyRegion() }
        dirty?.add(area?.intersection(format.pixels) ?? format.pixels)
    }

    /// Calls `draw` for what is out of date, and replaces `image`. Returns the pixels that changed, unless all did.
    func redraw(as newFormat: Format?, isAsynchronous: Bool, _ draw: (CGContext) -> Void) -> [IntRect]? {
        wasRefused = false
        if newFormat != format {
            image = nil
            format = newFormat
            dirty = nil
            spare = nil
            charge = 0
        }
        guard let format else { return nil }
        let regions: [IntRect] = dirty.take()?.rects ?? [format.pixels]
        guard !regions.isEmpty else { return [] }
        let isWhole: Bool = regions.reduce(0) { $0 + $1.area } == format.pixels.area
        let width: Int = format.pixels.width
        let height: Int = format.pixels.height

        var job: Redrawing?
        let context: CGContext =
            isAsynchronous
            ? CGContext(recordingIn: IntRect(around: regions), width: width, height: height, base: format.transform)
            : CGContext(width: width, height: height, base: format.transform, regions: regions) { [self] in
                job = makeJob(format, regions: regions, isWhole: isWhole)
                return job?.begin()
            }
        draw(context)
        let recording: Recording = context.finish()

        if let job {
            image = CGImage(bitmap: job.end())
        } else if isWhole, recording.isEmpty {
            image = nil
        } else if let job = makeJob(format, regions: regions, isWhole: isWhole) {
            image = CGImage(deferred: BackgroundDrawing.start(job, recording: recording))
        }
        return isWhole ? nil : regions
    }

    /// Nil if there is no room for a bitmap. This waits for the drawing before, if that is still under way.
    private func makeJob(_ format: Format, regions: [IntRect], isWhole: Bool) -> Redrawing? {
        wasRefused = budget?.hasRoom(for: format.pixels.area - charge) == false
        guard !wasRefused else { return nil }
        charge = format.pixels.area
        let previous: Bitmap? = image?.bitmap
        let reusable: SpareBitmap.Contents? = spare?.takeIfUnused()
        guard let target = reusable?.bitmap ?? Bitmap(width: format.pixels.width, height: format.pixels.height) else {
            return nil
        }
        if let previous, budget?.hasRoomForSpares ?? true {
            if spare == nil { spare = SpareBitmap() }
            spare?.keep(SpareBitmap.Contents(bitmap: previous, stale: regions))
        }
        return Redrawing(
            target: target, previous: isWhole ? nil : previous, stale: reusable?.stale ?? [format.pixels],
            regions: regions,
            isOpaque: format.isOpaque, isTargetClear: reusable == nil)
    }
}

/// A store's picture before last, which it can do without.
private final class SpareBitmap: MemoryReleasing {
    struct Contents {
        var bitmap: Bitmap
        /// Where it differs from the last picture.
        let stale: [IntRect]
    }

    private let contents: Locked<Contents?> = Locked(nil)

    init() { MemoryPressure.register(self) }

    func keep(_ new: Contents) { contents.withLock { $0 = new } }

    func takeIfUnused() -> Contents? {
        guard var taken = contents.withLock({ $0.take() }), isKnownUniquelyReferenced(&taken.bitmap) else { return nil }
        return taken
    }

    func releaseMemory() { contents.withLock { $0 = nil } }
}
