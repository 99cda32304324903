/// What a scene looks like, by the plainest way to work that out.
///
/// This is the definition that the compositor is held to. It is recursive, works a pixel at a time in floating point,
/// gives every group a picture of its own, and draws everything afresh. It shares the layers' values with the product,
/// and the geometry of strokes, meshes and particles; it uses none of the planner, painter, rasteriser or kernels.
/// Begin reading at `Effects`.
package struct ReferenceFrame {
    private let picture: Picture

    package init(_ scene: ReferenceScene, at time: Double) {
        var picture: Picture = Picture(clear: scene.frame)
        Siblings(scene.rootLayer(at: time).map { [$0] } ?? [], scene.setting).draw(on: &picture)
        self.picture = picture
    }

    package var bitmap: Bitmap { bitmap { x, y in picture[x, y].color } }

    /// Of all that the tolerances allow, the picture that is nearest to `actual`, which must have the same size.
    package func nearestAllowed(to actual: Bitmap) -> Bitmap {
        bitmap { x, y in
            let sample: Sample = picture[x, y]
            return Color(actual[x, y]).clamped(
                lowerBound: sample.color - sample.doubt, upperBound: sample.color + sample.doubt)
        }
    }

    /// The share of the pixels in which a difference of `levels` would be caught.
    package func share(heldWithin levels: Int) -> Double {
        var count: Int = 0
        picture.area.forEachPixel { x, y in count += picture[x, y].doubt * 255 < Float(levels) ? 1 : 0 }
        return Double(count) / Double(picture.area.area)
    }

    private func bitmap(_ color: (_ x: Int, _ y: Int) -> Color) -> Bitmap {
        guard let bitmap = Bitmap(width: picture.area.width, height: picture.area.height) else {
            fatalError("Out of memory")
        }
        picture.area.forEachPixel { x, y in
            let levels: Color = color(x, y).clamped(lowerBound: .zero, upperBound: .one) * 255 + 0.5
            bitmap.surface[x, y] = Pixel(
                alpha: UInt8(levels.w), red: UInt8(levels.x), green: UInt8(levels.y), blue: UInt8(levels.z))
        }
        return bitmap
    }
}
