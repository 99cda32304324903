import AcetateCompositor
import AcetateGL

/// Shows frames that never leave the GPU. If GL is lost and the CPU may take over, it shows the CPU's from then on.
final class GLPresenter: Presenter {
    let window: NativeWindow
    private let backend: GLBackend
    /// Nil once the CPU draws.
    private var context: WindowContext?
    private let onFallback: (@Sendable (String) -> Void)?
    private weak var stage: Stage?

    /// - Throws: If GL cannot be used, or if the choice needs a GPU and there is none.
    init(_ request: NativeWindow.Request, on sdl: SDL, choice: GLChoice) throws {
        let context: WindowContext = try WindowContext(request, on: sdl)
        let device: GLDevice = try context.target.makeDevice(textureByteLimit: choice.textureByteLimit)
        if choice.needsGPU, device.isSoftware {
            device.close()
            throw GLError("\(device.renderer) is not a GPU")
        }
        backend = GLBackend(on: device, keepsFrame: true, onFailure: choice.onFallback)
        window = context.window
        self.context = context
        onFallback = choice.onFallback
        context.reveal()
    }

    /// SDL ends the EGL display with the window, and the stage may be asked for pictures after that.
    deinit { leaveGL() }

    func attach(to stage: Stage) {
        self.stage = stage
        stage.currentBackend = backend
    }

    func show(_ frame: StageFrame, changes: [IntRect]?) throws {
        if let context, !backend.hasHandedOver {
            do {
                try context.update { size throws(GLError) in
                    try backend.present(width: size.width, height: size.height)
                }
            } catch  where onFallback != nil {
                _ = backend.successor(after: "\(error)")
                leaveGL()
            }
            return
        }
        leaveGL()
        try SurfacePresenter(window: window).show(frame, changes: changes)
    }

    private func leaveGL() {
        guard context != nil else { return }
        stage?.currentBackend = CPUBackend()
        backend.device.close()
        context = nil
    }
}
