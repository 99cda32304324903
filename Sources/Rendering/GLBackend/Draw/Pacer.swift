/// Lets the drawing of one frame notice its `StopCondition`.
///
/// GL cannot be interrupted, and a driver that draws on the processor can take seconds over one call. So while there
/// is a condition, such a driver is given the work in parts, and each is waited for.
final class Pacer {
    private static let pixelsInAPart: Int = 1 << 23

    private let device: GLDevice
    private let condition: StopCondition? = StopCondition.current
    private let isSoftware: Bool
    private var awaitedPixels: Int = 0

    init(_ device: GLDevice) {
        self.device = device
        isSoftware = device.isSoftware
    }

    /// Throws once the condition is met.
    ///
    /// - Parameter flush: Issues the draw calls that the caller has been collecting.
    func check(flush: () throws(GLError) -> Void) throws(GLError) {
        guard let condition else { return }
        if isSoftware, device.work.paintedPixels - awaitedPixels > Self.pixelsInAPart {
            try flush()
            gl.finish()
            awaitedPixels = device.work.paintedPixels
        }
        if condition.isMet { throw GLError("the frame is no longer wanted") }
    }
}
