import Acetate
import AcetateTestSupport
import Testing

@testable import AcetateGLBackend

/// What a driver that draws on the processor is given to do.
struct DriverLoadTests {
    /// The driver's compiled shaders are the only executable memory that has no file.
    private static func compiledBytes() throws -> Int {
        try ToolRun(["cat", "/proc/\(getpid())/maps"]).text.split(separator: "\n").reduce(0) { sum, line in
            let fields: [Substring] = line.split(separator: " ")
            let ends: [Int] = fields[0].split(separator: "-").compactMap { Int($0, radix: 16) }
            return fields.count == 5 && fields[1] == "r-xp" ? sum + ends[1] - ends[0] : sum
        }
    }

    /// In a process of its own, so that no other test compiles anything.
    @Test func newSizesOfImagesCompileNoNewShaders() async {
        await #expect(processExitsWith: .success) {
            setenv("LIBGL_ALWAYS_SOFTWARE", "1", 1)
            let stage: Stage = try Stage(size: CGSize(width: 90, height: 9), options: Stage.Options(backend: .gl))
            var random: SeededGenerator = SeededGenerator(seed: 1)
            let compiled: [Int] = try (0..<20).map { _ in
                try stage.perform {
                    CATransaction.setDisableActions(true)
                    stage.rootLayer.sublayers = try (0..<random.int(2...8)).map { index in
                        let sides: [Int] = [1, 2, 7, 8, 12, 16]
                        let bitmap: Bitmap = try #require(Bitmap(width: random.pick(sides), height: random.pick(sides)))
                        bitmap.pixels.update(repeating: 0x8000_0080)
                        let layer: CALayer = CALayer()
                        layer.frame = CGRect(x: 10 * index, y: 0, width: 9, height: 9)
                        layer.contents = CGImage(bitmap: bitmap)
                        return layer
                    }
                }
                _ = try stage.image()
                return try DriverLoadTests.compiledBytes()
            }
            try #require(compiled[0] > 0 && compiled[19] == compiled[3], "\(compiled)")
        }
    }

    @Test func theMasksOfPathsThatAreGoneAreForgotten() throws {
        let stage: Stage = try Stage(size: CGSize(width: 20, height: 20))
        let backend: GLBackend = GLBackend(on: try GLDevice())
        stage.currentBackend = backend
        let counts: [Int] = try (0..<120).map { frame in
            stage.perform {
                CATransaction.setDisableActions(true)
                stage.rootLayer.sublayers = (0..<20).map { index in
                    let shape: CAShapeLayer = CAShapeLayer()
                    let width: Double = 5 + Double(20 * frame + index) / 100
                    shape.path = CGPath(ellipseIn: CGRect(x: 0, y: 0, width: width, height: 4), transform: nil)
                    return shape
                }
            }
            _ = try stage.image()
            return backend.device.masks.entryCount
        }
        #expect(counts[0] == 20 && counts.allSatisfy { $0 < 120 * 20 / 2 }, "\(counts)")
    }

    @Test func oneLongListIsDrawnInPartsAndStopsBetweenThem() throws {
        let stage: Stage = try Stage(size: CGSize(width: 512, height: 512), options: Stage.Options(backend: .gl))
        let backend: GLBackend = GLBackend(on: try GLDevice())
        stage.currentBackend = backend
        stage.perform {
            stage.rootLayer.sublayers = (0..<1_000).map { _ in
                let layer: CALayer = CALayer()
                layer.frame = stage.rootLayer.bounds
                layer.backgroundColor = CGColor(gray: 0, alpha: 0.01)
                return layer
            }
        }
        let condition: StopCondition = StopCondition { backend.device.work.paintedPixels > 50 * 512 * 512 }
        #expect(throws: (any Error).self) { try condition.apply { try stage.image() } }
        #expect(backend.work.paintedPixels < 60 * 512 * 512)
        #expect(backend.work.drawCalls > 0 || !backend.device.isSoftware)
    }
}
