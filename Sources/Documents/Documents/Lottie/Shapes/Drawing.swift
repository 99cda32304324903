import AcetateLayers

/// What a list of shapes draws.
enum Drawing {
    case paint(Painting)
    /// From front to back.
    case group(JSON, LottieTransform?, opacity: Animated<Double>, [Drawing])
    case copies(Repeater, [Drawing])
}

/// A style, and the path that it paints. Modifiers further down the list still change the path.
final class Painting {
    let style: ShapeStyle
    var path: PathRecipe
    /// Which of the layer's figures the path is made of.
    let figures: Range<Int>

    init(_ style: ShapeStyle, path: PathRecipe, figures: Range<Int>) {
        self.style = style
        self.path = path
        self.figures = figures
    }
}

struct Repeater {
    let json: JSON
    private(set) var step: Parameterized<GeometryStep>
    /// The most copies that it ever shows.
    let count: Double
    let putsCopiesInFront: Bool

    init(_ json: JSON, in scope: Scope) throws {
        self.json = json
        let transform: JSON? = json["tr"]
        var step: Parameterized<GeometryStep> =
            try transform.map { try LottieTransform($0, in: scope).step(.copies) }
            ?? Parameterized(GeometryStep(.copies))
        count = step.setCount(to: try scope.number(json["c"], or: 1))
        step.set("offset", to: try scope.number(json["o"]))
        step.set("start", to: try scope.share(transform?["so"]))
        step.set("end", to: try scope.share(transform?["eo"]))
        self.step = step
        putsCopiesInFront = try json.integer("m") == 2
    }
}
