import AcetateGraphics
import AcetateTestSupport
import Foundation
import Testing

/// Builds and runs the example app as `acetate run` does, and goes through its screens with a real mouse and keyboard.
struct PostcardsTests {
    private static let white: Pixel = 0xFFFF_FFFF
    private static let black: Pixel = 0xFF00_0000

    private let display: VirtualDisplay

    init() throws { display = try VirtualDisplay(height: 900) }

    private func wait(for what: String, at x: Int, _ y: Int, _ isMet: (Pixel) -> Bool) throws {
        try display.wait(for: what) { isMet(try display.pixel(x, y)) }
        // What is animating takes no touches.
        Thread.sleep(forTimeInterval: 0.7)
    }

    @Test func everyScreenAnswersToRealInput() throws {
        display.patience = 300
        let package: URL = display.folder["Postcards"]
        try FileManager.default.createDirectory(at: package, withIntermediateDirectories: true)
        for name in ["Package.swift", "Sources"] {
            try FileManager.default.copyItem(
                at: SharedFiles.checkout.appending(path: "Examples/Postcards/\(name)"),
                to: package.appending(path: name))
        }
        // SwiftPM closes the socket by which Foundation watches a child, and Foundation then stops reaping the others.
        // A shell in between keeps it open.
        let driver: String = Bundle.main.bundleURL.appending(path: "acetate-swift").path
        try display.launch(
            ["-c", #""$@"; exit $?"#, "sh", driver, "run", "--package-path", package.path, "Postcards"],
            program: URL(filePath: "/bin/sh"), title: "Postcards")
        display.patience = 60
        try wait(for: "a photo", at: 300, 180) { $0 != Self.white && $0 != Self.black }
        let sky: Pixel = try display.pixel(300, 180)

        try display.send(
            "mousemove 200 300 mousedown 1 mousemove 200 330 sleep 0.1 mousemove 200 700 sleep 0.3 mouseup 1")
        try wait(for: "a new postcard", at: 300, 180) { $0 != sky && $0 != Self.white }

        try display.send("mousemove 200 260 click 1")
        try wait(for: "the photo's page", at: 8, 200) { $0 == Self.black }
        try display.send("mousemove 200 480 click --repeat 2 --delay 60 1")
        try wait(for: "the zoom", at: 8, 200) { $0 != Self.black }
        try display.send("mousemove 30 80 click 1")
        try wait(for: "the feed", at: 8, 200) { $0 == Self.white }

        try display.send("mousemove 290 790 click 1")
        try wait(for: "the form", at: 8, 200) { $0 == 0xFFF2_F2F7 }
        try display.send("mousemove 200 160 click 1 sleep 0.5 type Ann")
        try wait(for: "the button to send", at: 60, 628) { $0 == 0xFF00_7AFF }
        try display.send("mousemove 335 498 click 1")
        try wait(for: "the dark appearance", at: 8, 200) { $0 == Self.black }
        try display.send("mousemove 60 628 click 1")
        try wait(for: "the alert", at: 70, 425) { $0 == 0xFF2C_2C2E }
        #expect(!display.log.contains("acetate: warning"), "\(display.log)")
    }
}
