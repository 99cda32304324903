import AcetateServer
import AcetateTestSupport
import AcetateViews
import Testing

struct DesktopTests {
    private final class Pad: UIView {
        var touches: [CGPoint] = []

        override func touchesBegan(_ touches: Set<UITouch>, with event: UIEvent?) {
            self.touches += touches.map { $0.location(in: self) }
        }
    }

    @Test func clientsAreShownSideBySideAndEachGetsItsOwnInput() throws {
        let folder: ScratchFolder = try ScratchFolder()
        let screen: Stage = try .served(at: nil, side: 200, clock: .real)
        let desktop: Desktop = Desktop(on: screen)
        var options: RenderServer.Options = RenderServer.Options()
        options.display = desktop
        let server: RenderServer = try RenderServer(socket: folder["socket"], options: options)
        defer { server.stop() }
        func open(_ color: UIColor) throws -> (stage: Stage, pad: Pad) {
            let stage: Stage = try .served(at: folder["socket"], side: 100, clock: .real)
            return stage.perform {
                let pad: Pad = Pad()
                pad.backgroundColor = color
                let controller: UIViewController = UIViewController()
                controller.view = pad
                stage.show(controller)
                return (stage, pad)
            }
        }
        let red: (stage: Stage, pad: Pad) = try open(.red)
        #expect(try eventually { try screen.pixel(100, 100) == 0xFFFF_0000 && screen.pixel(10, 100) == 0 })
        let blue: (stage: Stage, pad: Pad) = try open(.blue)
        #expect(try eventually { try screen.pixel(10, 100) == 0xFFFF_0000 && screen.pixel(190, 100) == 0xFF00_00FF })

        desktop.route(.touch(.began, at: CGPoint(x: 130, y: 90)), at: screen.time)
        #expect(eventually { blue.stage.perform { blue.pad.touches } == [CGPoint(x: 30, y: 40)] })
        #expect(red.stage.perform { red.pad.touches }.isEmpty)

        red.stage.serverLink?.close()
        #expect(try eventually { try screen.pixel(100, 100) == 0xFF00_00FF && screen.pixel(10, 100) == 0 })
    }
}
