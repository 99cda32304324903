import AcetateGL

/// Owns a native window, and puts a stage's frames in it. Only the display thread uses one.
protocol Presenter: AnyObject {
    var window: NativeWindow { get }

    /// - Parameter changes: Where `frame` differs from the last one shown; nil if the window has lost its picture.
    func show(_ frame: StageFrame, changes: [IntRect]?) throws

    /// Is told of the stage before its first frame.
    func attach(to stage: Stage)
}

extension Presenter {
    func attach(to stage: Stage) {}
}

extension NativeWindow.Request {
    /// Opens the window, with the presenter that suits the back end.
    ///
    /// - Parameter stageOptions: Is changed to what a stage needs in order to draw for that presenter.
    func open(on sdl: SDL, stageOptions: inout Stage.Options) throws -> any Presenter {
        if let choice = stageOptions.backend.source as? GLChoice {
            do {
                let presenter: GLPresenter = try GLPresenter(self, on: sdl, choice: choice)
                // The presenter brings its own back end when it is attached.
                stageOptions.backend = .cpu
                return presenter
            } catch  where !(error is StageError) {
                guard let onFallback = choice.onFallback else { throw GLError("OpenGL ES cannot be used: \(error)") }
                onFallback("\(error)")
            }
        }
        return SurfacePresenter(window: try NativeWindow(self, on: sdl))
    }
}
