/// One step of a list.
package struct DrawItem: BitwiseCopyable {
    package enum Operation: UInt8, BitwiseCopyable {
        /// Paints all of `bounds` with `tint`.
        case fill
        /// Paints `figures[index]`.
        case figure
        /// Paints `spriteBatches[index]`, by source-over or plus-lighter. Each sprite has its own tint.
        case sprites
        /// What follows is drawn on a clear surface, until the matching `endGroup`.
        case beginGroup
        /// What follows is the open group's mask.
        case beginMask
        /// Draws the group, through its mask if it has one, with `tint` and `blend`.
        case endGroup
        /// What follows shows only inside `clips[index]`, until the matching `endClip`.
        case beginClip
        case endClip
        case nothing
    }

    /// Nothing is drawn outside. Both ends of a group or clip have the same bounds, around all that is between them.
    package var bounds: IntRect
    /// A part in which nothing beneath shows through, up to the enclosing group.
    package var solid: IntRect
    /// A premultiplied colour that multiplies the paint.
    package var tint: Pixel
    package var index: Int32
    /// Whose work it is, for instruments; negative for nobody's.
    package var layer: Int32
    package var operation: Operation
    package var blend: BlendOperation

    @inline(__always) package init(
        bounds: IntRect, solid: IntRect = .empty, tint: Pixel = .max, index: Int32 = 0, layer: Int32,
        operation: Operation, blend: BlendOperation = .sourceOver
    ) {
        self.bounds = bounds
        self.solid = solid
        self.tint = tint
        self.index = index
        self.layer = layer
        self.operation = operation
        self.blend = blend
    }

    package static func clearing(_ area: IntRect, to color: Pixel = 0, layer: Int32) -> DrawItem {
        DrawItem(bounds: area, tint: color, layer: layer, operation: .fill, blend: .copy)
    }
}
