/// Draws plans with OpenGL ES 3.
package final class GLBackend: Backend, @unchecked Sendable {
    /// Each region goes through the whole list, so scattered damage is drawn in at most this many.
    private static let mostRegions: Int = 4

    package let device: GLDevice
    /// What the latest frame took.
    package private(set) var work: GLWork = GLWork()
    /// The latest frame, if a window shows it. Like `work`, it changes only while the device is current.
    private(set) var frame: GLTexture?
    private let keepsFrame: Bool
    private let onFailure: (@Sendable (String) -> Void)?
    private let handedOver: Locked<Bool> = Locked(false)

    /// - Parameter keepsFrame: Whether frames are to stay on the GPU, for `present`.
    /// - Parameter onFailure: If there is one, it is told of a failure, and the CPU takes over.
    package init(on device: GLDevice, keepsFrame: Bool = false, onFailure: (@Sendable (String) -> Void)? = nil) {
        self.device = device
        self.keepsFrame = keepsFrame
        self.onFailure = onFailure
    }

    /// Whether it has failed, and left the drawing to the CPU.
    package var hasHandedOver: Bool { handedOver.withLock { $0 } }

    package var abilities: BackendAbilities { keepsFrame ? [.keepsFrame, .offersStandIns] : .offersStandIns }

    package func standIn(for image: CGImage) -> Bitmap? { device.standIn(for: image) }

    package func successor(after failure: String) -> (any Backend)? {
        guard let onFailure else { return nil }
        if !handedOver.withLock({ exchange(&$0, with: true) }) { onFailure(failure) }
        return CPUBackend()
    }

    package func draw(
        _ plan: Plan, on target: Surface, tiles: [IntRect], settings: DrawSettings
    ) throws(RenderError) -> Int? {
        do {
            return try device.whileCurrent { () throws(GLError) -> Int? in
                device.work = GLWork()
                defer { finishFrame() }
                let renderer: PassRenderer = PassRenderer(
                    plan: plan, device: device, settings: settings, pacer: Pacer(device))
                for index in plan.passes.indices {
                    if StopCondition.isMet { return nil }
                    try renderer.run(index)
                }
                if keepsFrame { try prepareFrame(for: settings) }
                for region in Self.regions(around: tiles) {
                    if StopCondition.isMet { return nil }
                    try renderer.draw(plan.items, in: region) { deliver($0, tiles: tiles, to: target) }
                }
                return device.work.paintedPixels
            }
        } catch {
            guard !StopCondition.isMet else { return nil }
            throw .backendFailed(error.description)
        }
    }

    private func finishFrame() {
        device.work.uploadedBytes += exchange(&device.images.uploadedBytes, with: 0)
        work = device.work
        device.finishFrame()
    }

    private func prepareFrame(for settings: DrawSettings) throws(GLError) {
        guard frame?.bounds != settings.frame else { return }
        guard device.images.fits(width: settings.frame.width, height: settings.frame.height) else {
            throw GLError("a window cannot be larger than a texture, of \(device.largestSide) pixels a side")
        }
        frame = GLTexture(width: settings.frame.width, height: settings.frame.height, discards: device.discards)
    }

    /// The plan leaves out what misses the tiles, so the rest of a region is not to be kept.
    private func deliver(_ patch: Patch, tiles: [IntRect], to target: Surface) {
        for tile in Self.stacked(tiles.map(patch.area.intersection).filter { !$0.isEmpty }) {
            frame?.copy(patch.inTexture(tile), of: patch.texture, toX: tile.minX, y: tile.minY)
            device.work.readBackBytes += patch.read(into: target.cropped(to: tile))
        }
    }

    /// Joins each tile to the one before, if it lies exactly beneath.
    private static func stacked(_ tiles: [IntRect]) -> [IntRect] {
        tiles.reduce(into: []) { joined, tile in
            guard let last = joined.last, last.minX == tile.minX, last.maxX == tile.maxX, last.maxY == tile.minY else {
                return joined.append(tile)
            }
            joined[joined.count - 1].maxY = tile.maxY
        }
    }

    /// A few rectangles that hold all the tiles, which keep small changes far apart from costing the whole frame.
    private static func regions(around tiles: [IntRect]) -> [IntRect] {
        var regions: [IntRect] = []
        for tile in tiles {
            var region: IntRect = tile
            while let near = regions.firstIndex(where: { $0.outset(by: 64).intersects(region) }) {
                region = region.union(regions.remove(at: near))
            }
            regions.append(region)
            if regions.count > mostRegions { return [tiles.reduce(.empty) { $0.union($1) }] }
        }
        return regions
    }
}
