/// How stored pixels must be turned to stand upright. The raw values are those of EXIF and TIFF.
public enum CGImagePropertyOrientation: UInt32, Sendable {
    case up = 1
    case upMirrored, down, downMirrored, leftMirrored, right, rightMirrored, left

    /// Whether stored rows become columns.
    package var swapsAxes: Bool { rawValue >= 5 }
    /// Whether the upright picture is then reversed from left to right.
    var reversesX: Bool { [.upMirrored, .down, .right, .rightMirrored].contains(self) }
    /// Whether the upright picture is then reversed from top to bottom.
    var reversesY: Bool { [.down, .downMirrored, .rightMirrored, .left].contains(self) }

    init(swapsAxes: Bool = false, reversesX: Bool, reversesY: Bool) {
        let choices: [Self] =
            swapsAxes ? [.leftMirrored, .right, .left, .rightMirrored] : [.up, .upMirrored, .downMirrored, .down]
        self = choices[(reversesX ? 1 : 0) + (reversesY ? 2 : 0)]
    }
}
