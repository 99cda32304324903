/// How a stage is to use OpenGL ES. A window makes its own back end from this.
package struct GLChoice: BackendSource {
    /// Nil to share the textures of all stages that have no window.
    private let ownByteLimit: Int?
    /// Whether GL is only for a window, and a driver that draws on the processor counts as none.
    package let needsGPU: Bool
    /// Nil if nothing but GL will do. Otherwise it is told why the CPU draws in a window.
    package let onFallback: (@Sendable (String) -> Void)?

    package init(ownByteLimit: Int? = nil, needsGPU: Bool = false, onFallback: (@Sendable (String) -> Void)? = nil) {
        self.ownByteLimit = ownByteLimit
        self.needsGPU = needsGPU
        self.onFallback = onFallback
    }

    package var textureByteLimit: Int { ownByteLimit ?? GLDevice.usualTextureByteLimit }

    package func makeBackend() throws -> any Backend {
        if needsGPU { return CPUBackend() }
        guard let ownByteLimit else { return GLBackend(on: try GLDevice.shared()) }
        return GLBackend(on: try GLDevice(textureByteLimit: ownByteLimit))
    }
}
