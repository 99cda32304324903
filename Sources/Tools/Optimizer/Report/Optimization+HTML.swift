/// One moment of the input and of the result, as image files at the device's size.
struct FramePair {
    let before: String
    let after: String
    let moment: String
    let difference: Double

    init(before: Bitmap, after: Bitmap, moment: String, difference: Double) throws {
        func address(_ bitmap: Bitmap) throws -> String {
            let format: ImageFormat = bitmap.isOpaque ? .jpeg : .png
            let file: Data = try CGImage(bitmap: bitmap).encoded(
                as: format, options: ImageEncodingOptions(quality: 0.9))
            return "data:image/\(format.rawValue);base64,\(file.base64EncodedString())"
        }
        self.before = try address(before)
        self.after = try address(after)
        self.moment = moment
        self.difference = difference
    }
}

extension Optimization {
    private static let style: String = """
        :root { color-scheme: light dark; --line: #8884; --dim: #808690; }
        body { font: 14px/1.45 system-ui, sans-serif; margin: 0 auto; padding: 16px 24px; max-width: 1400px; }
        h1 { font-size: 22px; margin: 0; overflow-wrap: anywhere; }
        h2 { font-size: 15px; margin: 18px 0 6px; }
        p { margin: 4px 0; overflow-wrap: anywhere; }
        table { border-collapse: collapse; }
        th, td { text-align: left; padding: 3px 20px 3px 0; border-bottom: 1px solid var(--line); overflow-wrap: anywhere; }
        th, .dim, figcaption { color: var(--dim); font-weight: normal; }
        .totals td + td, .totals th { text-align: right; font-variant-numeric: tabular-nums; }
        #frames { display: grid; grid-template-columns: repeat(auto-fill, minmax(min(400px, 100%), 1fr)); gap: 20px; margin-top: 8px; }
        #frames div { display: grid; grid-template-columns: 1fr 1fr; gap: 4px; }
        figure { margin: 0; min-width: 0; }
        img { width: 100%; display: block; background: repeating-conic-gradient(#8883 0 25%, #0000 0 50%) 0 0/16px 16px; }
        #large:checked ~ #frames { grid-template-columns: 1fr; }
        """

    /// One page that needs no other file and runs no script: the report, and frames of the input and the result side by side.
    public func html(title: String = "Optimisation") -> String {
        func row(_ cells: [String], _ tag: String = "td") -> String {
            "<tr>" + cells.map { "<\(tag)>\($0.asHTML)</\(tag)>" }.joined() + "</tr>"
        }
        let totals: String =
            row(["", "Before", "After", ""], "th")
            + totals.map { row([$0.name, $0.before, $0.after, $0.share]) }.joined()
        let lists: [String] = sections.map { title, changes in
            "<h2>\(title)</h2><table>\(changes.map { row([$0.subject, $0.detail, $0.outcome.joined()]) }.joined())</table>"
        }
        let frames: [String] = pairs.map { pair in
            """
            <section><p>\(pair.moment.asHTML) <span class="dim">differs by \(pair.difference.asLevels)</span></p><div>\
            <figure><img alt="Before" src="\(pair.before)"><figcaption>Before</figcaption></figure>\
            <figure><img alt="After" src="\(pair.after)"><figcaption>After</figcaption></figure></div></section>
            """
        }
        return """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
            <title>\(title.asHTML)</title>
            <style>\(Self.style)</style>
            </head>
            <body>
            <h1>\(title.asHTML)</h1>
            <p class="dim">For \(device.description.asHTML). Drawn by Acetate; no phone has checked it.</p>
            <table class="totals">\(totals)</table>
            <p>\(verdict)</p>
            \(warnings.map { "<p>Warning: \($0.asHTML)</p>" }.joined())
            \(lists.joined(separator: "\n"))
            <h2>Side by side, the worst moment first</h2>
            <input type="checkbox" id="large"> <label for="large">Show them large</label>
            <div id="frames">\(frames.joined(separator: "\n"))</div>
            </body>
            </html>

            """
    }
}

extension String {
    fileprivate var asHTML: String {
        asOneLine.unicodeScalars.map { "&<>\"'".unicodeScalars.contains($0) ? "&#\($0.value);" : String($0) }.joined()
    }
}
