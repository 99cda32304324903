import Acetate
import AcetateTestSupport
import Testing

/// Opens a profile's page in headless Chromium, and uses it as a person would.
@Suite(.enabled(if: Chromium.isExpected)) struct PageTests {
    private static let name: String = "</script><b>"

    /// Leaves what it saw in the page, from where it is read back.
    private static let visit: String = """
        addEventListener("load", async () => {
          const all = (selector) => [...document.querySelectorAll(selector)], one = (selector) => all(selector)[0];
          const press = (selector, text) => all(selector).find((element) => element.textContent === text).click();
          const pixel = async (image, x, y) => {
            if (!image.complete) await new Promise((done) => image.onload = done);
            const context = new OffscreenCanvas(200, 200).getContext("2d");
            context.drawImage(image, 0, 0);
            return [...context.getImageData(x, y, 1, 1).data].join();
          };
          const outline = () => {
            const box = one("#outlines div").getBoundingClientRect(), frame = one("#frame").getBoundingClientRect();
            return [box.x - frame.x, box.y - frame.y, box.width, box.height].map(Math.round).join();
          };
          const seen = { title: document.title, heading: one("h1").textContent, finding: one("article h3").textContent };
          seen.tree = all(".row .name").map((name) => name.textContent).join("|");
          seen.bold = all("b").map((element) => element.textContent).join("|");
          const chart = one("#chart"), ink = chart.getContext("2d").getImageData(0, 0, chart.width, chart.height);
          seen.chart = String(new Set(new Uint32Array(ink.data.buffer)).size > 3);
          seen.frame = await pixel(one("#frame"), 70, 70);
          one(".culprit").click();
          [seen.selectedRow, seen.outline] = [one(".row.selected .name").textContent, outline()];
          one("#times button:last-child").click();
          seen.laterOutline = outline();
          press(".row .name", "plain");
          [seen.selectedCulprits, seen.plainOutline] = [String(all(".culprit.selected").length), outline()];
          press("#overlays button", "offscreen");
          [seen.tinted, seen.untinted] = [await pixel(one("#tint"), 70, 70), await pixel(one("#tint"), 170, 170)];
          press("#overlays button", "none");
          seen.tintHidden = String(one("#tint").hidden);
          seen.requests = String(performance.getEntriesByType("resource").length);
          document.body.textContent = "seen:" + encodeURIComponent(JSON.stringify(seen)) + ":seen";
        });
        """

    @Test func thePageShowsNamesAsTextAndLinksItsParts() throws {
        let profile: Profile = try .of(pictures: 2) { root in
            let card: CALayer = root.addBox(Self.name)
            card.mask = CALayer().addBox(at: 0)
            root.addBox("plain", at: 150, side: 40)
            return { card.position.x = CGFloat(70 + $0) }
        }
        let title: String = "<img src=x> & \"é\" <!--"
        let page: String = try profile.html(title: title).replacing(
            "</body>", with: "<script>\(Self.visit)</script></body>")
        let document: String = try Chromium.document(afterLoading: page)
        let report: Substring = try #require(
            document.firstMatch(of: /seen:([^:"]+):seen/)?.1, "\(document.prefix(2_000))")
        let seen: [String: String] = try JSONDecoder().decode(
            [String: String].self, from: Data((report.removingPercentEncoding ?? "").utf8))
        let expected: [String: String] = [
            "title": title, "heading": title, "finding": "1. Mask", "tree": "CALayer|\(Self.name)|mask|plain",
            "bold": Self.name, "chart": "true", "frame": "51,102,204,255", "selectedRow": Self.name,
            "outline": "20,20,100,100", "laterOutline": "26,20,100,100", "selectedCulprits": "0",
            "plainOutline": "150,150,40,40", "tinted": "255,255,0,102", "untinted": "0,0,0,0", "tintHidden": "true",
            "requests": "0",
        ]
        for (key, value) in expected { #expect(seen[key] == value, "\(key)") }
    }
}

private enum Chromium {
    private static let program: URL = URL(filePath: "/usr/bin/chromium")

    /// In CI the test always runs.
    static let isExpected: Bool =
        SharedFiles.areRequired
        || FileManager.default.isExecutableFile(atPath: program.path)

    /// The markup once the page's scripts have run, or else what Chromium complained of.
    static func document(afterLoading page: String) throws -> String {
        let scratch: ScratchFolder = try ScratchFolder()
        try Data(page.utf8).write(to: scratch["page.html"])
        try Data().write(to: scratch["output"])
        let process: Process = Process()
        let output: FileHandle = try FileHandle(forWritingTo: scratch["output"])
        process.executableURL = URL(filePath: "/usr/bin/timeout")
        // The sandbox needs privileges that containers lack. No host name resolves, so nothing leaves the machine.
        process.arguments = [
            "240", program.path, "--headless", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage",
            "--disable-background-networking", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND",
            "--user-data-dir=\(scratch["profile"].path)", "--window-size=1400,1000", "--virtual-time-budget=20000",
            "--dump-dom", scratch["page.html"].absoluteString,
        ]
        process.standardOutput = output
        process.standardError = output
        try process.run()
        process.waitUntilExit()
        return String(decoding: try Data(contentsOf: scratch["output"]), as: UTF8.self)
    }
}
