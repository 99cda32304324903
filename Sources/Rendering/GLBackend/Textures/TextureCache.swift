/// Keeps a texture for each bitmap for as long as the bitmap lives, without keeping it alive.
final class TextureCache {
    private enum Key: Hashable {
        case revision(Int)
        case ramp(ObjectIdentifier)
    }

    private struct StandIn {
        weak var image: CGImage?
        /// Nil if the driver refused the image's blocks.
        let bitmap: Bitmap?
    }

    /// Chunks overlap by a pixel, so that a smooth sample never needs two.
    var chunkStep: Int { largestSide - 1 }
    var uploadedBytes: Int = 0

    private let largestSide: Int
    private let avoidsPowersOfTwo: Bool
    private let discards: GLTexture.Discards
    private var residents: [Key: ResidentImage] = [:]
    /// Those that this frame has used, whose bitmaps the plan keeps alive and unchanged.
    private var current: [ObjectIdentifier: ResidentImage] = [:]
    private var standIns: [ObjectIdentifier: StandIn] = [:]
    private var frame: Int = 1

    /// - Parameter avoidsPowersOfTwo: For llvmpipe, which compiles a shader again, and keeps the code, for each pattern
    ///   of such sides among its eight textures.
    init(largestSide: Int, avoidsPowersOfTwo: Bool, discards: GLTexture.Discards) {
        self.largestSide = largestSide
        self.avoidsPowersOfTwo = avoidsPowersOfTwo
        self.discards = discards
    }

    var byteCount: Int { residents.values.reduce(0) { $0 + $1.budgetedBytes } }

    func fits(width: Int, height: Int) -> Bool { max(width, height) <= largestSide }

    func resident(for bitmap: Bitmap) -> ResidentImage {
        if let known = current[ObjectIdentifier(bitmap)] { return known }
        let revision: Bitmap.Revision = bitmap.revision
        let resident: ResidentImage =
            residents[.revision(revision.id)] ?? inherit(for: bitmap, revision) ?? ResidentImage(.pixels, of: bitmap)
        resident.lastUsed = frame
        residents[.revision(revision.id)] = resident
        current[ObjectIdentifier(bitmap)] = resident
        return resident
    }

    /// The texture whose top left is at `origin` in the bitmap, uploaded if need be.
    func chunk(at origin: SIMD2<Int>, of bitmap: Bitmap, _ resident: ResidentImage) -> GLTexture {
        if let known = resident.chunks[origin] { return known }
        let texture: GLTexture
        if case .compressed(let blocks, let format) = resident.source {
            texture = GLTexture(blocks, format: format, levels: 1, discards: discards)
            texture.exchangeRedAndBlue()
            uploadedBytes += texture.byteCount
        } else {
            let part: Surface = bitmap.surface.cropped(
                to: IntRect(x: origin.x, y: origin.y, width: largestSide, height: largestSide))
            texture = makeTexture(holding: part.bounds)
            uploadedBytes += texture.write(part.placed(atX: 0, y: 0))
        }
        resident.chunks[origin] = texture
        return texture
    }

    /// The texture in which a pass draws in place of `bitmap`; nil if that is too large.
    func target(for bitmap: Bitmap) -> GLTexture? {
        guard fits(width: bitmap.width, height: bitmap.height) else { return nil }
        let resident: ResidentImage = resident(for: bitmap)
        let texture: GLTexture = resident.chunks[.zero] ?? makeTexture(holding: bitmap.surface.bounds)
        resident.source = .drawn
        resident.chunks = [.zero: texture]
        return texture
    }

    /// To be called once a picture's pixels have been written on the CPU.
    func pixelsDidChange(of bitmap: Bitmap) {
        residents[.revision(bitmap.revision.id)] = nil
        current[ObjectIdentifier(bitmap)] = nil
        bitmap.pixelsDidChange()
    }

    /// The ramp's colours in the first row, and one spare column. So neither side is a power of two.
    func texture(for ramp: GradientRamp) -> GLTexture {
        let key: Key = .ramp(ObjectIdentifier(ramp))
        if let known = residents[key], known.owner != nil, let texture = known.chunks[.zero] {
            known.lastUsed = frame
            return texture
        }
        let table: GradientSampler = ramp.sampler(.linear, map: Projection())
        let texture: GLTexture = GLTexture(width: table.rampCount + 1, height: 3, discards: discards)
        let row: IntRect = IntRect(width: table.rampCount, height: 1)
        uploadedBytes += texture.write(
            Surface(start: UnsafeMutablePointer(mutating: table.ramp), stride: table.rampCount, bounds: row))
        let resident: ResidentImage = ResidentImage(.pixels, of: ramp)
        resident.chunks = [.zero: texture]
        resident.lastUsed = frame
        residents[key] = resident
        return texture
    }

    /// A blank bitmap that stands for `image` in plans. `make` says what it stands for, or returns nil if it cannot.
    func standIn(for image: CGImage, isOpaque: Bool, make: (Bitmap) -> ResidentImage?) -> Bitmap? {
        if let known = standIns[ObjectIdentifier(image)], known.image === image { return known.bitmap }
        guard fits(width: image.width, height: image.height),
            let bitmap = Bitmap(width: image.width, height: image.height)
        else { return nil }
        bitmap.pixelsDidChange(isOpaque: isOpaque)
        let resident: ResidentImage? = make(bitmap)
        residents[.revision(bitmap.revision.id)] = resident
        standIns[ObjectIdentifier(image)] = StandIn(image: image, bitmap: resident == nil ? nil : bitmap)
        return resident == nil ? nil : bitmap
    }

    func finishFrame() {
        current.removeAll(keepingCapacity: true)
        for (key, standIn) in standIns where standIn.image == nil { standIns[key] = nil }
        for (key, resident) in residents where resident.lastUsed != frame {
            let revision: Key? = (resident.owner as? Bitmap).map { .revision($0.revision.id) }
            if resident.owner == nil || revision ?? key != key { residents[key] = nil }
        }
        frame += 1
    }

    /// Drops up to `bytes` of what the last frame did not use.
    func evictIdle(bytes: Int) { evict(bytes: bytes, usedBefore: frame - 1) }

    /// Drops the least recently used textures until `bytes` are free.
    func evict(bytes: Int, usedBefore limit: Int = .max) {
        var wanted: Int = bytes
        guard wanted > 0 else { return }
        for resident in residents.values.sorted(by: { $0.lastUsed < $1.lastUsed }) where resident.budgetedBytes > 0 {
            guard wanted > 0, resident.lastUsed < limit else { return }
            wanted -= resident.budgetedBytes
            resident.chunks = [:]
        }
    }

    private func makeTexture(holding area: IntRect) -> GLTexture {
        func side(_ least: Int) -> Int {
            avoidsPowersOfTwo && least.nonzeroBitCount == 1 ? min(max(least + 1, 3), largestSide) : least
        }
        return GLTexture(width: side(area.width), height: side(area.height), discards: discards)
    }

    /// Takes over the texture of an earlier picture of the same backing store, and uploads only what has changed.
    private func inherit(for bitmap: Bitmap, _ revision: Bitmap.Revision) -> ResidentImage? {
        var changed: DirtyRegion = DirtyRegion()
        for step in revision.history.reversed() {
            for rect in step.changed { changed.add(rect) }
            guard let resident = residents[.revision(step.id)], resident.lastUsed != frame,
                case .pixels = resident.source
            else { continue }
            residents[.revision(step.id)] = nil
            resident.owner = bitmap
            for (origin, texture) in resident.chunks {
                let pixels: Surface = bitmap.surface.placed(atX: -origin.x, y: -origin.y).cropped(to: texture.bounds)
                for rect in changed.rects {
                    uploadedBytes += texture.write(pixels.cropped(to: rect.offset(dx: -origin.x, dy: -origin.y)))
                }
            }
            return resident
        }
        return nil
    }
}
