import AcetateWindow

/// The options of the subcommands that open a window.
enum WindowOptions {
    static let size: Option<CGSize> = .size("size", help: "The size in points.")
    static let scale: Option<Double> = .number(
        "scale", in: 0.1...16, help: "Pixels to a point. For a window, the default is the desktop's setting.")
    static let fullScreen: Option<Bool> = .flag("fullscreen", help: "Cover the display.")

    static let all: [OptionSyntax] = [
        size.syntax, scale.syntax, fullScreen.syntax, DocumentOptions.overlay.syntax, DocumentOptions.threads.syntax,
        BackendChoice.option.syntax,
    ]

    static func stageOptions(_ arguments: Arguments) throws -> Stage.Options {
        Stage.Options(
            threadCount: try arguments.value(of: DocumentOptions.threads),
            backend: try BackendChoice.backend(from: arguments))
    }

    /// - Parameter alternative: Says what to do instead where there can be no window.
    static func open(title: String, size: CGSize, stage: Stage.Options, _ arguments: Arguments, alternative: String)
        throws
        -> StageWindow
    {
        let options: StageWindow.Options = StageWindow.Options(
            isFullScreen: arguments.has(fullScreen), zoom: try arguments.value(of: scale).map { CGFloat($0) },
            stage: stage)
        let overlay: Overlay? = try arguments.value(of: DocumentOptions.overlay)
        do {
            let window: StageWindow = try StageWindow(title: title, size: size, options: options)
            window.stage.overlay = overlay
            return window
        } catch let error as WindowError where error == .noDisplay || error == .missingLibrary {
            throw WindowError.failed("\(error). \(alternative)")
        }
    }
}
