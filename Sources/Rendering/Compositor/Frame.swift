/// A finished frame. Its pixels are never written again while anyone holds the bitmap.
package struct Frame: Sendable {
    package let bitmap: Bitmap
    /// Disjoint rectangles, outside which it is the same as the frame before.
    package let damage: [IntRect]
    package let record: FrameRecord
    /// Only while profiling.
    package let inspection: Inspection?
}
