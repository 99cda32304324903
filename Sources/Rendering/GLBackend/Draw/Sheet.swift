/// A texture that is being drawn in, and the batches that wait to be.
final class Sheet {
    /// An instance may join one of this many earlier batches, if it overlaps nothing that was added since.
    private static let lookBack: Int = 6

    let texture: GLTexture
    var packer: ShelfPacker
    private var batches: [Batch] = []

    init(_ texture: GLTexture) {
        self.texture = texture
        packer = ShelfPacker(texture.bounds)
    }

    /// `area` is in the sheet's pixels.
    func add(_ instance: Instance, sampling source: GLTexture?, in area: IntRect) {
        let factors: BlendFactors? = BlendFactors(instance)
        var index: Int = batches.count - 1
        while index >= max(0, batches.count - Self.lookBack) {
            let batch: Batch = batches[index]
            if batch.accepts(factors, source, in: area) { return batch.append(instance, source, in: area) }
            if batch.overlaps(area) { break }
            index -= 1
        }
        let batch: Batch = Batch(factors)
        batch.append(instance, source, in: area)
        batches.append(batch)
    }

    func flush(on device: GLDevice) throws(GLError) {
        guard !batches.isEmpty else { return }
        texture.attach()
        for batch in exchange(&batches, with: []) { try draw(batch, on: device) }
    }

    private func draw(_ batch: Batch, on device: GLDevice) throws(GLError) {
        let program: GLProgram = try device.use(batch.shader)
        var backdrop: GLTexture?
        if let factors = batch.factors {
            gl.enable(GL.blend)
            gl.blendFunc(factors.source, factors.target)
        } else {
            gl.disable(GL.blend)
            backdrop = device.scratch.take(for: batch.bounds)
            backdrop?.copy(batch.bounds, of: texture)
            program.set("backdropArea", batch.bounds)
        }
        // To llvmpipe an empty unit is another kind of texture, which needs its own copy of the shader.
        let unused: [GLTexture?] = Array(
            repeating: batch.textures.first, count: Batch.mostTextures - batch.textures.count)
        device.bind(batch.textures + unused + [device.masks.texture, backdrop])
        program.set("targetArea", texture.bounds)
        program.set("chunkStep", device.images.chunkStep)
        batch.instances.withUnsafeBytes { gl.bufferData(GL.arrayBuffer, $0.count, $0.baseAddress, GL.streamDraw) }
        device.drawQuads(count: batch.instances.count)
        if let backdrop { device.scratch.giveBack(backdrop) }
    }
}

extension GLDevice {
    /// Binds a texture to each of `Shader.samplers` in turn.
    func bind(_ textures: [GLTexture?]) {
        for (unit, texture) in textures.enumerated().reversed() {
            gl.activeTexture(GL.texture0 + UInt32(unit))
            gl.bindTexture(GL.texture2D, texture?.name ?? 0)
        }
    }

    func drawQuads(count: Int) {
        gl.drawArraysInstanced(GL.triangleStrip, 0, 4, Int32(count))
        work.drawCalls += 1
    }
}
