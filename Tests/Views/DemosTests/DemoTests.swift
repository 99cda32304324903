import AcetateDemos
import AcetateTestSupport
import Testing

struct DemoTests {
    private static let size: CGSize = CGSize(width: 336, height: 160)

    private let folder: ScratchFolder
    private let files: DemoFiles

    init() throws {
        folder = try ScratchFolder()
        try FileManager.default.createDirectory(at: folder["photos"], withIntermediateDirectories: true)
        for number in 0..<60 {
            let photo: UIImage = UIImage.drawn(CGSize(width: 160, height: 120)) { _ in
                UIColor(hue: CGFloat(number) * 0.37, saturation: 1, brightness: 1, alpha: 1).setFill()
                UIRectFill(CGRect(x: 0, y: 0, width: 160, height: 120))
            }
            try photo.cgImage?.write(to: folder["photos/\(number).png"])
        }
        files = DemoFiles(folder: folder["cache"], photoFolder: folder["photos"])
    }

    /// Before the script, and once all is still after it.
    private func pictures(of variant: Demo.Variant, in demo: Demo) throws -> [Bitmap] {
        let stage: Stage = try Stage(size: Self.size, options: Stage.Options(framesPerSecond: 10))
        let controller: UIViewController = try stage.show(variant, files: files)
        return try [InputScript(), demo.script(Self.size)].map { script in
            stage.run(script)
            stage.advance(by: 5)
            try stage.waitForPictures(of: controller, atMost: 60)
            return try #require(stage.image().bitmap)
        }
    }

    @Test(arguments: ["matrix", "carousel", "cards", "sketch", "chalkboard", "buttons"])
    func everyVariantShowsTheSamePicture(name: String) throws {
        let demo: Demo = try #require(Demo.all.first { $0.name == name })
        let expected: [Bitmap] = try pictures(of: demo.best, in: demo)
        #expect(PixelDifference(expected[0], expected[1]).share(over: 30) > 0.02, "the script does something")
        for variant in demo.variants where variant.name != demo.best.name {
            for (picture, wanted) in zip(try pictures(of: variant, in: demo), expected) {
                // Edges may be smoothed differently.
                let difference: PixelDifference = PixelDifference(picture, wanted)
                #expect(difference.share(over: 24) < 0.002 && difference.mean < 0.5, "\(variant.name): \(difference)")
            }
        }
    }
}
