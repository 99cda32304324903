extension Texture {
    /// GL's name for the encoding, if a driver with these extensions can sample it.
    func format(among extensions: Set<Substring>) -> UInt32? {
        switch encoding {
        case .pvrtc(let bits):
            extensions.contains("GL_IMG_texture_compression_pvrtc") ? (bits == 2 ? GL.pvrtc2 : GL.pvrtc4) : nil
        // Every ETC1 block is an ETC2 block, and OpenGL ES 3 requires ETC2.
        case .etc1, .etc2: GL.etc2
        case .etc2PunchThrough: GL.etc2PunchThrough
        case .etc2Alpha: GL.etc2Alpha
        case .astc:
            extensions.contains("GL_KHR_texture_compression_astc_ldr")
                ? Encoding.astcKinds.firstIndex(of: encoding).map { GL.firstASTC + UInt32($0) } : nil
        case .plain: nil
        }
    }
}

extension GLTexture {
    /// Uploads the first `levels` of a texture file as they are stored.
    convenience init(_ blocks: Texture, format: UInt32, levels: Int, discards: Discards) {
        let stored: ArraySlice<Bytes> = blocks.levels.prefix(levels)
        self.init(
            width: blocks.size.width, height: blocks.size.height, byteCount: stored.reduce(0) { $0 + $1.count },
            discards: discards)
        for (level, bytes) in stored.enumerated() {
            let size: ImageSize = blocks.size(ofLevel: level)
            gl.compressedTexImage2D(
                GL.texture2D, Int32(level), format, Int32(size.width), Int32(size.height), 0, Int32(bytes.count),
                bytes.start)
        }
        gl.setTexture(GL.maxLevel, to: UInt32(stored.count - 1))
        if stored.count > 1 { gl.setTexture(GL.minificationFilter, to: GL.linearMipmapLinear) }
        if !blocks.hasAlpha { gl.setTexture(GL.swizzleAlpha, to: GL.one) }
    }
}
