extension RenderBackend {
    /// OpenGL ES 3, on a GPU if there is one. Making a stage throws `GLError` if GL cannot be used.
    ///
    /// All such stages without a window share their textures, under a budget of 256 MiB.
    public static let gl: RenderBackend = RenderBackend(GLChoice())

    /// As `gl`, but each stage has textures of its own, and keeps at most this much of them between frames.
    public static func gl(textureByteLimit: Int) -> RenderBackend {
        RenderBackend(GLChoice(ownByteLimit: textureByteLimit))
    }

    /// GL for a window on a GPU, and otherwise the CPU. If a window cannot have GL, or loses it, a line on standard
    /// error says why.
    public static let automatic: RenderBackend = automatic {
        try? FileHandle.standardError.write(contentsOf: Data("\($0)\n".utf8))
    }

    /// As `automatic`, but the sentence goes to `onFallback`, on any thread.
    public static func automatic(onFallback: @escaping @Sendable (String) -> Void) -> RenderBackend {
        RenderBackend(GLChoice(needsGPU: true) { onFallback("Drawing on the CPU: \($0).") })
    }
}
