import AcetateCodecs

/// `acetate image compare`.
struct FormatComparison {
    private struct Candidate {
        let name: String
        let format: ImageFormat
        var quality: Double?
        var bitsPerPixel: Int = 4
    }

    private static let sides: [Int] = [2048, 1024, 512, 256, 128]
    private static let timedRuns: Int = 3
    private static let candidates: [Candidate] = [
        Candidate(name: "PNG", format: .png), Candidate(name: "JPEG", format: .jpeg),
        Candidate(name: "JPNG", format: .jpng), Candidate(name: "WebP", format: .webp),
        Candidate(name: "WebP lossless", format: .webp, quality: 1), Candidate(name: "JPEG 2000", format: .jpeg2000),
        Candidate(name: "TIFF", format: .tiff), Candidate(name: "GIF", format: .gif),
        Candidate(name: "PVRTC 4 bpp", format: .pvr), Candidate(name: "PVRTC 2 bpp", format: .pvr, bitsPerPixel: 2),
    ]

    let options: ImageOptions
    let console: Console

    func run(_ input: URL) throws {
        var decoding: ImageDecodingOptions = options.decoding
        if decoding.scaling == .original { decoding.scaling = .fit(Self.sides[0]) }
        let largest: CGImage = try CGImage.load(contentsOf: input, options: decoding)
        let longest: Int = max(largest.width, largest.height)
        try console.print(Self.row(["Size", "Format", "On disk", "Load", "Memory", "PSNR"]))
        for side in [longest] + Self.sides.filter({ $0 < longest }) {
            let image: CGImage = try largest.resized(.fit(side))
            for candidate in Self.candidates where options.format == nil || options.format == candidate.format {
                let label: [String] = ["\(image.width)×\(image.height)", candidate.name]
                do {
                    try console.print(Self.row(label + measure(candidate, on: image)))
                } catch let error as ImageError {
                    try console.print(Self.row(label) + "  " + error.reason)
                }
            }
            try console.print("")
        }
        try console.print(
            """
            Load is the best of \(Self.timedRuns) times to read the file, from the system's cache, and decode it.
            Memory is that of the decoded pixels. PVRTC is padded to a square; a GPU that takes it needs only its size on disk.
            PSNR is over premultiplied colour and alpha, and higher is closer. JPEG loses transparency.
            """)
    }

    private func measure(_ candidate: Candidate, on image: CGImage) throws -> [String] {
        var encoding: ImageEncodingOptions = options.encoding
        encoding.quality = candidate.quality ?? encoding.quality
        encoding.pvrtc.bitsPerPixel = candidate.bitsPerPixel
        encoding.pvrtc.padsToSquare = true
        let data: Data = try image.encoded(as: candidate.format, options: encoding)
        // It is never committed, so not even a killed process leaves it behind.
        let scratch: AtomicFile = try AtomicFile(FileManager.default.temporaryDirectory.appending(path: "\(UUID())"))
        defer { withExtendedLifetime(scratch) {} }
        try scratch.append(data)
        let url: URL = URL(filePath: scratch.temporaryPath)
        var decoded: CGImage = image
        let times: [Duration] = try (0..<Self.timedRuns).map { _ in
            try ContinuousClock().measure { decoded = try CGImage.load(contentsOf: url) }
        }
        let decibels: Double = try image.requiredBitmap().peakSignalToNoiseRatio(of: decoded.requiredBitmap())
        return [
            byteCountText(Double(data.count)), String(format: "%.2f ms", (times.min() ?? .zero) / .milliseconds(1)),
            byteCountText(Double(4 * decoded.width * decoded.height)),
            decibels.isFinite ? String(format: "%.1f dB", decibels) : "exact",
        ]
    }

    private static func row(_ cells: [String]) -> String {
        cells.enumerated().map { column, cell in
            let padding: String = String(repeating: " ", count: max((column == 1 ? 14 : 11) - cell.count, 0))
            return column < 2 ? cell + padding : padding + cell
        }.joined()
    }
}
