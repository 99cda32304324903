import AcetateServer
import AcetateWindow

extension Subcommand {
    static let server: Subcommand = Subcommand(
        "server", summary: "Animate and draw for other programs, and show them in a window.",
        discussion: """
            A program uses the server when ACETATE_SERVER names its socket. Those with a real clock are shown side by \
            side, and go on moving while they are blocked or stopped. 'profile --attach' watches them.

            Only this user can connect. A client that passes a limit is dropped, with the reason.
            """,
        options: [
            Server.socket.syntax, Server.headless.syntax, WindowOptions.size.syntax, WindowOptions.scale.syntax,
            WindowOptions.fullScreen.syntax, DocumentOptions.threads.syntax, Server.memory.syntax,
            Server.frameTime.syntax,
        ],
        examples: ["--socket /tmp/acetate.socket", "--socket ci.socket --headless --client-memory 512"], run: Server.run
    )
}

private enum Server {
    private static let usualSize: CGSize = CGSize(width: 1024, height: 900)
    /// How often it looks for a signal.
    private static let pollInterval: Double = 0.2

    static let socket: Option<URL> = Option(
        "socket", "PATH", help: "The Unix socket to listen on.", expecting: "a path", completion: .files
    ) { $0.isEmpty ? nil : URL(fileURLWithPath: $0) }.required
    static let headless: Option<Bool> = .flag("headless", help: "Open no window, as happens where there is no display.")
    static let memory: Option<Int> = .integer(
        "client-memory", in: 16...1 << 20,
        help: "The megabytes that one client's pictures and layers may take. The default is 2048.")
    static let frameTime: Option<Double> = .number(
        "frame-time", "S", in: 0.01...3_600, help: "The seconds that one frame may take. The default is 10.")

    static func run(_ arguments: Arguments, console: Console) throws {
        let url: URL = try arguments.requiredValue(of: socket)
        var options: RenderServer.Options = RenderServer.Options()
        options.limits.memory = try arguments.value(of: memory).map { $0 << 20 } ?? options.limits.memory
        options.limits.frameSeconds = try arguments.value(of: frameTime) ?? options.limits.frameSeconds
        options.threadCount = try arguments.value(of: DocumentOptions.threads)
        options.log = console.note
        let window: StageWindow? = arguments.has(headless) ? nil : try openWindow(arguments, console: console)
        options.display = window.map(makeDesktop)
        try Interruption.deferring {
            let server: RenderServer = try RenderServer(socket: url, options: options)
            defer { server.stop() }
            console.note("Listening on \(url.relativePath).")
            guard let window else { return waitForSignal() }
            Thread.detachNewThread {
                waitForSignal()
                window.close()
            }
            try window.run()
        }
    }

    private static func waitForSignal() {
        while (try? Interruption.check()) != nil { Thread.sleep(forTimeInterval: pollInterval) }
    }

    private static func openWindow(_ arguments: Arguments, console: Console) throws -> StageWindow? {
        var options: StageWindow.Options = StageWindow.Options(
            isFullScreen: arguments.has(WindowOptions.fullScreen),
            zoom: try arguments.value(of: WindowOptions.scale).map { CGFloat($0) })
        options.stage.backgroundColor = CGColor(gray: 0.15, alpha: 1)
        // It must not be its own client.
        options.stage.server = nil
        do {
            return try StageWindow(
                title: "Acetate server", size: try arguments.value(of: WindowOptions.size) ?? usualSize,
                options: options)
        } catch let error as WindowError where error == .noDisplay || error == .missingLibrary {
            console.note("Running without a window: \(error).")
            return nil
        }
    }

    private static func makeDesktop(in window: StageWindow) -> Desktop {
        let desktop: Desktop = Desktop(on: window.stage) { [weak window] in window?.setTakesText($0) }
        window.onResize = { _ in desktop.layOut() }
        window.onInput = desktop.route
        return desktop
    }
}
