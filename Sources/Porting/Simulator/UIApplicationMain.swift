// swift-format-ignore-file: AlwaysUseLowerCamelCase

internal import AcetateWindow

/// Shows the simulated screen in a window, launches the app, and ends the program when the window closes.
///
/// The delegate is of the program's class that conforms to `UIApplicationDelegate`, whatever names are passed.
@MainActor @discardableResult public func UIApplicationMain(
    _ argc: Int32, _ argv: UnsafeMutablePointer<UnsafeMutablePointer<CChar>?>, _ principalClassName: String?,
    _ delegateClassName: String?
) -> Int32 {
    Simulator.attempt {
        let window: StageWindow = try StageWindow(
            title: ProcessInfo.processInfo.processName, size: Simulator.settings.device.size)
        Simulator.show(window.stage)
        window.stage.perform { UIApplication.shared.launch() }
        try window.run()
        window.stage.perform { UIApplication.shared.terminate() }
    }
    exit(0)
}

extension UIApplicationDelegate {
    /// What `@main` calls.
    @MainActor public static func main() { UIApplicationMain(CommandLine.argc, CommandLine.unsafeArgv, nil, nil) }
}
