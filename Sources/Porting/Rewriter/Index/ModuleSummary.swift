/// What the rewriting of a module's importers needs to know of it, and of the modules that it imports.
package struct ModuleSummary: Codable, Equatable, Sendable {
    /// Such as `sheet(_:heightFor:)`.
    package var optionalMethods: Set<String> = []
    var optionalProperties: Set<String> = []
    /// The other methods of `@objc` protocols, whose witnesses can be named by selectors.
    var requiredMethods: Set<String> = []
    /// By qualified name, with whether each is generic.
    var classes: [String: Bool] = [:]
    /// The superclass of each class that names one.
    var superclasses: [String: String] = [:]
    /// Such as `UIView.depth`: what extensions added to other modules' classes for subclasses to override.
    var addedMembers: Set<String> = []
    /// The types at the top level, and those within others.
    var typeNames: Set<String> = []
    var nestedTypeNames: Set<String> = []
    /// The types that were left out, with the framework that each needed.
    var omittedTypes: [String: String] = [:]

    package init() {}

    package mutating func add(_ other: ModuleSummary) {
        optionalMethods.formUnion(other.optionalMethods)
        optionalProperties.formUnion(other.optionalProperties)
        requiredMethods.formUnion(other.requiredMethods)
        classes.merge(other.classes) { own, _ in own }
        superclasses.merge(other.superclasses) { own, _ in own }
        addedMembers.formUnion(other.addedMembers)
        typeNames.formUnion(other.typeNames)
        nestedTypeNames.formUnion(other.nestedTypeNames)
        omittedTypes.merge(other.omittedTypes) { own, _ in own }
    }
}
