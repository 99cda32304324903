import Acetate
import AcetateGL
import AcetateTestSupport
import Testing

extension Stage {
    func pixels(at time: Double = 0) throws -> Bitmap { try image(at: time).requiredBitmap() }
}

extension CGImage {
    /// Fills a stage of 100 × 100 points, stretched.
    func stage(drawnBy backend: RenderBackend) throws -> Stage {
        let stage: Stage = try Stage(size: CGSize(width: 100, height: 100), options: Stage.Options(backend: backend))
        stage.perform { stage.rootLayer.contents = self }
        return stage
    }

    /// A KTX file of random blocks, all of which are valid in ETC2.
    static func randomETC2(format: Int, blockBytes: Int) throws -> CGImage {
        var random: SeededGenerator = SeededGenerator(seed: format)
        var file: Data = Data()
        file.append(text: "\u{AB}KTX 11\u{BB}\r\n\u{1A}\n")
        file.appendLittle(4, 0x0403_0201, 0, 1, 0, format, 0x1908, 30, 31, 0, 0, 1, 1, 0, 64 * blockBytes)
        file += (0..<64 * blockBytes).map { _ in UInt8(random.int(0...255)) }
        return try CGImage.load(data: file, options: ImageDecodingOptions(timing: .deferred))
    }
}
