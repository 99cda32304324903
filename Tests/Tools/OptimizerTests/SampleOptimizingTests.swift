import AcetateOptimizer
import AcetateTestSupport
import Testing

/// Real documents, on a screen with few pixels so that their images have much to lose.
@Suite(.enabled(if: SharedFiles.areExpected))
struct SampleOptimizingTests {
    @Test(arguments: SharedFiles.documents) func noSampleHasSomethingUndrawn(_ name: String) throws {
        #expect(
            try Document(contentsOf: SharedFiles.url("caml/\(name)")).warnings.filter { $0.contains("not drawn") } == []
        )
    }

    @Test(arguments: ["Swelvy", "SpinningGear", "Monster_Mouth", "SideStore"])
    func aSampleLooksTheSameAtOtherTimes(_ name: String) throws {
        let device: Device = Device(name: "coarse", size: Device.standard.size, scale: 0.5)
        let scratch: ScratchFolder = try ScratchFolder()
        let input: URL = SharedFiles.url("caml/\(name)")
        var optimizer: Optimizer = Optimizer(device: device)
        optimizer.pictureCount = 0
        try optimizer.optimize(contentsOf: input).write(to: scratch["Out.tendies"])
        let documents: [Document] = try [input, scratch["Out.tendies"]].map { try Document(contentsOf: $0) }
        for document in documents { document.size = device.size }
        let stages: [Stage] = try documents.map { try $0.makeStage(scale: device.scale) }
        var random: SeededGenerator = SeededGenerator(seed: name.count)
        for state in documents[0].stateNames.shuffled(using: &random) {
            for document in documents { try document.setState(state) }
            for longest in [0.5, 40] {
                let time: Double = stages[0].time + .random(in: 0...longest, using: &random)
                let frames: [Bitmap] = try stages.map { try $0.image(at: time).requiredBitmap() }
                #expect(PixelDifference(frames[0], frames[1]).mean < 1, "\(state) at \(time)")
            }
        }
    }
}
