/// Counts what a back end has asked of OpenGL ES.
package struct GLWork: Equatable, Sendable {
    package var drawCalls: Int = 0
    /// To textures. The records of a batch are not counted.
    package var uploadedBytes: Int = 0
    package var readBackBytes: Int = 0
    package var paintedPixels: Int = 0
}

/// A context, with the programs and textures that any number of back ends share. They take turns to use it.
package final class GLDevice: MemoryReleasing, @unchecked Sendable {
    package static let usualTextureByteLimit: Int = 256 << 20

    private static let common: Locked<GLDevice?> = Locked(nil)

    let context: NativeContext
    let discards: GLTexture.Discards = GLTexture.Discards()
    /// The longest side of a texture.
    let largestSide: Int
    let byteLimit: Int

    // The rest is for whoever is inside `whileCurrent`.
    let images: TextureCache
    let masks: MaskAtlas
    let scratch: ScratchTextures
    var work: GLWork = GLWork()
    private var programs: [Shader: GLProgram] = [:]

    /// A device of one's own, with no window.
    ///
    /// - Parameter largestSide: Keeps textures smaller than the driver would.
    package convenience init(textureByteLimit: Int = usualTextureByteLimit, largestSide: Int = .max) throws(GLError) {
        try self.init(NativeContext.headless(), byteLimit: textureByteLimit, largestSide: largestSide)
    }

    /// The device of all stages that have no window and no budget of their own. A lost one is replaced.
    package static func shared() throws(GLError) -> GLDevice {
        try common.withLock { common throws(GLError) in
            if let common, !common.context.isLost { return common }
            let device: GLDevice = try GLDevice()
            common = device
            return device
        }
    }

    init(_ context: NativeContext, byteLimit: Int, largestSide: Int = .max) throws(GLError) {
        self.context = context
        self.byteLimit = byteLimit
        self.largestSide = try context.whileCurrent {
            gl.bindFramebuffer(GL.framebuffer, gl.makeName(with: gl.genFramebuffers))
            gl.bindBuffer(GL.arrayBuffer, gl.makeName(with: gl.genBuffers))
            gl.pixelStorei(GL.unpackAlignment, 1)
            gl.disable(GL.dither)
            Instance.describeAttributes()
            return min(gl.integer(GL.maxTextureSize), largestSide)
        }
        images = TextureCache(largestSide: self.largestSide, avoidsPowersOfTwo: context.isSoftware, discards: discards)
        masks = MaskAtlas(largestSide: self.largestSide, byteLimit: byteLimit / 8, discards: discards)
        scratch = ScratchTextures(largestSide: self.largestSide, discards: discards)
        MemoryPressure.register(self)
    }

    /// The driver's name for what draws.
    package var renderer: String { context.renderer }
    package var isSoftware: Bool { context.isSoftware }
    package var hearsOfResets: Bool { context.hearsOfResets }

    /// The memory of the textures that the budget covers.
    package var textureByteCount: Int { (try? context.whileCurrent { budgetedBytes }) ?? 0 }

    /// Ends the context, as a reset of the driver does.
    package func close() { context.destroy() }

    package func releaseMemory() { try? whileCurrent { trim(to: 0) } }

    func whileCurrent<Result>(_ body: () throws(GLError) -> Result) throws(GLError) -> Result {
        try context.whileCurrent { () throws(GLError) -> Result in
            let result: Result = try body()
            discards.delete()
            try context.check()
            return result
        }
    }

    /// Makes the device's later commands wait for those that the current context has been given.
    func followCurrentContext() throws(GLError) {
        let fence: Fence = Fence()
        try context.whileCurrent { fence.wait() }
    }

    /// Compiles the shader if this is its first use.
    func use(_ shader: Shader) throws(GLError) -> GLProgram {
        if let program = programs[shader] {
            program.use()
            return program
        }
        let program: GLProgram = try GLProgram(vertex: shader.vertexSource, fragment: shader.fragmentSource)
        programs[shader] = program
        program.use()
        for (unit, sampler) in Shader.samplers.enumerated() { program.set(sampler, unit) }
        return program
    }

    func finishFrame() {
        images.finishFrame()
        scratch.finishFrame()
        trim(to: byteLimit)
    }

    private var budgetedBytes: Int { images.byteCount + masks.byteCount + scratch.byteCount }

    /// Drops first what is cheapest to make again.
    private func trim(to limit: Int) {
        guard budgetedBytes > limit else { return }
        images.evictIdle(bytes: budgetedBytes - limit)
        if budgetedBytes > limit { scratch.removeAll() }
        images.evict(bytes: budgetedBytes - limit)
        if budgetedBytes > limit { masks.release() }
    }
}
