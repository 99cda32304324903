/// One rectangle of pixels to paint, as the shaders read it. Its maps start from the pixels of the target texture.
///
/// The fragment shader finds both paint and coverage from the pixel's position, so a figure in perspective is still
/// drawn as the upright rectangle around it, and needs no clipping against the eye.
struct Instance: BitwiseCopyable {
    enum Paint: UInt8, CaseIterable {
        case color, image, linear, radial, conic
    }

    enum Shape: UInt8, CaseIterable {
        case whole
        /// `box`, in pixels.
        case pixelBox
        /// `box` under the shape's map, antialiased.
        case quad
        /// Four half planes, without antialiasing: the shape's three vectors hold their coefficients.
        case halfPlanes
        /// The atlas, at the pixel's position plus `box.xy`.
        case mask
        /// `box` less `hole`, under the shape's map. The box starts at the origin, and holds its size, radius and
        /// reach; the last lanes of the map hold the hole's radius and reach.
        case rounded
    }

    /// Bits of `sampling`.
    static let nearest: UInt8 = 1
    static let straightAlpha: UInt8 = 2
    static let chunked: UInt8 = 4
    /// A bit of `corners` and `holeCorners`, above the four that say which are rounded.
    static let continuous: UInt8 = 16

    /// The names of the vectors, in order, and of the words after them.
    static let vectors: [String] = [
        "bounds", "paintX", "paintY", "paintZ", "window", "shapeX", "shapeY", "shapeZ", "box", "hole",
    ]
    static let words: [String] = ["tint", "kinds", "flags"]

    var bounds: SIMD4<Float> = .zero
    /// What x, y and 1 add to the paint's (u, v, w). The last lanes of the first two are the origin of a chunk.
    var paintX: SIMD4<Float> = .zero
    var paintY: SIMD4<Float> = .zero
    var paintZ: SIMD4<Float> = .zero
    /// The centres of an image's outermost pixels, or a radial gradient's two radii and end centre.
    var window: SIMD4<Float> = .zero
    var shapeX: SIMD4<Float> = .zero
    var shapeY: SIMD4<Float> = .zero
    var shapeZ: SIMD4<Float> = .zero
    var box: SIMD4<Float> = .zero
    var hole: SIMD4<Float> = .zero

    var tint: Pixel
    var paint: Paint = .color
    /// Which of its batch's textures it samples.
    var slot: UInt8 = 0
    var shape: Shape = .whole
    var blend: BlendOperation
    var sampling: UInt8 = 0
    var corners: UInt8 = 0
    var holeCorners: UInt8 = 0

    /// Lays the record out for the bound buffer.
    static func describeAttributes() {
        let stride: Int32 = Int32(MemoryLayout<Instance>.stride)
        for index in 0..<vectors.count + words.count {
            let attribute: UInt32 = UInt32(index)
            let word: Int = index - vectors.count
            let offset: UnsafeRawPointer? = UnsafeRawPointer(
                bitPattern: word < 0 ? 16 * index : 16 * vectors.count + 4 * word)
            if word < 0 {
                gl.vertexAttribPointer(attribute, 4, GL.float, 0, stride, offset)
            } else {
                gl.vertexAttribIPointer(attribute, 4, GL.unsignedByte, stride, offset)
            }
            gl.vertexAttribDivisor(attribute, 1)
            gl.enableVertexAttribArray(attribute)
        }
    }

    /// The least of the shaders that can draw it, blending apart.
    var tier: Shader.Tier {
        if shape == .rounded || paint.rawValue > Paint.image.rawValue || sampling > Self.nearest { return .everything }
        return paint == .color && shape.rawValue <= Shape.pixelBox.rawValue ? .colors : .images
    }

    /// Whether every pixel of its bounds is covered wholly.
    var coversBounds: Bool { shape == .whole && sampling & Self.chunked == 0 }

    mutating func setPaintMap(_ map: Projection) { (paintX, paintY, paintZ) = map.columns }
}

extension Projection {
    var columns: (x: SIMD4<Float>, y: SIMD4<Float>, z: SIMD4<Float>) {
        (
            SIMD4(Float(a), Float(b), Float(wx), 0), SIMD4(Float(c), Float(d), Float(wy), 0),
            SIMD4(Float(tx), Float(ty), Float(w), 0)
        )
    }
}

extension SIMD4<Float> {
    init(_ box: Box) { self.init(Float(box.minX), Float(box.minY), Float(box.maxX), Float(box.maxY)) }
}

extension Patch {
    /// From the texture's pixels to the plan's.
    var toPlan: Projection { Projection(tx: Double(-dx), ty: Double(-dy)) }
}
