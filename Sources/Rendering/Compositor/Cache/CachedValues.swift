protocol Cacheable: AnyObject {
    var byteCount: Int { get }
    /// Whether the frame's record counts its hits and misses.
    var isPicture: Bool { get }
}

extension SharedOutline: Cacheable {
    var isPicture: Bool { false }
}

extension GradientRamp: Cacheable {
    var isPicture: Bool { false }
}

final class CachedPicture: Cacheable {
    let picture: Picture?

    init(_ picture: Picture?) { self.picture = picture }

    var byteCount: Int { picture?.offscreen.byteCount ?? 0 }
    var isPicture: Bool { true }
}

/// Where something was last drawn, and its picture once it has been seen to stay that way.
final class LastDrawing: Cacheable {
    let placement: Projection
    let frame: Int
    let picture: Picture?
    /// Whether drawing it took several times what copying a picture would.
    let isCostly: Bool

    init(placement: Projection, frame: Int, picture: Picture? = nil, isCostly: Bool = false) {
        self.isCostly = isCostly
        self.placement = placement
        self.frame = frame
        self.picture = picture
    }

    var byteCount: Int { 256 + (picture?.offscreen.byteCount ?? 0) }
    var isPicture: Bool { picture != nil }

    /// How many whole pixels it has moved, if that is all that has changed anywhere in `area`.
    func wholeShift(to new: Projection, over area: IntRect) -> (x: Int, y: Int)? {
        guard let back = new.inverse else { return nil }
        let change: Projection = back.then(placement)
        let box: Box = Box(area)
        let shift: Point = box.center - change.apply(to: box.center)
        let whole: (x: Int, y: Int) = (Box.ceiling(shift.x - 0.5), Box.ceiling(shift.y - 0.5))
        let isWhole: Bool = (0..<4).allSatisfy { index in
            let error: Point =
                box.corner(index) - change.apply(to: box.corner(index)) - Point(Double(whole.x), Double(whole.y))
            return abs(error.x) < Box.pixelSnapTolerance && abs(error.y) < Box.pixelSnapTolerance
        }
        return isWhole ? whole : nil
    }
}
