extension GLBackend {
    /// Draws the latest frame over the default framebuffer of the current context, with which the device shares.
    ///
    /// - Parameters width, height: The framebuffer's size in pixels.
    /// - Returns: False if there is no frame yet.
    package func present(width: Int, height: Int) throws(GLError) -> Bool {
        // The next frame must not be drawn into the texture between the two fences.
        device.context.lock.lock()
        defer { device.context.lock.unlock() }
        let ready: (frame: GLTexture, program: GLProgram, drawn: Fence)? = try device.whileCurrent {
            () throws(GLError) in
            guard let frame else { return nil }
            return (frame, try device.use(.filter(.present)), Fence())
        }
        guard let (frame, program, drawn) = ready else { return false }
        drawn.wait()
        program.use()
        frame.bind()
        program.set("targetArea", IntRect(width: width, height: height))
        gl.viewport(0, 0, Int32(width), Int32(height))
        gl.drawArraysInstanced(GL.triangleStrip, 0, 4, 1)
        try gl.checkErrors()
        try device.followCurrentContext()
        return true
    }
}
