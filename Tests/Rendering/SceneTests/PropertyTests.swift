import AcetateScene
import Testing

struct PropertyTests {
    private let samples: [PropertyValue] = [
        .number(0), .number(7), .point([3, 4]), .size([3, 4]), .rect([1, 2, 3, 4]), .color(.white), .color(.black),
        .transform(CATransform3DMakeScale(2, 3, 4)), .numbers([1, 2]), .colors([.white]),
        .path(CGPath(rect: CGRect(x: 0, y: 0, width: 1, height: 1), transform: nil)),
    ]

    @Test func everyPropertyKeepsItsValueAndInvalidatesWhatItSays() {
        for kind in LayerKind.allCases {
            let table: PropertyTable<LayerValues> = LayerValues.properties(of: kind)
            for property in table.all {
                for sample in samples.compactMap({ $0.converted(to: property.type) }) {
                    var old: LayerValues = LayerValues()
                    old.kind = kind
                    var new: LayerValues = old
                    property.set(&new, sample)
                    let changed: [String] = table.all.filter { $0.get(new) != $0.get(old) }.map(\.name)
                    #expect(property.type == .boolean || property.get(new) == sample, "\(property.name)")
                    #expect(changed.allSatisfy { $0 == property.name || $0 == "cornerCurve" })
                    #expect(
                        new.changes(from: old) == (changed.isEmpty ? [] : property.invalidation), "\(property.name)")
                }
            }
        }
    }

    @Test func keyPathsReachIntoValues() throws {
        var values: LayerValues = LayerValues()
        var cell: EmitterCellValues = EmitterCellValues()
        var spark: EmitterCellValues = EmitterCellValues()
        spark.name = "a spark"
        cell.cells = [spark]
        values.special.emitter.cells = [cell]
        values.details.filters = [FilterValues(type: "gaussianBlur", name: "soft")]
        let keyPaths: [String] = [
            "position.y", "bounds.size.width", "transform.scale.xy", "transform.rotation.z", "shadowOffset.height",
            "filters.soft.inputRadius", "emitterCells.@index(0).emitterCells.a spark.birthRate",
        ]
        for keyPath in keyPaths {
            let path: PropertyPath = try #require(PropertyPath(keyPath, in: LayerValues.properties(of: .emitter)))
            path.set(&values, .number(2))
            #expect(isNear(path.get(values).vector?.x, 2))
        }
        #expect(values.details.filters[0].effect == .blur(sigma: 2, keepsEdges: false))
        #expect(
            values.transform.distance(to: CATransform3DScale(CATransform3DMakeRotation(2, 0, 0, 1), 2, 2, 1)) < 1e-9)
        #expect(PropertyPath("position.q", in: LayerValues.properties(of: .plain)) == nil)
    }

    @Test func colorFiltersMapKnownColors() {
        let cases: [(type: String, key: String, amount: Double, red: Float)] = [
            ("colorInvert", "", 0, 0.2), ("colorBrightness", "inputAmount", 0.1, 0.9),
            ("colorContrast", "inputAmount", 0.5, 0.65), ("colorSaturate", "inputAmount", 0, 0.8 * 0.2126),
            ("CIColorControls", "inputContrast", 2, 1.1),
        ]
        for (type, key, amount, red) in cases {
            var filter: FilterValues = FilterValues(type: type, name: type)
            filter.inputs[key] = .number(amount)
            var result: Float = .nan
            if case .colorMatrix(let matrix) = filter.effect { result = matrix[0] * 0.8 + matrix[3] + matrix[4] }
            #expect(abs(result - red) < 1e-5, "\(type)")
        }
        #expect(FilterValues(type: "colorSaturate", name: "neutral").effect == nil)
    }
}
