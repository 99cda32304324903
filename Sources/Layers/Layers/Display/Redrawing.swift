/// The pixel work before and after one drawing of a backing store.
struct Redrawing: Sendable {
    private static var black: Pixel { 0xFF00_0000 }

    let target: Bitmap
    /// The last picture, unless all of it is being replaced.
    let previous: Bitmap?
    /// Where `target` differs from `previous`.
    let stale: [IntRect]
    /// What is being drawn.
    let regions: [IntRect]
    let isOpaque: Bool
    let isTargetClear: Bool

    /// Makes the target the last picture with the regions erased.
    func begin() -> Bitmap {
        if let previous {
            for piece in stale.flatMap({ DirtyRegion.pieces(of: $0, outside: regions) }) {
                target.surface.copy(from: previous.surface.cropped(to: piece))
            }
        }
        if isOpaque || !isTargetClear {
            for region in regions {
                Kernels.best.blending.fill(target.surface.cropped(to: region), isOpaque ? Self.black : 0)
            }
        }
        return target
    }

    /// Tells the target whether it is opaque, where that saves the compositor from examining all of it.
    func end() -> Bitmap {
        if isOpaque {
            // Some blend modes lower alpha, which an opaque store does not have.
            for row in rows { for index in row.indices { row[index] |= Self.black } }
        }
        let isKnownOpaque: Bool? =
            isOpaque ? true : previous.map { $0.isOpaque && rows.allSatisfy { $0.reduce(Pixel.max, &).alpha == 255 } }
        target.pixelsDidChange(isOpaque: isKnownOpaque, revision: previous?.revision.changed(in: regions))
        return target
    }

    private var rows: [UnsafeMutableBufferPointer<Pixel>] {
        regions.flatMap { region in
            (region.minY..<region.maxY).map {
                UnsafeMutableBufferPointer(start: target.surface.address(x: region.minX, y: $0), count: region.width)
            }
        }
    }
}

/// A recorded drawing that workers paint. Whoever needs the pixels first waits for them, or paints them itself if no
/// worker has started.
final class BackgroundDrawing: DeferredPixels {
    let width: Int
    let height: Int
    let hasAlpha: Bool
    private let target: Bitmap
    private let work: Locked<(job: Redrawing, recording: Recording)?>

    private init(_ job: Redrawing, recording: Recording) {
        width = job.target.width
        height = job.target.height
        hasAlpha = !job.isOpaque
        target = job.target
        work = Locked((job, recording))
    }

    static func start(_ job: Redrawing, recording: Recording) -> BackgroundDrawing {
        let drawing: BackgroundDrawing = BackgroundDrawing(job, recording: recording)
        WorkerPool.shared.async { [weak drawing] in _ = drawing?.decode() }
        return drawing
    }

    func decode() -> Bitmap {
        work.withLock { work in
            guard let (job, recording) = work.take() else { return }
            // The picture outlasts whichever frame happens to ask for it first.
            StopCondition.suspended { recording.replay(on: job.begin().surface, regions: job.regions) }
            _ = job.end()
        }
        return target
    }
}
