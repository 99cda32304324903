import AcetateTestSupport
import Testing

@testable import AcetateCodecs

@Suite struct StoppingTests {
    private let picture: CGImage = CGImage(bitmap: .gradient(width: 400, height: 400))

    @Test(arguments: [ImageFormat.png, .jpeg, .webp, .gif, .tiff, .jpeg2000], [false, true])
    func aStoppedDecodeBlamesNoFileAndCanBeRepeated(format: ImageFormat, mayAbandonWork: Bool) throws {
        var options: ImageDecodingOptions = ImageDecodingOptions(timing: .deferred)
        options.mayAbandonWork = mayAbandonWork
        let file: ImageFile = try ImageFile(data: picture.encoded(as: format))
        let image: CGImage = try file.image(options: options)
        StopCondition.met(atQuestion: 2) {
            #expect(image.bitmap == nil)
            #expect(throws: CancellationError.self) { try image.requiredBitmap() }
        }
        let bitmap: Bitmap = try #require(StopCondition().apply { image.bitmap })
        #expect(PixelDifference(bitmap, try file.bitmap()).largest == 0)
    }

    @Test func theCallerLeavesWorkThatCannotBeInterrupted() {
        let hasStarted: DispatchGroup = DispatchGroup()
        let mayEnd: DispatchSemaphore = DispatchSemaphore(value: 0)
        hasStarted.enter()
        defer { mayEnd.signal() }
        let condition: StopCondition = StopCondition { hasStarted.wait(timeout: .now()) == .success }
        #expect(throws: CancellationError.self) {
            try AbandonableWork.run(until: condition) {
                hasStarted.leave()
                if mayEnd.wait(timeout: .now() + 60) == .timedOut { Issue.record("the caller waited") }
            }
        }
    }

    @Test func shrinkingAndAnimationsAreGivenUp() throws {
        let large: CGImage = CGImage(bitmap: .gradient(width: 1000, height: 1000))
        StopCondition.met(atQuestion: 1) { #expect(throws: CancellationError.self) { try large.resized(.fit(500)) } }
        let frames: Data = try ImageFormat.gif.encode(frameDurations: Array(repeating: 0.1, count: 20)) {
            CGImage(bitmap: .gradient(width: 8, height: 8, blue: UInt8(12 * $0)))
        }
        let file: ImageFile = try ImageFile(data: frames)
        StopCondition.met(atQuestion: 10) { #expect(throws: CancellationError.self) { try file.bitmap(at: 19) } }
        #expect(try PixelDifference(file.bitmap(at: 19), ImageFile(data: frames).bitmap(at: 19)).largest == 0)
    }
}
