/// An enumeration whose cases have the names that the API and documents use.
package protocol NamedChoice: PropertyRepresentable, Equatable {
    static var choices: [Self] { get }
    var choiceName: String { get }
}

/// Its names are spelled out, since reflection would take a noticeable part of a small document's loading.
package protocol ListedChoice: NamedChoice, CaseIterable, RawRepresentable<UInt8> {
    /// In the order of the cases.
    static var names: [String] { get }
}

extension ListedChoice {
    package static var choices: [Self] { Array(allCases) }
    package var choiceName: String { Self.names[Int(rawValue)] }
}

extension NamedChoice {
    package static var propertyType: PropertyType { .string }
    package var propertyValue: PropertyValue { .string(choiceName) }

    /// An unknown name stands for the first choice.
    package init?(propertyValue: PropertyValue) {
        guard case .string(let name) = propertyValue else { return nil }
        self = Self.choices.first { $0.choiceName == name } ?? Self.choices[0]
    }
}

extension Gravity: ListedChoice {
    package static var names: [String] {
        [
            "center", "top", "bottom", "left", "right", "topLeft", "topRight", "bottomLeft", "bottomRight", "resize",
            "resizeAspect", "resizeAspectFill",
        ]
    }
}

extension ContentsFilter: ListedChoice {
    package static var names: [String] { ["nearest", "linear", "trilinear"] }
}

extension FillMode: ListedChoice {
    package static var names: [String] { ["removed", "forwards", "backwards", "both"] }
}

extension GradientValues.Form: ListedChoice {
    package static var names: [String] { ["axial", "radial", "conic"] }
}

extension EmitterValues.Shape: ListedChoice {
    package static var names: [String] { ["point", "line", "rectangle", "cuboid", "circle", "sphere"] }
}

extension EmitterValues.Mode: ListedChoice {
    package static var names: [String] { ["points", "outline", "surface", "volume"] }
}

extension EmitterValues.RenderMode: ListedChoice {
    package static var names: [String] { ["unordered", "oldestFirst", "oldestLast", "backToFront", "additive"] }
}

extension Transition.Kind: ListedChoice {
    package static var names: [String] { ["fade", "moveIn", "push", "reveal"] }
}

extension Transition.Direction: ListedChoice {
    package static var names: [String] { ["fromLeft", "fromRight", "fromTop", "fromBottom"] }
}

extension CGPathFillRule: NamedChoice {
    package static var choices: [CGPathFillRule] { [.winding, .evenOdd] }
    package var choiceName: String { self == .winding ? "non-zero" : "even-odd" }
}

extension CGLineCap: NamedChoice {
    package static var choices: [CGLineCap] { [.butt, .round, .square] }
    package var choiceName: String { self == .butt ? "butt" : self == .round ? "round" : "square" }
}

extension CGLineJoin: NamedChoice {
    package static var choices: [CGLineJoin] { [.miter, .round, .bevel] }
    package var choiceName: String { self == .miter ? "miter" : self == .round ? "round" : "bevel" }
}
