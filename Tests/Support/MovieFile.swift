import AcetateGraphics
import Foundation

/// A file of video or sound, as ffmpeg makes and reads it.
package struct MovieFile {
    package struct Failure: Error { let said: String }

    package static let sampleRate: Int = 48_000

    package let url: URL

    package init(_ url: URL) { self.url = url }

    /// Has ffmpeg write the file. The arguments are separated by spaces.
    package init(making url: URL, _ arguments: String) throws {
        self.url = url
        _ = try Self.run(["ffmpeg", "-nostdin", "-y"] + arguments.components(separatedBy: " ") + [url.path])
    }

    /// Forty frames of 32 × 16 whose grey tells their number, as `number(of:)` reads it. More filters may follow.
    package static func counting(rate: String) -> String {
        "-f lavfi -i nullsrc=s=32x16:r=\(rate),format=yuv420p,geq=lum=30+5*N:cb=128:cr=128,trim=end_frame=40"
    }

    package static func number(of pixel: Pixel) -> Int { Int(((Double(pixel.green) * 219 / 255 - 14) / 5).rounded()) }

    /// Three seconds of silence, with 50 ms of tone at each of `times`.
    package static func beeps(at times: [Double]) -> String {
        let gates: String = times.map { "between(t\\,\($0)\\,\($0 + 0.05))" }.joined(separator: "+")
        return "-f lavfi -i aevalsrc=0.8*cos(2*PI*1000*t)*(\(gates)):s=\(sampleRate):d=3"
    }

    /// What ffprobe says about the first stream of video, or with `a` of sound.
    package func facts(of kind: String = "v") throws -> [String: String] {
        let said: Data = try Self.run([
            "ffprobe", "-select_streams", "\(kind):0", "-count_packets", "-show_streams", "file:" + url.path,
        ])
        let pairs: [[Substring]] = String(decoding: said, as: UTF8.self).split(separator: "\n").map {
            $0.split(separator: "=")
        }
        return Dictionary(pairs.filter { $0.count == 2 }.map { (String($0[0]), String($0[1])) }) { first, _ in first }
    }

    /// When each frame begins, in order.
    package func times() throws -> [Double] {
        let said: Data = try Self.run([
            "ffprobe", "-select_streams", "v:0", "-show_entries", "packet=pts_time", "-of", "default=nw=1:nk=1",
            "file:" + url.path,
        ])
        return String(decoding: said, as: UTF8.self).split(separator: "\n").compactMap(Double.init).sorted()
    }

    /// Every frame's pixels, with straight alpha.
    package func frames(pixelCount: Int) throws -> [[Pixel]] {
        let decoder: [String] = url.pathExtension == "webm" ? ["-c:v", "libvpx-vp9"] : []
        let pixels: [Pixel] = try decode(
            decoder, "-vsync passthrough -vf scale=flags=neighbor+accurate_rnd+full_chroma_int,format=bgra -f rawvideo")
        return stride(from: 0, to: pixels.count, by: pixelCount).map { Array(pixels[$0...].prefix(pixelCount)) }
    }

    /// In mono, from the time of the first frame.
    package func samples() throws -> [Float] {
        let start: String = try facts()["start_time"] ?? "0"
        return try decode(
            ["-copyts"], "-af asetpts=PTS-\(start)/TB,aresample=\(Self.sampleRate):async=1:first_pts=0 -ac 1 -f f32le")
    }

    /// When each sound begins after a silence.
    package func onsets() throws -> [Double] {
        var onsets: [Double] = []
        var lastLoud: Int = -Self.sampleRate
        for (index, sample) in try samples().enumerated() where abs(sample) > 0.3 {
            if index - lastLoud > Self.sampleRate / 50 { onsets.append(Double(index) / Double(Self.sampleRate)) }
            lastLoud = index
        }
        return onsets
    }

    private func decode<Sample: BitwiseCopyable>(_ input: [String], _ output: String) throws -> [Sample] {
        let words: [String] = input + ["-i", "file:" + url.path] + output.components(separatedBy: " ")
        return try Self.run(["ffmpeg", "-nostdin"] + words + ["-"]).withUnsafeBytes {
            Array($0.bindMemory(to: Sample.self))
        }
    }

    private static func run(_ words: [String]) throws -> Data {
        let run: ToolRun = try ToolRun([words[0], "-v", "error"] + words.dropFirst())
        guard run.status == 0 else { throw Failure(said: run.text) }
        return run.bytes
    }
}

extension [Double] {
    package func isNear(_ other: [Double], within tolerance: Double) -> Bool {
        elementsEqual(other) { abs($0 - $1) <= tolerance }
    }
}
