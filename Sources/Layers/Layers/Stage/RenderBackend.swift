import AcetateCompositor

/// What draws a stage's frames. `AcetateGL` adds `gl` and `automatic`.
public struct RenderBackend: Sendable {
    /// What it asks of a window.
    package struct WindowChoice: Sendable {
        package let textureByteLimit: Int
        /// Whether a driver that draws on the processor counts as none.
        package var needsGPU: Bool = false
        /// Nil if nothing but GL will do. Otherwise it is told why the CPU draws.
        package let onFallback: (@Sendable (String) -> Void)?

        package init(textureByteLimit: Int, onFallback: (@Sendable (String) -> Void)?) {
            self.textureByteLimit = textureByteLimit
            self.onFallback = onFallback
        }
    }

    /// The vector kernels, on the processor.
    public static let cpu: RenderBackend = RenderBackend(inWindow: nil) { CPUBackend() }

    /// Nil if a window is to show pixels from the CPU.
    package let inWindow: WindowChoice?
    /// For a stage that has no window.
    let make: @Sendable () throws -> any Backend

    package init(inWindow: WindowChoice?, make: @escaping @Sendable () throws -> any Backend) {
        self.inWindow = inWindow
        self.make = make
    }
}

extension Stage {
    /// What draws now. A new one starts with a whole frame.
    package var currentBackend: any Backend {
        get { renderer.backend }
        set { renderer.backend = newValue }
    }
}
