/// Warps a layer: each face takes a quadrilateral of its picture to another. Apple does not publish this class.
public final class CAMeshTransform: NSObject, @unchecked Sendable {
    /// A point of the layer and where it goes, both in units of the bounds.
    public typealias Vertex = (from: CGPoint, to: SIMD3<Double>)

    package let values: MeshValues

    /// Faces that name a vertex that does not exist are left out.
    package init(_ mesh: MeshValues) {
        let sound: [Int] = mesh.faces.indices.filter {
            mesh.faces[$0].min() >= 0 && mesh.faces[$0].max() < mesh.vertices.count
        }
        values = MeshValues(
            vertices: mesh.vertices, faces: sound.map { mesh.faces[$0] },
            weights: sound.map { $0 < mesh.weights.count ? mesh.weights[$0] : .zero })
    }

    /// Each face lists four indices into `vertices`, in order round it.
    public convenience init(vertices: [Vertex], faces: [SIMD4<Int32>]) {
        self.init(
            MeshValues(
                vertices: vertices.map { MeshValues.Vertex(from: Point($0.from), to: $0.to) }, faces: faces, weights: []
            ))
    }

    /// The points of the mesh.
    public var vertices: [Vertex] { values.vertices.map { ($0.from.cgPoint, $0.to) } }

    /// The quadrilaterals of the mesh.
    public var faces: [SIMD4<Int32>] { values.faces }
}
