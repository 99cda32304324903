import AcetateCodecs
import AcetateTestSupport

/// Asks Pillow, pypng and texture2ddecoder, through Scripts/reference_decoders.py, what a file should look like.
final class ReferenceDecoders {
    struct Verdict {
        let largest: Double
        let mean: Double
        let frameCount: Int
        let milliseconds: Double
    }

    private struct Failure: Error {
        let file: String
    }

    static let areExpected: Bool = TestPython.isExpected

    private let process: Process = Process()
    private let questions: Pipe = Pipe()
    private let answers: Pipe = Pipe()

    init() throws {
        process.executableURL = TestPython.program
        process.arguments = [SharedFiles.checkout.appending(path: "Scripts/reference_decoders.py").path]
        process.standardInput = questions
        process.standardOutput = answers
        try process.run()
    }

    deinit { try? questions.fileHandleForWriting.close() }

    func compare(_ bitmap: Bitmap, with file: URL, frame: Int = 0) throws -> Verdict {
        try questions.fileHandleForWriting.write(
            contentsOf: Data("\(frame) \(bitmap.width) \(bitmap.height) \(file.path)\n".utf8))
        try questions.fileHandleForWriting.write(contentsOf: Data(buffer: bitmap.pixels))
        var line: Data = Data()
        while line.last != 10, case let more = answers.fileHandleForReading.availableData, !more.isEmpty {
            line += more
        }
        let numbers: [Double] = String(decoding: line, as: UTF8.self).split(whereSeparator: \.isWhitespace).compactMap {
            Double($0)
        }
        guard numbers.count == 4 else { throw Failure(file: file.path) }
        return Verdict(largest: numbers[0], mean: numbers[1], frameCount: Int(numbers[2]), milliseconds: numbers[3])
    }
}
