/// The rasteriser's working memory for one window of pixels.
///
/// Each cell holds the change in signed area from its left neighbour, so a running sum along a row gives exact
/// coverage. The sums are in integers, which makes a pixel's coverage the same whatever window it falls in.
/// Sweeping a window leaves the cells and flags zero again.
package struct CoverageCells: BitwiseCopyable {
    /// A row is this much longer than the window, for edges at its right side and for whole vectors.
    @inlinable package static var rowSlack: Int { 32 }

    package var cells: UnsafeMutablePointer<Int32>
    package var stride: Int
    /// One word for each row, with a bit for each run of `1 << flagShift` cells that an edge has touched.
    package var flags: UnsafeMutablePointer<UInt64>
    package var flagShift: Int
    package var window: IntRect

    package init(cells: UnsafeMutablePointer<Int32>, flags: UnsafeMutablePointer<UInt64>, window: IntRect) {
        self.cells = cells
        self.flags = flags
        self.window = window
        stride = Self.stride(forWidth: window.width)
        flagShift = max(3, Int.bitWidth - (window.width &+ 7).leadingZeroBitCount - 6)
    }

    @inlinable package static func stride(forWidth width: Int) -> Int { (width &+ rowSlack) & ~7 }
}

/// Borrowed polygons, and how to fill them.
package struct Polygons: Sendable, BitwiseCopyable {
    package nonisolated(unsafe) var points: UnsafePointer<SIMD2<Float>>
    /// Where each polygon ends in `points`, exclusively.
    package nonisolated(unsafe) var contourEnds: UnsafeBufferPointer<Int>
    /// Where the first of those polygons starts in `points`.
    package var firstPoint: Int = 0
    /// The edges to add, by the points that they lead to. Adding all of them in several parts gives the same cells.
    package var edges: (start: Int, end: Int) = (0, .max)
    /// To device space. It must be affine.
    package var transform: Projection
    package var isEvenOdd: Bool = false
    /// If false, a pixel is in or out by whether half of it is covered.
    package var isAntialiased: Bool = true

    package init(points: UnsafePointer<SIMD2<Float>>, contourEnds: UnsafeBufferPointer<Int>, transform: Projection) {
        self.points = points
        self.contourEnds = contourEnds
        self.transform = transform
    }
}
