import AcetateScene

extension MeshValues {
    /// Reads vertices `[u v] [x y z] v` and faces `[i j k l] [w w w w] f`. Nil if a face names no vertex.
    package init?(caml text: String) {
        self.init(vertices: [], faces: [], weights: [])
        var tokens: Tokens = Tokens(text)
        while true {
            let numbers: [Double] = tokens.numbers()
            switch (tokens.next(), numbers.count) {
            case (nil, 0):
                guard faces.allSatisfy({ $0.min() >= 0 && $0.max() < vertices.count }) else { return nil }
                return
            case ("v", 5): vertices.append(Vertex(from: Point(numbers[..<2]), to: SIMD3(numbers[2...])))
            case ("f", 4), ("f", 8):
                faces.append(SIMD4(numbers[..<4].map { Int32(exactly: $0) ?? -1 }))
                weights.append(numbers.count == 8 ? SIMD4(numbers[4...].map { Float($0) }) : .zero)
            default: return nil
            }
        }
    }

    package var camlText: String {
        let vertexTexts: [String] = vertices.map {
            "[\([$0.from.x, $0.from.y].camlText)] [\([$0.to.x, $0.to.y, $0.to.z].camlText)] v"
        }
        let faceTexts: [String] = zip(faces, weights).map { face, weight in
            "[\(face.x) \(face.y) \(face.z) \(face.w)] [\(weight.indices.map { weight[$0].shortestDouble }.camlText)] f"
        }
        return (vertexTexts + faceTexts).joined(separator: " ")
    }
}
