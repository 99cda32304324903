/// What draws a stage's frames. `AcetateGL` adds `gl` and `automatic`.
public struct RenderBackend: Sendable {
    /// The vector kernels, on the processor.
    public static let cpu: RenderBackend = RenderBackend(CPUSource())

    package let source: any BackendSource

    package init(_ source: any BackendSource) { self.source = source }
}

/// Makes back ends of one kind.
package protocol BackendSource: Sendable {
    func makeBackend() throws -> any Backend
}

private struct CPUSource: BackendSource {
    func makeBackend() -> any Backend { CPUBackend() }
}

extension Stage {
    /// What draws now. A new one starts with a whole frame.
    package var currentBackend: any Backend {
        get { renderer.backend }
        set { renderer.backend = newValue }
    }
}
