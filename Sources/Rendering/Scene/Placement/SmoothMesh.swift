/// A mesh transform's faces, rounded off by Catmull–Clark subdivision. Its outer corners stay where they are.
package struct SmoothMesh {
    /// Where a point goes, and then where it comes from.
    package typealias Vertex = SIMD4<Double>

    private struct Edge: Hashable {
        let first: Int
        let second: Int

        init(_ one: Int, _ other: Int) {
            first = min(one, other)
            second = max(one, other)
        }
    }

    /// Subdivision stops once there are this many faces.
    private static let enoughFaces: Int = 200

    private var vertices: [Vertex]
    private var faces: [[Int]]

    package init(_ mesh: MeshValues) {
        vertices = mesh.vertices.map { Vertex($0.to.x, $0.to.y, $0.from.x, $0.from.y) }
        faces = mesh.faces.map { face in (0..<4).map { Int(face[$0]) } }.filter {
            $0.allSatisfy(mesh.vertices.indices.contains)
        }
        while !faces.isEmpty, faces.count < Self.enoughFaces { subdivide() }
    }

    /// Two for each face, each made when it is asked for.
    package var triangles: some Sequence<[Vertex]> {
        faces.lazy.flatMap { [vertices] face in
            [[face[0], face[1], face[2]], [face[0], face[2], face[3]]].map { $0.map { vertices[$0] } }
        }
    }

    private mutating func subdivide() {
        let centers: [Vertex] = faces.map { $0.reduce(.zero) { $0 + vertices[$1] } / 4 }
        var edges: [Edge] = []
        var neighbours: [[Int]] = []
        var numbers: [Edge: Int] = [:]
        var touching: [[Int]] = Array(repeating: [], count: vertices.count)
        for (face, corners) in faces.enumerated() {
            for side in 0..<4 {
                let edge: Edge = Edge(corners[side], corners[(side + 1) % 4])
                if let number = numbers[edge] {
                    neighbours[number].append(face)
                    continue
                }
                numbers[edge] = edges.count
                for end in [edge.first, edge.second] { touching[end].append(edges.count) }
                edges.append(edge)
                neighbours.append([face])
            }
        }
        func middle(_ edge: Int) -> Vertex { (vertices[edges[edge].first] + vertices[edges[edge].second]) / 2 }
        func mean(_ points: [Vertex]) -> Vertex { points.reduce(.zero, +) / Double(points.count) }

        let onEdges: [Vertex] = edges.indices.map { edge in
            neighbours[edge].count == 1 ? middle(edge) : (middle(edge) + mean(neighbours[edge].map { centers[$0] })) / 2
        }
        let moved: [Vertex] = vertices.indices.map { vertex in
            let around: [Int] = touching[vertex]
            let count: Double = Double(touching[vertex].count)
            let border: [Int] = around.filter { neighbours[$0].count == 1 }
            if count <= 2 { return vertices[vertex] }
            if !border.isEmpty { return (vertices[vertex] + mean(border.map(middle))) / 2 }
            let pull: Vertex =
                mean(around.flatMap { neighbours[$0] }.map { centers[$0] }) + 2 * mean(around.map(middle))
            return (pull + vertices[vertex] * (count - 3)) / count
        }
        let firstOnEdge: Int = moved.count
        let firstCenter: Int = moved.count + onEdges.count
        faces = faces.enumerated().flatMap { face, corners in
            let sides: [Int] = (0..<4).map {
                firstOnEdge + numbers[Edge(corners[$0], corners[($0 + 1) % 4]), default: 0]
            }
            return (0..<4).map { [corners[$0], sides[$0], firstCenter + face, sides[($0 + 3) % 4]] }
        }
        vertices = moved + onEdges + centers
    }
}
