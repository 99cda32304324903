/// The framebuffer of a `GLLayer`. Each picture gets a new texture, since the compositor may be reading the last.
package final class Drawable {
    private let context: GLContext
    private var framebuffer: UInt32 = 0
    private var depth: (name: UInt32, area: IntRect) = (0, .empty)

    package init(_ context: GLContext) { self.context = context }

    deinit {
        guard framebuffer != 0 else { return }
        try? context.native.whileCurrent { [framebuffer, depth] in
            gl.deleteFramebuffers(1, [framebuffer])
            gl.deleteRenderbuffers(1, [depth.name])
        }
    }

    package func draw(_ area: IntRect, hasAlpha: Bool, _ body: () -> Void) throws(GLError) -> CGImage {
        let device: GLDevice = context.device
        guard device.images.fits(width: area.width, height: area.height) else {
            throw GLError(
                "a layer of \(area.width)×\(area.height) pixels is larger than a texture can be, \(device.largestSide) a side"
            )
        }
        return try context.native.whileCurrent { () throws(GLError) -> CGImage in
            device.discards.delete()
            let texture: GLTexture = makeTexture(for: area, hasAlpha: hasAlpha)
            bindFramebuffer(for: area)
            texture.attach()
            guard gl.checkFramebufferStatus(GL.framebuffer) == GL.framebufferComplete else {
                try context.native.check()
                throw GLError("cannot make a framebuffer of \(area.width)×\(area.height) pixels")
            }
            body()
            try device.followCurrentContext()
            return CGImage(deferred: GLDrawing(texture: texture, device: device, hasAlpha: hasAlpha))
        }
    }

    private func makeTexture(for area: IntRect, hasAlpha: Bool) -> GLTexture {
        let bound: Int = gl.integer(GL.textureBinding2D)
        defer { gl.bindTexture(GL.texture2D, UInt32(bound)) }
        let texture: GLTexture = GLTexture(width: area.width, height: area.height, discards: context.device.discards)
        texture.exchangeRedAndBlue()
        if !hasAlpha { gl.setTexture(GL.swizzleAlpha, to: GL.one) }
        return texture
    }

    private func bindFramebuffer(for area: IntRect) {
        if framebuffer == 0 {
            framebuffer = gl.makeName(with: gl.genFramebuffers)
            depth.name = gl.makeName(with: gl.genRenderbuffers)
        }
        gl.bindFramebuffer(GL.framebuffer, framebuffer)
        guard exchange(&depth.area, with: area) != area else { return }
        gl.bindRenderbuffer(GL.renderbuffer, depth.name)
        gl.renderbufferStorage(GL.renderbuffer, GL.depth24Stencil8, Int32(area.width), Int32(area.height))
        gl.framebufferRenderbuffer(GL.framebuffer, GL.depthStencilAttachment, GL.renderbuffer, depth.name)
    }
}
