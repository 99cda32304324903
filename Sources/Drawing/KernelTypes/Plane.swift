/// A borrowed view of rows of samples, placed somewhere in a pixel grid. Its owner must outlive it.
@usableFromInline package struct Plane<Sample: BitwiseCopyable>: @unchecked Sendable, BitwiseCopyable {
    /// The sample at the top left of `bounds`.
    @usableFromInline package var start: UnsafeMutablePointer<Sample>
    /// The distance between rows, in samples.
    @usableFromInline package var stride: Int
    @usableFromInline package var bounds: IntRect

    @inlinable package init(start: UnsafeMutablePointer<Sample>, stride: Int, bounds: IntRect) {
        self.start = start
        self.stride = stride
        self.bounds = bounds
    }

    @inlinable package func address(x: Int, y: Int) -> UnsafeMutablePointer<Sample> {
        start + ((y &- bounds.minY) &* stride &+ (x &- bounds.minX))
    }

    @inlinable package subscript(x: Int, y: Int) -> Sample {
        get { address(x: x, y: y).pointee }
        nonmutating set { address(x: x, y: y).pointee = newValue }
    }

    /// The part inside `area`, at the same coordinates.
    @inlinable package func cropped(to area: IntRect) -> Plane {
        let inside: IntRect = bounds.intersection(area)
        if inside.isEmpty { return Plane(start: start, stride: stride, bounds: .empty) }
        return Plane(start: address(x: inside.minX, y: inside.minY), stride: stride, bounds: inside)
    }

    /// The same samples with their top left at another place.
    @inlinable package func placed(atX x: Int, y: Int) -> Plane {
        Plane(start: start, stride: stride, bounds: IntRect(x: x, y: y, width: bounds.width, height: bounds.height))
    }

    /// Copies the part of `source` that overlaps this plane.
    @inlinable package func copy(from source: Plane) {
        let area: IntRect = bounds.intersection(source.bounds)
        guard !area.isEmpty else { return }
        for y in area.minY..<area.maxY {
            address(x: area.minX, y: y).update(from: source.address(x: area.minX, y: y), count: area.width)
        }
    }

    /// Sets every sample to zero.
    @inlinable package func clear() {
        guard !bounds.isEmpty else { return }
        let rowBytes: Int = bounds.width &* MemoryLayout<Sample>.stride
        for row in 0..<bounds.height {
            UnsafeMutableRawBufferPointer(start: start + row &* stride, count: rowBytes)
                .initializeMemory(as: UInt8.self, repeating: 0)
        }
    }
}

/// Colour pixels to draw on or to sample.
@usableFromInline package typealias Surface = Plane<Pixel>

/// Coverage, from 0 for none to 255 for all.
@usableFromInline package typealias MaskPlane = Plane<UInt8>
