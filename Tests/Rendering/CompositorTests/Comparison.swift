import AcetateCodecs
import AcetateCompositor
import AcetateGL
import AcetateLayers
import ReferenceRenderer
import Testing

/// Draws one scene in every way that there is, and holds each to the reference renderer.
struct Comparison {
    struct Outcome {
        /// As it is usually drawn.
        let frame: Frame
        var mismatches: [String] = []
        /// The share of the pixels in which the reference would catch an error of 16 levels.
        var heldShare: Double?
    }

    /// Whether `ACETATE_TEST_THOROUGH` asks for the reference at every step of a random scene.
    static let isThorough: Bool = ProcessInfo.processInfo.environment["ACETATE_TEST_THOROUGH"] == "1"
    /// Where the pictures that disagree are written.
    private static let evidence: URL = URL(filePath: ".build/mismatches")

    let rig: Rig
    private let reference: ReferenceScene

    init(side: Int = 100, scale: Double = 1, isYUp: Bool = false, gl: GLBackend? = nil) throws {
        var ways: [(adjust: (inout RenderSettings) -> Void, backend: any Backend)] = [
            ({ $0.optimizes = false }, CPUBackend()), ({ $0.threadCount = 1 }, CPUBackend()),
            ({ $0.shareAllWork() }, CPUBackend()),
        ]
        for kernels in Kernels.available.dropLast() {
            let painter: Painter = Painter(kernels: kernels)
            ways.append(({ $0.threadCount = 1 }, CPUBackend { $0(painter) }))
        }
        if let gl { ways.append(({ _ in }, gl)) }
        rig = try Rig(width: side, height: side, scale: scale, isYUp: isYUp, ways: ways)
        let settings: RenderSettings = rig.compositors[0].settings
        reference = ReferenceScene(
            view: settings.viewTransform, frame: IntRect(width: settings.width, height: settings.height))
        let compositors: ((Commit) -> Void)? = rig.stage.commitObserver
        rig.stage.commitObserver = { [reference] commit in
            reference.apply(commit)
            compositors?(commit)
        }
    }

    /// The usual frame, once all have been expected to agree.
    func picture(at time: Double, name: String = #function, place: SourceLocation = #_sourceLocation) throws -> Bitmap {
        let outcome: Outcome = try draw(at: time, named: name)
        #expect(outcome.mismatches == [], "at time \(time)", sourceLocation: place)
        return outcome.frame.bitmap
    }

    func draw(at time: Double, named name: String, asksReference: Bool = true) throws -> Outcome {
        var frames: [Frame] = try rig.frames(at: time)
        let gl: Bitmap? = rig.compositors.last?.backend is GLBackend ? frames.removeLast().bitmap : nil
        let plain: Bitmap = frames[0].bitmap
        let usual: Bitmap = frames[1].bitmap
        var outcome: Outcome = Outcome(frame: frames[1])
        func check(
            _ way: String, _ actual: Bitmap, against expected: Bitmap, by mismatch: (Bitmap, Bitmap) -> String?
        ) throws {
            guard let problem = mismatch(actual, expected) else { return }
            let file: URL = try Self.writeEvidence(actual, beside: expected, named: "\(name)-\(way)")
            outcome.mismatches.append("\(way): \(problem); see \(file.path)")
        }
        try check("optimised", usual, against: plain) { $0.mismatch(withPlain: $1) }
        for other in frames.dropFirst(2) {
            try check("threads-or-kernels", other.bitmap, against: usual) { $0.difference(from: $1) }
        }
        guard asksReference else { return outcome }

        let truth: ReferenceFrame = ReferenceFrame(reference, at: time)
        outcome.heldShare = truth.share(heldWithin: 16)
        try check("plain-reference", plain, against: truth.nearestAllowed(to: plain)) { $0.difference(from: $1) }
        try check("optimised-reference", usual, against: truth.nearestAllowed(to: usual)) { $0.difference(from: $1) }
        guard let gl else { return outcome }
        try check("gl", gl, against: usual) { BackendTolerance.mismatch(cpu: $1, gl: $0) }
        try check("gl-reference", gl, against: truth.nearestAllowed(to: gl)) {
            BackendTolerance.mismatch(cpu: $1, gl: $0)
        }
        return outcome
    }

    /// What was drawn, what was expected, and their difference in red, side by side.
    private static func writeEvidence(_ actual: Bitmap, beside expected: Bitmap, named name: String) throws -> URL {
        let sheet: Bitmap = try #require(Bitmap(width: 3 * actual.width, height: actual.height))
        for y in 0..<actual.height {
            for x in 0..<actual.width {
                let levels: Int = PixelDifference.levels(actual[x, y], expected[x, y])
                let paleness: UInt8 = levels == 0 ? 255 : UInt8(max(0, 160 - 16 * levels))
                sheet.surface[x, y] = actual[x, y]
                sheet.surface[x + actual.width, y] = expected[x, y]
                sheet.surface[x + 2 * actual.width, y] = Pixel(alpha: 255, red: 255, green: paleness, blue: paleness)
            }
        }
        try FileManager.default.createDirectory(at: evidence, withIntermediateDirectories: true)
        let file: URL = evidence.appending(component: name.filter { !"()".contains($0) } + ".png")
        try CGImage(bitmap: sheet).write(to: file)
        return file
    }
}
