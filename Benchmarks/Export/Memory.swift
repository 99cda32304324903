import Acetate

/// How far ten times the work may raise this process's peak memory.
private let allowedGrowth: Double = 1.1

private let card: Data = Data(
    """
    <caml><CALayer bounds="0 0 320 180" position="160 90"><sublayers>
    <CATextLayer name="title" bounds="0 0 280 40" position="160 40" string="Guest" backgroundColor="0.9 0.1 0.2"><animations>
    <CABasicAnimation keyPath="transform.rotation.z" toValue="6" duration="7" repeatCount="inf"/></animations></CATextLayer>
    </sublayers></CALayer></caml>
    """.utf8)

/// Does each kind of job, and then ten times as much of it.
func measureMemory() throws -> Bool {
    try withScratchFolder { folder in
        func export(_ name: String, _ factor: Int) throws {
            try Document(data: card).makeStage().export(
                Clip(duration: Double(5 * factor)), to: folder.appending(path: name))
        }
        func drawOver(_ factor: Int) throws {
            let footage: Footage = try Footage(contentsOf: folder.appending(path: "a.mp4"))
            try Document(data: card).makeStage(over: footage)
                .export(Clip(duration: Double(5 * factor)), to: folder.appending(path: "over.mp4"))
        }
        func fillIn(_ factor: Int) throws {
            let rows: URL = folder.appending(path: "rows.csv")
            try Data((["title.string"] + (0..<300 * factor).map { "Guest \($0)" }).joined(separator: "\n").utf8).write(
                to: rows)
            let template: Template = Template(try Document(data: card))
            try Batch(template, rows: rows, output: folder.path + "/{row}.png").run { row in
                try template.document.makeStage().writeImage(at: 1, to: row.output)
            }
        }
        let jobs: KeyValuePairs<String, (Int) throws -> Void> = [
            "MP4": { try export("a.mp4", $0) }, "APNG": { try export("a.apng", $0) },
            "WebP": { try export("a.webp", $0) },
            "footage": drawOver, "rows": fillIn,
        ]
        return try jobs.map { name, job in
            let peaks: [Double] = try [1, 10].map { factor in
                try job(factor)
                return Double(ResidentMemory.peak) / 0x1p20
            }
            print(
                "\(name): " + String(format: "peak %.1f MiB, and %.1f MiB after ten times as much", peaks[0], peaks[1]))
            return peaks[1] <= allowedGrowth * peaks[0]
        }.allSatisfy { $0 }
    }
}
