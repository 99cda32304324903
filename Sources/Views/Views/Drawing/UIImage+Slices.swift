extension UIImage {
    /// One of the three bands of an image along an axis.
    private struct Band {
        let pixels: ClosedRange<CGFloat>
        let place: ClosedRange<CGFloat>
        /// The length in points of one repeat, which is all of `place` unless the band is tiled.
        let period: CGFloat
    }

    /// The pixels between the caps. If the caps leave none, that is the pixel after the first cap.
    private var middle: CGRect {
        func span(_ first: CGFloat, _ second: CGFloat, of length: CGFloat) -> (start: CGFloat, length: CGFloat) {
            let whole: CGFloat = (length * scale).rounded()
            let start: CGFloat = max(0, min((first * scale).rounded(), whole - 1))
            return (start, max(1, whole - start - max(0, (second * scale).rounded())))
        }
        let across: (start: CGFloat, length: CGFloat) = span(capInsets.left, capInsets.right, of: size.width)
        let down: (start: CGFloat, length: CGFloat) = span(capInsets.top, capInsets.bottom, of: size.height)
        return CGRect(x: across.start, y: down.start, width: across.length, height: down.length)
    }

    /// The part that stretches, as a layer's `contentsCenter`.
    var unitCenter: CGRect {
        guard cgImage != nil, capInsets != .zero else { return CGRect(x: 0, y: 0, width: 1, height: 1) }
        return middle.applying(CGAffineTransform(scaleX: 1 / (size.width * scale), y: 1 / (size.height * scale)))
    }

    /// Whether resizing repeats pixels in a way that stretching cannot stand in for.
    var needsTiling: Bool { resizingMode == .tile && max(middle.width, middle.height) > 1 }

    func drawSlices(over rect: CGRect, in context: CGContext) {
        guard let pixels = uprightPixels, !rect.isEmpty, Box(rect).center.isFinite else { return }
        guard capInsets != .zero || resizingMode == .tile else { return context.drawUpright(pixels, in: rect) }
        let middle: CGRect = middle
        let columns: [Band] = bands(middle.minX...middle.maxX, of: pixels.width, over: rect.minX...rect.maxX)
        for row in bands(middle.minY...middle.maxY, of: pixels.height, over: rect.minY...rect.maxY) {
            for column in columns {
                guard let slice = pixels.cropping(to: CGRect(column.pixels, row.pixels)) else { continue }
                let place: CGRect = CGRect(column.place, row.place)
                let tile: CGRect = CGRect(origin: place.origin, size: CGSize(width: column.period, height: row.period))
                context.drawUpright(slice, in: tile, tiledOver: tile == place ? nil : place)
            }
        }
    }

    /// The caps shrink in proportion if there is no room for both.
    private func bands(_ middle: ClosedRange<CGFloat>, of count: Int, over place: ClosedRange<CGFloat>) -> [Band] {
        let cuts: [CGFloat] = [0, middle.lowerBound, middle.upperBound, CGFloat(count)]
        let lastCap: CGFloat = cuts[3] - cuts[2]
        let pointsPerPixel: CGFloat = min(1 / scale, place.length / max(cuts[1] + lastCap, 1))
        let edges: [CGFloat] = [
            place.lowerBound, place.lowerBound + cuts[1] * pointsPerPixel, place.upperBound - lastCap * pointsPerPixel,
            place.upperBound,
        ]
        return (0..<3).filter { edges[$0] < edges[$0 + 1] }.map { index in
            let span: ClosedRange<CGFloat> = edges[index]...edges[index + 1]
            let repeats: Bool = index == 1 && resizingMode == .tile && middle.length > 1
            return Band(
                pixels: cuts[index]...cuts[index + 1], place: span,
                period: repeats ? middle.length / scale : span.length)
        }
    }
}

extension CGContext {
    /// Draws an image the right way up in a context where y points down.
    func drawUpright(_ image: CGImage, in rect: CGRect, tiledOver area: CGRect? = nil) {
        preservingState { _ in
            if let area { clip(to: area) }
            translateBy(x: rect.minX, y: rect.maxY)
            scaleBy(x: 1, y: -1)
            draw(image, in: CGRect(origin: .zero, size: rect.size), byTiling: area != nil)
        }
    }
}

extension ClosedRange<CGFloat> {
    fileprivate var length: CGFloat { upperBound - lowerBound }
}

extension CGRect {
    fileprivate init(_ across: ClosedRange<CGFloat>, _ down: ClosedRange<CGFloat>) {
        self.init(x: across.lowerBound, y: down.lowerBound, width: across.length, height: down.length)
    }
}
