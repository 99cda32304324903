extension TextureBlocks {
    /// GL's name for the encoding, if a driver with these extensions can sample it.
    func format(among extensions: Set<Substring>) -> UInt32? {
        switch encoding {
        case .pvrtc(let bits):
            extensions.contains("GL_IMG_texture_compression_pvrtc") ? (bits == 2 ? GL.pvrtc2 : GL.pvrtc4) : nil
        // OpenGL ES 3 requires ETC2.
        case .etc2: GL.etc2
        case .etc2PunchThrough: GL.etc2PunchThrough
        case .etc2Alpha: GL.etc2Alpha
        case .astc(let kind):
            extensions.contains("GL_KHR_texture_compression_astc_ldr") ? GL.firstASTC + UInt32(kind) : nil
        }
    }
}

extension GLTexture {
    /// Uploads the first `levels` of a texture file as they are stored.
    convenience init(_ blocks: TextureBlocks, format: UInt32, levels: Int, discards: Discards) {
        let stored: ArraySlice<(width: Int, height: Int, bytes: Data)> = blocks.levels.prefix(levels)
        self.init(
            width: stored[0].width, height: stored[0].height, byteCount: stored.reduce(0) { $0 + $1.bytes.count },
            discards: discards)
        for (number, level) in stored.enumerated() {
            level.bytes.withUnsafeBytes { bytes in
                guard let start = bytes.baseAddress else { return }
                gl.compressedTexImage2D(
                    GL.texture2D, Int32(number), format, Int32(level.width), Int32(level.height), 0, Int32(bytes.count),
                    start)
            }
        }
        gl.setTexture(GL.maxLevel, to: UInt32(stored.count - 1))
        if stored.count > 1 { gl.setTexture(GL.minificationFilter, to: GL.linearMipmapLinear) }
        if !blocks.hasAlpha { gl.setTexture(GL.swizzleAlpha, to: GL.one) }
    }
}
