/// Owns a native window, and puts a stage's frames in it. Only the display thread uses one.
protocol Presenter: AnyObject {
    var window: NativeWindow { get }

    /// - Parameter changes: Where `frame` differs from the last one shown; nil if the window has lost its picture.
    func show(_ frame: StageFrame, changes: [IntRect]?) throws
}

extension NativeWindow.Request {
    /// Opens the window, with the presenter that suits the back end.
    ///
    /// - Parameter stageOptions: Is changed to what a stage needs in order to draw for that presenter.
    func open(on sdl: SDL, stageOptions: inout Stage.Options) throws -> any Presenter {
        SurfacePresenter(window: try NativeWindow(self, on: sdl))
    }
}
