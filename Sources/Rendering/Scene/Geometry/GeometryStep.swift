/// One step in working out a path or a transform from parameters, each of which a key path can animate.
///
/// A shape layer's `pathSteps` work on a stack of paths, and leave its `path` on top. Any layer's `transformSteps`
/// act in turn, and give its `transform`. Setting either list sets the result, so that nothing after animation need
/// know of steps.
package struct GeometryStep: Equatable, Sendable {
    package enum Operation: UInt8, Sendable, CaseIterable {
        // Each of these pushes a path.
        /// `splines`.
        case splines
        /// `vertices` and `isClosed`. Unlike a path, the list of numbers is blended in straight lines.
        case vertices
        /// About `pose.position`: `size`, and `radius` for the corners.
        case rectangle
        case ellipse
        /// About `pose.position`, turned by `pose.rotation`: `count`, `radius` and `roundness`.
        case polygon
        /// A polygon with further vertices of `innerRadius` and `innerRoundness`.
        case star

        // Each of these changes the top path, one subpath at a time.
        /// `pose`. Among `transformSteps`, then `tilt`.
        case transform
        /// `count` copies: number n has `pose` applied n + `offset` times. Among `transformSteps` it gives just
        /// number `index`, and sets the layer's opacity, which runs from `start` on the first to `end` on the last.
        case copies
        /// Keeps from `start` to `end`, moved by `offset`, all as shares of the length.
        case trim
        /// `radius`.
        case roundCorners
        /// `amount`, which puckers if negative.
        case bloat
        /// `count` ridges to a curve, `amount` to either side. They are smooth if `roundness` is positive.
        case zigzag

        /// Trims three paths as one, and keeps only what is left of the second.
        case trimInSequence

        // Each of these makes one path of the top two.
        case append, union, subtract, intersect, exclude

        /// Only among `transformSteps`: turns the x axis to point from `pose.anchor` to `pose.position`.
        case heading
    }

    /// The most copies, ridges or points of a star that a step makes unless told otherwise.
    package static var usualCountLimit: Int { 1_000 }

    package var operation: Operation
    package var isClosed: Bool = true
    /// Whether a figure runs anticlockwise.
    package var isReversed: Bool = false
    package var splines: [Spline] = []
    /// As `Spline(numbers:isClosed:)` takes them.
    package var vertices: [Double] = []
    package var pose: PlanarPose = PlanarPose()
    /// Turns about the x and y axes, in radians, of which y comes first. The result is seen from the front, flat.
    package var tilt: Point = .zero
    package var size: Point = .zero
    package var radius: Double = 0
    package var innerRadius: Double = 0
    package var roundness: Double = 0
    package var innerRoundness: Double = 0
    package var amount: Double = 0
    package var start: Double = 0
    package var end: Double = 1
    package var offset: Double = 0
    package var count: Double = 0
    /// Bounds `count`, which an animation that overshoots could make of any size.
    package var countLimit: Int = usualCountLimit
    package var index: Int = 0

    package init(_ operation: Operation) { self.operation = operation }

    /// A part of a copy is left out, but not one that is only a rounding error short.
    var wholeCount: Int {
        let rounded: Double = operation == .copies ? (count + 1e-3).rounded(.down) : count.rounded()
        return rounded > 0 ? min(Int(min(rounded, 1e9)), max(countLimit, 0)) : 0
    }
}

extension GeometryStep: NamedElement {
    package static var listType: PropertyType { .steps }
    package static func value(of list: [Self]) -> PropertyValue { .steps(list) }

    package static func list(from value: PropertyValue) -> [Self]? {
        if case .steps(let list) = value { list } else { nil }
    }

    package var elementName: String? { nil }

    package static let properties: PropertyTable<GeometryStep> = PropertyTable(
        rows + Property.pose({ $0.pose }, { $0.pose = $1 }))

    private static let rows: [Property<GeometryStep>] = [
        .plain("vertices", { $0.vertices }, { $0.vertices = $1 }),
        .plain("closed", { $0.isClosed }, { $0.isClosed = $1 }),
        .plain("tilt", { $0.tilt.cgPoint }, { $0.tilt = Point($1) }),
        .plain("size", { $0.size.cgPoint }, { $0.size = Point($1) }),
        .plain("radius", { $0.radius }, { $0.radius = $1 }),
        .plain("innerRadius", { $0.innerRadius }, { $0.innerRadius = $1 }),
        .plain("roundness", { $0.roundness }, { $0.roundness = $1 }),
        .plain("innerRoundness", { $0.innerRoundness }, { $0.innerRoundness = $1 }),
        .plain("amount", { $0.amount }, { $0.amount = $1 }),
        .plain("start", { $0.start }, { $0.start = $1 }),
        .plain("end", { $0.end }, { $0.end = $1 }),
        .plain("offset", { $0.offset }, { $0.offset = $1 }),
        .plain("count", { $0.count }, { $0.count = $1 }),
    ]
}

extension PlanarPose {
    fileprivate static let properties: [Property<PlanarPose>] = [
        .plain("anchor", { $0.anchor.cgPoint }, { $0.anchor = Point($1) }),
        .plain("scale", { $0.scale.cgPoint }, { $0.scale = Point($1) }),
        .plain("skew", { $0.skew }, { $0.skew = $1 }),
        .plain("skewAxis", { $0.skewAxis }, { $0.skewAxis = $1 }),
        .plain("rotation", { $0.rotation }, { $0.rotation = $1 }),
        .plain("position", { $0.position.cgPoint }, { $0.position = Point($1) }),
    ]
}

extension Property where Owner: SendableMetatype {
    /// The properties of `PlanarPose`, for an owner that has one.
    static func pose(
        _ get: @escaping @Sendable (borrowing Owner) -> PlanarPose,
        _ set: @escaping @Sendable (inout Owner, PlanarPose) -> Void
    ) -> [Property] { lifting(PlanarPose.properties, get, set) }
}
