extension Profile {
    /// One page that needs no other file: the summary, a chart of frame times, the frames that were kept with their
    /// overlays, the findings and the layer tree.
    public func html(title: String = "Profile") throws -> String {
        let data: Data = try JSONEncoder.sorting.encode(PageData(self, title: title))
        // All text reaches the page as this data. Without "<", none of it can end the script.
        let json: String = String(decoding: data, as: UTF8.self).replacingOccurrences(
            of: "<", with: "\\u003c", options: .literal)
        return """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; \
            style-src 'unsafe-inline'; script-src 'unsafe-inline'">
            <title>Acetate profile</title>
            <style>\(Page.style)</style>
            </head>
            <body>\(Page.body)
            <script id="data" type="application/json">\(json)</script>
            <script>\(Page.script)</script>
            </body>
            </html>

            """
    }
}

private struct PageData: Encodable {
    let title: String
    let size: [Int]
    let interval: Double
    let sections: [Profile.Section]
    let parts: [String]
    /// For each frame, its time on the stage and then its parts.
    let frames: [[Double]]
    let overlays: [String]
    let pictures: [FramePicture]
    let findings: [Finding]
    let headlines: [String]
    let layers: [ProfiledLayer]

    init(_ profile: Profile, title: String) {
        self.title = title
        size = [profile.size.width, profile.size.height]
        interval = profile.frameInterval
        sections = profile.sections
        pictures = profile.pictures
        layers = profile.layers
        findings = profile.findings
        headlines = profile.findings.map(\.headline)
        parts = ProfiledFrame.Times.parts.map(\.name)
        overlays = Overlay.allCases.map(\.rawValue)
        frames = profile.frames.map { frame in
            [frame.time] + ProfiledFrame.Times.parts.map { frame.times[keyPath: $0.field] }
        }
    }
}
