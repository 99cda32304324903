/// A screen that can be built in several ways, with input that exercises it.
package struct Demo: Sendable {
    package struct Variant: Sendable {
        package let name: String
        package let summary: String
        /// Call it inside the stage's `perform(_:)`.
        package let make: @Sendable (DemoFiles) throws -> UIViewController
    }

    /// A new demo gets a file under Demos and a place here.
    package static let all: [Demo] = exhibits + [.gallery]
    static let exhibits: [Demo] = [.matrix, .carousel, .cards, .sketch, .chalkboard, .buttons]

    package let name: String
    package let summary: String
    /// In points. Every demo adapts to other sizes.
    package let size: CGSize
    package let variants: [Variant]
    /// The one to use in an app.
    package let best: Variant
    /// Whether pictures arrive by the real clock, so that a recording must not run ahead of it.
    package let loadsInBackground: Bool
    package let script: @Sendable (CGSize) -> InputScript

    init<Way: DemoVariant>(
        _ name: String, summary: String, size: CGSize = CGSize(width: 960, height: 600), best: Way,
        loadsInBackground: Bool = false, make: @escaping @Sendable (Way, DemoFiles) throws -> UIViewController,
        script: @escaping @Sendable (CGSize) -> InputScript
    ) {
        func variant(_ way: Way) -> Variant { Variant(name: way.rawValue, summary: way.summary) { try make(way, $0) } }
        self.name = name
        self.summary = summary
        self.size = size
        variants = Way.allCases.map(variant)
        self.best = variant(best)
        self.loadsInBackground = loadsInBackground
        self.script = script
    }
}

/// The ways to build one demo.
protocol DemoVariant: CaseIterable, RawRepresentable<String>, Sendable {
    var summary: String { get }
}

/// A demo's controller whose pictures may not have arrived yet.
package protocol ShowsPlaceholders {
    var hasBlankCell: Bool { get }
}

extension UIViewController {
    convenience init(showing view: UIView) {
        self.init()
        self.view = view
    }
}
