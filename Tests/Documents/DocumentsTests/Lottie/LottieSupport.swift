import Acetate
import AcetateTestSupport
import Testing

/// The small files in `Features`. Each is 64 points square and lasts a second.
enum Feature {
    static let folder: URL = URL(filePath: #filePath).deletingLastPathComponent().appending(path: "Features")
    static let names: [String] = ((try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? [])
        .map { String($0.dropLast(".json".count)) }.sorted()
    static let times: [Double] = [0.2, 0.5, 0.8]

    static func data(_ name: String) throws -> Data { try Data(contentsOf: folder.appending(path: "\(name).json")) }
    static func document(_ name: String) throws -> Document { try Document(data: try data(name), name: name) }
}

/// A whole file of 10 × 10 points and 10 frames a second.
func lottie(_ layers: String, _ more: String = "", frames: String = #""ip": 0, "op": 10"#) -> String {
    #"{"w": 10, "h": 10, "fr": 10, \#(frames), "layers": [\#(layers)]\#(more.isEmpty ? "" : ", ")\#(more)}"#
}

/// A layer that covers that file.
func solid(_ color: String = "#ff0000", _ more: String = "") -> String {
    #"{"ty": 1, "sw": 10, "sh": 10, "sc": "\#(color)"\#(more.isEmpty ? "" : ", ")\#(more)}"#
}

extension Document {
    convenience init(lottie text: String, limits: DocumentLimits = DocumentLimits()) throws {
        try self.init(data: text.data, name: "test.json", limits: limits)
    }

    /// The frames at `Feature.times`, side by side.
    func strip() throws -> Bitmap {
        let stage: Stage = try makeStage()
        let frames: [Bitmap] = try Feature.times.map { try stage.bitmap(at: $0) }
        let width: Int = frames[0].width
        let strip: Bitmap = try #require(Bitmap(width: width * frames.count, height: frames[0].height))
        for y in 0..<strip.height {
            for x in 0..<strip.width { strip.pixels[y * strip.width + x] = frames[x / width][x % width, y] }
        }
        return strip
    }
}

extension Bitmap {
    /// The centre of all the alpha in some rows.
    func centroid(ofRows rows: Range<Int>? = nil) -> Point {
        var sum: SIMD3<Double> = .zero
        for y in rows ?? 0..<height {
            for x in 0..<width { sum += SIMD3(Double(x) + 0.5, Double(y) + 0.5, 1) * Double(self[x, y].alpha) }
        }
        return Point(sum.x, sum.y) / sum.z
    }
}
