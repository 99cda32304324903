import Acetate
import AcetateGL
import AcetateTestSupport
import Testing

@Suite(.serialized) struct GLWindowTests {
    private static let scene: String =
        #"<caml><CALayer bounds="0 0 90 60" position="45 30" backgroundColor="1 0 0"/></caml>"#
    /// EGL is told of no drivers.
    private static let withoutGL: [String: String] = ["__EGL_VENDOR_LIBRARY_FILENAMES": "/dev/null"]
    private static let reasons: Locked<[String]> = Locked([])

    @Test(arguments: [[:], withoutGL]) func autoSaysWhyTheCPUDraws(environment: [String: String]) throws {
        let display: VirtualDisplay = try VirtualDisplay()
        try Self.scene.write(to: display.folder["scene.caml"], atomically: true, encoding: .utf8)
        try display.launch(
            ["play", display.folder["scene.caml"].path],
            environment: environment.merging(["LIBGL_ALWAYS_SOFTWARE": "1"]) { $1 })
        try display.wait(for: "the picture") { try display.pixel(2, 2) == 0xFFFF_0000 }
        #expect(
            display.log.contains("Drawing on the CPU: ") && display.log.contains("not a GPU") == environment.isEmpty,
            "\(display.log)")
    }

    @Test func anExplicitGLFailsWithoutADriver() throws {
        let display: VirtualDisplay = try VirtualDisplay()
        let result = try VirtualDisplay.run(
            ["demo", "cards", "--backend", "gl"], environment: display.environment.merging(Self.withoutGL) { $1 })
        #expect(result.status == 1 && result.errors.contains("OpenGL ES"), "\(result.errors)")
    }

    @Test func aWindowUsesEGLAloneAndSoNeedsNoGLX() throws {
        let display: VirtualDisplay = try VirtualDisplay(serverOptions: ["-extension", "GLX"])
        try Self.scene.write(to: display.folder["scene.caml"], atomically: true, encoding: .utf8)
        try display.launch(["play", display.folder["scene.caml"].path, "--backend", "gl"])
        try display.wait(for: "the picture") { try display.pixel(2, 2) == 0xFFFF_0000 }
        #expect(try display.quit() == 0 && display.log.isEmpty, "\(display.log)")
    }

    /// In a process of its own, since a process has one display for life.
    @Test func aWindowGoesOnWithTheCPUWhenItsContextIsLost() async throws {
        let display: VirtualDisplay = try VirtualDisplay()
        defer { withExtendedLifetime(display) {} }
        await #expect(processExitsWith: .success) {
            [environment = display.environment as [String: String], screen = display.screenFile as URL] in
            for (name, value) in environment { setenv(name, value, 1) }
            let queue: DispatchQueue = DispatchQueue(label: "callbacks")
            let choice: GLChoice = GLChoice(
                ownByteLimit: 1 << 24,
                onFallback: { reason in GLWindowTests.reasons.withLock { $0.append(reason) } })
            let options: Stage.Options = Stage.Options(
                callbackQueue: queue, backend: RenderBackend(choice))
            let window: StageWindow = try StageWindow(
                title: "", size: CGSize(width: 200, height: 200), options: StageWindow.Options(stage: options))
            func show(_ color: Pixel) async throws {
                window.stage.perform { window.stage.rootLayer.backgroundColor = CGColor(RGBA(pixel: color)) }
                for _ in 0..<2000 where try VirtualDisplay.pixel(320, 240, of: screen) != color {
                    try await Task.sleep(for: .milliseconds(30))
                }
                try #require(try VirtualDisplay.pixel(320, 240, of: screen) == color)
            }
            try await show(0xFFFF_8000)
            let backend: GLBackend = try #require(window.stage.currentBackend as? GLBackend)
            #expect(backend.work.drawCalls > 0 && backend.work.readBackBytes == 0)
            // EGL lets two contexts share only if both or neither are told of resets, so this holds for the window's too.
            #expect(backend.device.hearsOfResets)
            #expect(try window.stage.image().bitmap?.pixels[0] == 0xFFFF_8000)

            backend.device.close()
            try await show(0xFF00_80FF)
            let reasons: [String] = GLWindowTests.reasons.withLock { $0 }
            #expect(reasons == ["the OpenGL ES context was lost"])
            window.close()
            try await window.waitUntilClosed()
        }
    }
}
