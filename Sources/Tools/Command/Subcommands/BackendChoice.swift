import AcetateGL

/// The values of `--backend`.
enum BackendChoice: String, CaseIterable {
    case cpu, gl, auto

    static let option: Option<BackendChoice> = .choice(
        "backend", "cpu|gl|auto", help: "What draws. The default, auto, takes OpenGL ES only for a window on a GPU.")

    static func backend(from arguments: Arguments) throws -> RenderBackend {
        switch try arguments.value(of: option) ?? .auto {
        case .cpu: .cpu
        case .gl: .gl
        case .auto: .automatic
        }
    }
}
