import Foundation

/// What a PNG without a profile says of its colours. A chunk that is damaged or makes no sense is passed over.
struct PNGColorChunks {
    /// Both chunks hold numbers in these units.
    private static let unit: Double = 100_000
    /// As in libpng. Programs write a gamma of about 2.2 to mean sRGB.
    private static let gammaTolerance: Double = 0.05

    private var gamma: Double?
    private var gamut: Gamut?

    init(_ chunks: [PNGChunk], isGray: Bool) {
        guard !chunks.contains(where: { $0.name == "sRGB" }) else { return }
        func numbers(in name: String, count: Int) -> [Double]? {
            guard let body = try? chunks.first(where: { $0.name == name })?.verifiedBody() else { return nil }
            return try? (0..<count).map { Double(try body.big(4 * $0, 4)) / Self.unit }
        }
        if let encoding = numbers(in: "gAMA", count: 1)?.first, (0.1...10).contains(encoding),
            abs(encoding * 2.2 - 1) > Self.gammaTolerance
        {
            gamma = 1 / encoding
        }
        if !isGray, let places = numbers(in: "cHRM", count: 8), places.allSatisfy({ $0 <= 1 }), places[1] > 0 {
            gamut = Gamut(
                white: Point(places[0], places[1]), red: Point(places[2], places[3]),
                green: Point(places[4], places[5]), blue: Point(places[6], places[7]))
        }
    }

    /// For each 16-bit sample, its level on sRGB's curve. Nil if it is on that curve already.
    var levelsOfDeepSamples: [UInt8]? {
        gamma.map { gamma in
            (0...65_535).map { (sample: Int) -> UInt8 in
                let light: Double = pow(Double(sample) / 65_535, gamma)
                let curved: Double = 1.055 * pow(light, 1 / 2.4) - 0.055
                let level: Double = light <= 0.0031308 ? 12.92 * light : curved
                return UInt8(255 * level + 0.5)
            }
        }
    }

    /// What is left to convert once samples are on sRGB's curve.
    var gamutProfile: Data? { gamut.flatMap { ICCProfile.data(gamut: $0, gamma: nil) } }

    /// Nil for sRGB.
    var profile: Data? {
        gamut.flatMap { ICCProfile.data(gamut: $0, gamma: gamma) }
            ?? gamma.flatMap { ICCProfile.data(gamut: .sRGB, gamma: $0) }
    }
}
