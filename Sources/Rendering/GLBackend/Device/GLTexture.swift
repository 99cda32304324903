/// A texture, which may be let go of on any thread.
///
/// The compositor's textures hold the bytes of a `Bitmap` as they are: the top row first, and blue where GL expects
/// red. So nothing is converted on the way up or down, and the shaders work in that order too.
final class GLTexture: Sendable {
    /// Names that wait for a context to be current.
    final class Discards: Sendable {
        fileprivate let names: Locked<[UInt32]> = Locked([])

        func delete() {
            let waiting: [UInt32] = names.withLock { exchange(&$0, with: []) }
            if !waiting.isEmpty { gl.deleteTextures(Int32(waiting.count), waiting) }
        }
    }

    let name: UInt32
    let bounds: IntRect
    let byteCount: Int
    private let discards: Discards

    /// Makes a texture and leaves it bound, without storage.
    init(width: Int, height: Int, byteCount: Int, discards: Discards) {
        name = gl.makeName(with: gl.genTextures)
        bounds = IntRect(width: width, height: height)
        self.byteCount = byteCount
        self.discards = discards
        bind()
        for filter in [GL.minificationFilter, GL.magnificationFilter] { gl.setTexture(filter, to: GL.linear) }
        for axis in [GL.wrapS, GL.wrapT] { gl.setTexture(axis, to: GL.clampToEdge) }
    }

    /// With undefined pixels: four bytes each, or one for a mask.
    convenience init(width: Int, height: Int, isMask: Bool = false, discards: Discards) {
        self.init(width: width, height: height, byteCount: width * height * (isMask ? 1 : 4), discards: discards)
        gl.texStorage2D(GL.texture2D, 1, isMask ? GL.r8 : GL.rgba8, Int32(width), Int32(height))
    }

    deinit { discards.names.withLock { $0.append(name) } }

    func bind() { gl.bindTexture(GL.texture2D, name) }

    /// Exchanges red and blue as the texture is sampled, for one that passes between the compositor and plain GL.
    func exchangeRedAndBlue() {
        bind()
        gl.setTexture(GL.swizzleRed, to: GL.blue)
        gl.setTexture(GL.swizzleBlue, to: GL.red)
    }

    /// Makes this the target of drawing and the source of copies.
    func attach() {
        gl.framebufferTexture2D(GL.framebuffer, GL.colorAttachment, GL.texture2D, name, 0)
        gl.viewport(0, 0, Int32(bounds.width), Int32(bounds.height))
    }

    /// Replaces the pixels at the plane's bounds, and returns how many bytes that took.
    @discardableResult func write<Sample>(_ plane: Plane<Sample>) -> Int {
        let area: IntRect = plane.bounds
        let size: Int = MemoryLayout<Sample>.size
        guard !area.isEmpty else { return 0 }
        bind()
        gl.pixelStorei(GL.unpackRowLength, Int32(plane.stride))
        gl.texSubImage2D(
            GL.texture2D, 0, Int32(area.minX), Int32(area.minY), Int32(area.width), Int32(area.height),
            size == 1 ? GL.red : GL.rgba, GL.unsignedByte, plane.start)
        gl.pixelStorei(GL.unpackRowLength, 0)
        return area.area * size
    }

    /// Fills the surface from the pixels at its bounds.
    func read(into surface: Surface) {
        let area: IntRect = surface.bounds
        guard !area.isEmpty else { return }
        attach()
        gl.pixelStorei(GL.packRowLength, Int32(surface.stride))
        gl.readPixels(
            Int32(area.minX), Int32(area.minY), Int32(area.width), Int32(area.height), GL.rgba, GL.unsignedByte,
            surface.start)
    }

    /// Copies `area` of another texture, with its top left going to (`x`, `y`).
    func copy(_ area: IntRect, of source: GLTexture, toX x: Int = 0, y: Int = 0) {
        source.attach()
        bind()
        gl.copyTexSubImage2D(
            GL.texture2D, 0, Int32(x), Int32(y), Int32(area.minX), Int32(area.minY), Int32(area.width),
            Int32(area.height))
    }
}

/// A part of the plan's pixel grid, and where it lies in a texture.
struct Patch {
    let texture: GLTexture
    let area: IntRect
    /// From the plan's coordinates to the texture's.
    let dx: Int
    let dy: Int

    /// With the top left of `area` at (`x`, `y`) in the texture.
    init(_ area: IntRect, in texture: GLTexture, x: Int = 0, y: Int = 0) {
        self.texture = texture
        self.area = area
        dx = x - area.minX
        dy = y - area.minY
    }

    func inTexture(_ rect: IntRect) -> IntRect { rect.offset(dx: dx, dy: dy) }

    /// Fills the part of `surface`, in the plan's coordinates, that the patch holds. Returns how many bytes that took.
    func read(into surface: Surface) -> Int {
        let part: Surface = surface.cropped(to: area)
        texture.read(into: part.placed(atX: part.bounds.minX + dx, y: part.bounds.minY + dy))
        return part.bounds.area * MemoryLayout<Pixel>.stride
    }
}
