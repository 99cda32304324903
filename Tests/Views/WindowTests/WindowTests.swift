import Acetate
import AcetateDemos
import AcetateTestSupport
import Testing

/// A red square that crosses a coloured sheet in its first second, and a state that turns the sheet white.
private func caml(sheet: String = "0 0 1") -> String {
    """
    <caml xmlns="http://www.apple.com/CoreAnimation/1.0">
      <CALayer id="sheet" bounds="0 0 200 100" position="100 50" backgroundColor="\(sheet)">
        <sublayers>
          <CALayer bounds="0 0 20 20" position="190 50" backgroundColor="1 0 0">
            <animations>
              <animation type="CABasicAnimation" keyPath="position.x" duration="1">
                <fromValue type="real" value="10"/><toValue type="real" value="170"/>
              </animation>
            </animations>
          </CALayer>
        </sublayers>
        <states><LKState name="White"><elements>
          <LKStateSetValue targetId="sheet" keyPath="backgroundColor"><value type="CGColor" value="1 1 1"/></LKStateSetValue>
        </elements></LKState></states>
      </CALayer>
    </caml>
    """
}

extension VirtualDisplay {
    fileprivate func play(_ options: String..., environment: [String: String] = [:]) throws {
        try caml().write(to: folder["scene.caml"], atomically: true, encoding: .utf8)
        try launch(["play", folder["scene.caml"].path] + options, environment: environment)
    }

    fileprivate func waitForPicture(
        _ stage: Stage, at time: Double? = nil, sourceLocation: SourceLocation = #_sourceLocation
    ) throws {
        let expected: Bitmap = try #require(stage.image(at: time).bitmap)
        try wait(for: "the picture", sourceLocation: sourceLocation) {
            PixelDifference(try screenshot(width: expected.width, height: expected.height), expected).largest <= 2
        }
    }

    fileprivate func waitForPixel(_ x: Int, _ y: Int, _ color: Pixel, sourceLocation: SourceLocation = #_sourceLocation)
        throws
    {
        try wait(for: "a colour at \(x), \(y)", sourceLocation: sourceLocation) { try pixel(x, y) == color }
    }
}

/// Each test runs the real command on an X server, sends it real input, and compares the screen with a headless stage.
@Suite(.serialized) struct WindowTests {
    private static let red: Pixel = 0xFFFF_0000
    private static let green: Pixel = 0xFF00_FF00
    private static let blue: Pixel = 0xFF00_00FF

    private let display: VirtualDisplay

    init() throws { display = try VirtualDisplay() }

    @Test func aDemoIsDraggedScrolledAndResized() throws {
        let stage: Stage = try Stage(size: CGSize(width: 320, height: 240))
        let demo: Demo = try #require(Demo.all.first { $0.name == "cards" })
        let feed: UIScrollView = try #require(stage.show(demo.best, files: DemoFiles()).view as? UIScrollView)
        try display.launch(["demo", "cards", "--size", "320x240", "--backend", "cpu"])
        try display.waitForPicture(stage)
        // A drag of 110 points, of which the first 10 only tell it from a tap; a rest; and two notches of the wheel.
        try display.send("mousemove 100 200 mousedown 1 mousemove 100 150 mousemove 100 90")
        feed.contentOffset.y = 100
        try display.waitForPicture(stage)
        try display.send("sleep 0.1 mouseup 1 click --repeat 2 --delay 10 5 windowsize WINDOW 640 300")
        try stage.resize(to: CGSize(width: 640, height: 300))
        feed.contentOffset.y = 220
        try display.waitForPicture(stage)
        #expect(try display.quit() == 0)
    }

    @Test func aButtonIsPressedWhereItIsShownOnADenseDesktop() throws {
        let stage: Stage = try Stage(size: CGSize(width: 170, height: 130), scale: 2)
        let demo: Demo = try #require(Demo.all.first { $0.name == "buttons" })
        try stage.show(demo.best, files: DemoFiles())
        try "Xft.dpi: 192\n".write(to: display.folder["resources"], atomically: true, encoding: .utf8)
        try display.launch(
            ["demo", "buttons", "--size", "170x130", "--backend", "cpu"],
            environment: ["XENVIRONMENT": display.folder["resources"].path])
        for (commands, phase) in [("mousemove 100 180 mousedown 1", UITouch.Phase.began), ("mouseup 1", .ended)] {
            let before: Bitmap = try #require(stage.image().bitmap)
            stage.send(.touch(phase, at: CGPoint(x: 50, y: 90)))
            let after: Bitmap = try #require(stage.image().bitmap)
            #expect(PixelDifference(before, after).largest > 50)
            try display.send(commands)
            try display.waitForPicture(stage)
        }
    }

    @Test(arguments: ["cpu", "gl"]) func aDocumentPlaysAndIsScrubbedBackIntoAFinishedAnimation(backend: String) throws {
        try display.play("--backend", backend)
        try display.waitForPixel(195, 50, Self.red)
        try display.send("key space Home Right Right")
        let document: Document = try Document(contentsOf: display.folder["scene.caml"])
        let stage: Stage = try document.makeStage()
        try display.waitForPicture(stage, at: 0.5)
        // A quarter of the width is a quarter of the loop.
        try display.send("windowsize WINDOW 400 200")
        try display.waitForPixel(180, 100, Self.red)
        try display.send("mousemove 200 20 mousedown 1 mousemove 300 20 mouseup 1 key s")
        try display.waitForPixel(278, 100, Self.red)
        try display.waitForPixel(236, 100, 0xFFFF_FFFF)
        #expect(try display.quit() == 0)
    }

    @Test func savingReloadsAndAMistakeKeepsTheLastGoodDocument() throws {
        try display.play("--paused", "--time", "0.5", "--size", "600x300")
        try display.waitForPixel(2, 2, Self.blue)
        try "<caml><CALayer".write(to: display.folder["scene.caml"], atomically: false, encoding: .utf8)
        try display.wait(for: "a warning") { display.log.contains("scene.caml:1") && display.log.contains("last good") }
        try display.wait(for: "its banner") { try display.pixel(330, 150) != Self.blue }
        #expect(try display.pixel(2, 2) == Self.blue)
        try caml(sheet: "0 1 0").write(to: display.folder["scene.caml"], atomically: true, encoding: .utf8)
        try display.waitForPixel(2, 2, Self.green)
        #expect(try display.pixel(270, 150) == Self.red && display.pixel(330, 150) == Self.green)
        try display.send("key f")
        try display.wait(for: "the frame times") { try display.pixel(585, 20) != Self.green }
        try display.send("key shift+o")
        try display.wait(for: "an overlay") { try display.pixel(2, 2) != Self.green }
    }

    @Test func onlyChangesAreSentAndAStillWindowSleeps() throws {
        try display.play("--paused", "--size", "600x300", "--backend", "cpu")
        try display.waitForPixel(30, 150, Self.red)
        try display.wait(for: "half a second without waking") {
            let before: Int = display.wakeCount
            Thread.sleep(forTimeInterval: 0.5)
            return before > 0 && display.wakeCount == before
        }
        try display.scribble(Self.green, x: 590, y: 5)
        try display.send("key h")
        try display.wait(for: "the help") { try display.pixel(14, 20) != Self.blue }
        #expect(try display.pixel(590, 5) == Self.green)
    }
}

struct NoDisplayTests {
    @Test(arguments: ["x11", "offscreen"]) func playSaysSoAndPointsToRender(driver: String) throws {
        let folder: ScratchFolder = try ScratchFolder()
        try caml().write(to: folder["scene.caml"], atomically: true, encoding: .utf8)
        var environment: [String: String] = VirtualDisplay.isolatedEnvironment(in: folder)
        environment["SDL_VIDEODRIVER"] = driver
        let result = try VirtualDisplay.run(["play", folder["scene.caml"].path], environment: environment)
        #expect(result.status == 1 && result.errors.contains("no display") && result.errors.contains("acetate render"))
    }
}
