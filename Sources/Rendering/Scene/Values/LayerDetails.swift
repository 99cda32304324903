/// The properties of any layer that most layers leave alone.
@usableFromInline package struct LayerDetails: Defaultable {
    package var anchorPointZ: Double = 0
    @usableFromInline package var sublayerTransformBox: Boxed<CATransform3D> = Boxed()

    package var borderWidth: Double = 0
    package var borderColor: LayerColor? = .black
    /// Bits 0 to 3 round the corners at (minX, minY), (maxX, minY), (minX, maxY) and (maxX, maxY).
    package var maskedCorners: UInt8 = 0b1111
    /// Bits 0 to 3 antialias the edges at minX, maxX, minY and maxY.
    package var antialiasedEdges: UInt8 = 0b1111

    package var shadowColor: LayerColor? = .black
    package var shadowOpacity: Float = 0
    package var shadowOffset: CGSize = CGSize(width: 0, height: -3)
    package var shadowRadius: Double = 3
    package var shadowPath: CGPath?

    package var contentsScale: Double = 1
    package var contentsRect: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1)
    package var contentsCenter: CGRect = CGRect(x: 0, y: 0, width: 1, height: 1)
    /// Multiplies the contents, alpha included.
    package var contentsMultiplyColor: LayerColor? = .white
    /// Whether what would be stretched of the contents is repeated instead, from the top left.
    package var repeatsContents: Bool = false
    package var minificationFilter: ContentsFilter = .linear
    package var magnificationFilter: ContentsFilter = .linear
    package var minificationFilterBias: Float = 0
    package var rasterizationScale: Double = 1

    /// Applied in order, to the layer with its sublayers; for a backdrop layer, to what lies behind it.
    package var filters: [FilterValues] = []
    package var compositing: Compositing = .blend(.normal)
    package var mesh: MeshValues?

    package var timing: MediaTiming = MediaTiming(duration: .infinity)
    /// Acts after `timing`.
    package var timeMap: TimeMap = TimeMap()
    /// `setTransformSteps` also sets what they give.
    package var transformSteps: [GeometryStep] = []

    package init() {}

    @usableFromInline package static let defaultValue: LayerDetails = LayerDetails()

    @inlinable @inline(__always) package var sublayerTransform: CATransform3D {
        _read { yield sublayerTransformBox.value }
        _modify { yield &sublayerTransformBox.value }
    }
}

package enum ContentsFilter: UInt8, Sendable, CaseIterable {
    case nearest, linear, trilinear
}

/// How a layer is combined with what lies behind it.
package enum Compositing: Hashable, Sendable {
    case blend(CGBlendMode)
    case linearBurn
    /// What lies behind, less the layer.
    case subtract

    /// The operation that a compositing filter's name stands for; nil if it is unknown.
    package init?(filterName: String) {
        guard let known = Self.byFilterName[filterName] else { return nil }
        self = known
    }

    private static let byFilterName: [String: Compositing] = {
        let separable: [String: CGBlendMode] = [
            "normal": .normal, "multiply": .multiply, "screen": .screen, "overlay": .overlay, "darken": .darken,
            "lighten": .lighten, "colorDodge": .colorDodge, "colorBurn": .colorBurn, "softLight": .softLight,
            "hardLight": .hardLight, "difference": .difference, "exclusion": .exclusion, "hue": .hue,
            "saturation": .saturation, "color": .color, "luminosity": .luminosity, "linearDodge": .plusLighter,
        ]
        let porterDuff: [String: CGBlendMode] = [
            "clear": .clear, "copy": .copy, "sourceOver": .normal, "sourceIn": .sourceIn, "sourceOut": .sourceOut,
            "sourceAtop": .sourceAtop, "destOver": .destinationOver, "destIn": .destinationIn,
            "destOut": .destinationOut, "destAtop": .destinationAtop, "xor": .xor, "plusL": .plusLighter,
            "plusD": .plusDarker, "multiply": .multiply, "CIAdditionCompositing": .plusLighter,
        ]
        var all: [String: Compositing] = porterDuff.mapValues(Compositing.blend)
        let others: [String: Compositing] = ["linearBurn": .linearBurn, "subtract": .subtract]
        for (name, mode) in separable.mapValues(Compositing.blend).merging(others, uniquingKeysWith: { $1 }) {
            all["\(name)BlendMode"] = mode
            all["CI\(name.prefix(1).uppercased())\(name.dropFirst())BlendMode"] = mode
        }
        all["subtractS"] = .subtract
        return all
    }()
}

/// Warps a layer: each face takes a quadrilateral of its picture to another. All is in units of the bounds.
package struct MeshValues: Equatable, Sendable {
    package struct Vertex: Equatable, Sendable {
        package var from: Point
        package var to: SIMD3<Double>

        package init(from: Point, to: SIMD3<Double>) {
            self.from = from
            self.to = to
        }
    }

    package var vertices: [Vertex]
    /// Indices into `vertices`, in order round each face.
    package var faces: [SIMD4<Int32>]
    /// One for each face.
    package var weights: [SIMD4<Float>]

    package init(vertices: [Vertex], faces: [SIMD4<Int32>], weights: [SIMD4<Float>]) {
        self.vertices = vertices
        self.faces = faces
        self.weights = weights
    }
}
