let gl: GLES = GLES()

/// The part of OpenGL ES 3.0 that Acetate calls. Each call acts on the thread's current context.
final class GLES: Sendable {
    typealias Names = UnsafeMutablePointer<UInt32>
    typealias Result = UnsafeMutablePointer<Int32>
    typealias Text = UnsafePointer<CChar>

    let activeTexture: @convention(c) (UInt32) -> Void = EntryPoints.gles["glActiveTexture"]
    let attachShader: @convention(c) (UInt32, UInt32) -> Void = EntryPoints.gles["glAttachShader"]
    let bindBuffer: @convention(c) (UInt32, UInt32) -> Void = EntryPoints.gles["glBindBuffer"]
    let bindFramebuffer: @convention(c) (UInt32, UInt32) -> Void = EntryPoints.gles["glBindFramebuffer"]
    let bindRenderbuffer: @convention(c) (UInt32, UInt32) -> Void = EntryPoints.gles["glBindRenderbuffer"]
    let bindTexture: @convention(c) (UInt32, UInt32) -> Void = EntryPoints.gles["glBindTexture"]
    let blendFunc: @convention(c) (UInt32, UInt32) -> Void = EntryPoints.gles["glBlendFunc"]
    let bufferData: @convention(c) (UInt32, Int, UnsafeRawPointer?, UInt32) -> Void = EntryPoints.gles["glBufferData"]
    let checkFramebufferStatus: @convention(c) (UInt32) -> UInt32 = EntryPoints.gles["glCheckFramebufferStatus"]
    let clearBufferfv: @convention(c) (UInt32, Int32, UnsafePointer<Float>) -> Void = EntryPoints.gles[
        "glClearBufferfv"]
    let compileShader: @convention(c) (UInt32) -> Void = EntryPoints.gles["glCompileShader"]
    let compressedTexImage2D:
        @convention(c) (UInt32, Int32, UInt32, Int32, Int32, Int32, Int32, UnsafeRawPointer) -> Void = EntryPoints.gles[
            "glCompressedTexImage2D"]
    let copyTexSubImage2D: @convention(c) (UInt32, Int32, Int32, Int32, Int32, Int32, Int32, Int32) -> Void =
        EntryPoints.gles["glCopyTexSubImage2D"]
    let createProgram: @convention(c) () -> UInt32 = EntryPoints.gles["glCreateProgram"]
    let createShader: @convention(c) (UInt32) -> UInt32 = EntryPoints.gles["glCreateShader"]
    let deleteFramebuffers: @convention(c) (Int32, UnsafePointer<UInt32>) -> Void = EntryPoints.gles[
        "glDeleteFramebuffers"]
    let deleteProgram: @convention(c) (UInt32) -> Void = EntryPoints.gles["glDeleteProgram"]
    let deleteRenderbuffers: @convention(c) (Int32, UnsafePointer<UInt32>) -> Void = EntryPoints.gles[
        "glDeleteRenderbuffers"]
    let deleteShader: @convention(c) (UInt32) -> Void = EntryPoints.gles["glDeleteShader"]
    let deleteSync: @convention(c) (OpaquePointer?) -> Void = EntryPoints.gles["glDeleteSync"]
    let deleteTextures: @convention(c) (Int32, UnsafePointer<UInt32>) -> Void = EntryPoints.gles["glDeleteTextures"]
    let disable: @convention(c) (UInt32) -> Void = EntryPoints.gles["glDisable"]
    let drawArraysInstanced: @convention(c) (UInt32, Int32, Int32, Int32) -> Void = EntryPoints.gles[
        "glDrawArraysInstanced"]
    let enable: @convention(c) (UInt32) -> Void = EntryPoints.gles["glEnable"]
    let enableVertexAttribArray: @convention(c) (UInt32) -> Void = EntryPoints.gles["glEnableVertexAttribArray"]
    let fenceSync: @convention(c) (UInt32, UInt32) -> OpaquePointer? = EntryPoints.gles["glFenceSync"]
    let finish: @convention(c) () -> Void = EntryPoints.gles["glFinish"]
    let flush: @convention(c) () -> Void = EntryPoints.gles["glFlush"]
    let framebufferRenderbuffer: @convention(c) (UInt32, UInt32, UInt32, UInt32) -> Void = EntryPoints.gles[
        "glFramebufferRenderbuffer"]
    let framebufferTexture2D: @convention(c) (UInt32, UInt32, UInt32, UInt32, Int32) -> Void = EntryPoints.gles[
        "glFramebufferTexture2D"]
    let genBuffers: @convention(c) (Int32, Names) -> Void = EntryPoints.gles["glGenBuffers"]
    let genFramebuffers: @convention(c) (Int32, Names) -> Void = EntryPoints.gles["glGenFramebuffers"]
    let genRenderbuffers: @convention(c) (Int32, Names) -> Void = EntryPoints.gles["glGenRenderbuffers"]
    let genTextures: @convention(c) (Int32, Names) -> Void = EntryPoints.gles["glGenTextures"]
    let getError: @convention(c) () -> UInt32 = EntryPoints.gles["glGetError"]
    let getIntegerv: @convention(c) (UInt32, Result) -> Void = EntryPoints.gles["glGetIntegerv"]
    let getProgramInfoLog: @convention(c) (UInt32, Int32, Result?, UnsafeMutablePointer<CChar>) -> Void =
        EntryPoints.gles["glGetProgramInfoLog"]
    let getProgramiv: @convention(c) (UInt32, UInt32, Result) -> Void = EntryPoints.gles["glGetProgramiv"]
    let getShaderInfoLog: @convention(c) (UInt32, Int32, Result?, UnsafeMutablePointer<CChar>) -> Void =
        EntryPoints.gles["glGetShaderInfoLog"]
    let getString: @convention(c) (UInt32) -> Text? = EntryPoints.gles["glGetString"]
    let getUniformLocation: @convention(c) (UInt32, Text) -> Int32 = EntryPoints.gles["glGetUniformLocation"]
    let linkProgram: @convention(c) (UInt32) -> Void = EntryPoints.gles["glLinkProgram"]
    let pixelStorei: @convention(c) (UInt32, Int32) -> Void = EntryPoints.gles["glPixelStorei"]
    let readPixels: @convention(c) (Int32, Int32, Int32, Int32, UInt32, UInt32, UnsafeMutableRawPointer) -> Void =
        EntryPoints.gles["glReadPixels"]
    let renderbufferStorage: @convention(c) (UInt32, UInt32, Int32, Int32) -> Void = EntryPoints.gles[
        "glRenderbufferStorage"]
    let shaderSource: @convention(c) (UInt32, Int32, UnsafePointer<Text>, UnsafePointer<Int32>?) -> Void =
        EntryPoints.gles["glShaderSource"]
    let texParameteri: @convention(c) (UInt32, UInt32, Int32) -> Void = EntryPoints.gles["glTexParameteri"]
    let texStorage2D: @convention(c) (UInt32, Int32, UInt32, Int32, Int32) -> Void = EntryPoints.gles["glTexStorage2D"]
    let texSubImage2D:
        @convention(c) (UInt32, Int32, Int32, Int32, Int32, Int32, UInt32, UInt32, UnsafeRawPointer) -> Void =
            EntryPoints.gles["glTexSubImage2D"]
    let uniform1fv: @convention(c) (Int32, Int32, UnsafePointer<Float>) -> Void = EntryPoints.gles["glUniform1fv"]
    let uniform1i: @convention(c) (Int32, Int32) -> Void = EntryPoints.gles["glUniform1i"]
    let uniform4i: @convention(c) (Int32, Int32, Int32, Int32, Int32) -> Void = EntryPoints.gles["glUniform4i"]
    let useProgram: @convention(c) (UInt32) -> Void = EntryPoints.gles["glUseProgram"]
    let vertexAttribDivisor: @convention(c) (UInt32, UInt32) -> Void = EntryPoints.gles["glVertexAttribDivisor"]
    let vertexAttribIPointer: @convention(c) (UInt32, Int32, UInt32, Int32, UnsafeRawPointer?) -> Void =
        EntryPoints.gles["glVertexAttribIPointer"]
    let vertexAttribPointer: @convention(c) (UInt32, Int32, UInt32, UInt8, Int32, UnsafeRawPointer?) -> Void =
        EntryPoints.gles["glVertexAttribPointer"]
    let viewport: @convention(c) (Int32, Int32, Int32, Int32) -> Void = EntryPoints.gles["glViewport"]
    let waitSync: @convention(c) (OpaquePointer?, UInt32, UInt64) -> Void = EntryPoints.gles["glWaitSync"]

    func integer(_ name: UInt32) -> Int {
        var value: Int32 = 0
        getIntegerv(name, &value)
        return Int(value)
    }

    func string(_ name: UInt32) -> String { getString(name).map(String.init(cString:)) ?? "" }

    func makeName(with generate: (Int32, Names) -> Void) -> UInt32 {
        var name: UInt32 = 0
        generate(1, &name)
        return name
    }

    func setTexture(_ parameter: UInt32, to value: UInt32) { texParameteri(GL.texture2D, parameter, Int32(value)) }

    /// Throws if any call has failed since the last check.
    func checkErrors() throws(GLError) {
        let code: UInt32 = getError()
        guard code != 0 else { return }
        // There is a flag for each kind of error. A lost context may never stop reporting.
        for _ in 0..<8 { _ = getError() }
        switch code {
        case GL.contextLost: throw GLError("the OpenGL ES context was lost")
        case GL.outOfMemory: throw GLError("OpenGL ES ran out of memory")
        default: throw GLError("OpenGL ES reported error 0x\(String(code, radix: 16))")
        }
    }
}
