import AcetateCodecs
import AcetateLayers

/// The classes that CAML can name.
package enum ObjectClass {
    private struct Entry: Sendable {
        let type: KeyValueObject.Type
        let make: @Sendable () -> KeyValueObject
        let name: String

        init<Object: KeyValueObject>(_ make: @escaping @Sendable () -> Object) {
            type = Object.self
            name = "\(Object.self)"
            self.make = make
        }
    }

    private static let entries: [Entry] = [
        Entry { CALayer() }, Entry { CAShapeLayer() }, Entry { CAGradientLayer() }, Entry { CATransformLayer() },
        Entry { CAReplicatorLayer() }, Entry { CAEmitterLayer() }, Entry { CABackdropLayer() },
        Entry { CAScrollLayer() },
        Entry { CATextLayer() }, Entry { CATiledLayer() }, Entry { CAEmitterCell() }, Entry { CAAnimation() },
        Entry { CABasicAnimation() },
        Entry { CAKeyframeAnimation() },
        Entry { CASpringAnimation() }, Entry { CAAnimationGroup() }, Entry { CATransition() },
    ]

    /// A new object, and whether it is of the class asked for. An unknown layer or animation gets the base class.
    static func make(_ name: String, from element: Element) -> (object: KeyValueObject, isExact: Bool)? {
        func text(_ key: String) -> String { element[key] ?? element.child(named: key)?["value"] ?? "" }
        // A backdrop layer that is switched off filters its own sublayers, as a plain layer does.
        if name == backdrop, ValueText.value(text("enabled"), as: .boolean) as? Bool == false {
            return (CALayer(), false)
        }
        if let entry = entries.first(where: { $0.name == name }) { return (entry.make(), true) }
        switch name {
        case "CAFilter", "CIFilter": return (CAFilter(type: text("filter")), true)
        case "CAEmitterBehavior": return (CAEmitterBehavior(type: text("behavior")), true)
        default:
            return name.hasSuffix("Layer")
                ? (CALayer(), false) : name.hasSuffix("Animation") ? (CAAnimation(), false) : nil
        }
    }

    /// The attribute that says what a filter or a behaviour does, which is fixed when the object is made.
    static func kind(of object: KeyValueObject) -> Element.Attribute? {
        (object as? CAFilter).map { ("filter", $0.type) }
            ?? (object as? CAEmitterBehavior).map { ("behavior", $0.type) }
    }

    /// The class that the object had in its document, or else the nearest of its classes that CAML knows.
    package static func name(of object: KeyValueObject) -> String {
        if let name = object.leftovers?.className { return name }
        if object is PreparedKeyframeAnimation { return "\(CAKeyframeAnimation.self)" }
        if let filter = object as? CAFilter { return filter.type.hasPrefix("CI") ? "CIFilter" : "CAFilter" }
        let lineage: some Sequence<Mirror> = sequence(first: Mirror(reflecting: object), next: \.superclassMirror)
        return lineage.lazy.compactMap { mirror in entries.first { $0.type == mirror.subjectType }?.name }.first { _ in
            true
        }
            ?? "\(type(of: object))"
    }

    static let backdrop: String = "CABackdropLayer"

    /// The one property whose name in CAML is not the API's.
    static let springKeys: (caml: String, api: String) = ("velocity", "initialVelocity")
}

/// What a document said about an object beyond its properties. It is kept so that it can be written again.
struct Leftovers: Sendable, InputFileHolder {
    /// Set if the object stands in for one of an unknown class.
    var className: String?
    var attributes: [Element.Attribute] = []
    var children: [Element] = []
    /// The files that `children` name, by their `src`.
    var assets: [String: DocumentAsset] = [:]
    /// On a root layer, all the files of its document.
    var inputFiles: InputFiles = InputFiles()

    var id: String? { attributes.first { $0.name == "id" }?.text }
    var isEmpty: Bool { className == nil && attributes.isEmpty && children.isEmpty }
}

extension KeyValueObject {
    var leftovers: Leftovers? { source?.attachment as? Leftovers }

    /// Lets exports find the document's files from this root layer.
    func remember(_ files: InputFiles) {
        var attachment: Leftovers = leftovers ?? Leftovers()
        attachment.inputFiles = files
        source?.attachment = attachment
    }

    /// Sets a value by key path. Nil clears a colour, where `setValue` would put back its default.
    func assign(_ value: Any?, to keyPath: String) {
        setValue(value, forKeyPath: keyPath)
        if value == nil, propertyType(forKeyPath: keyPath) == .color { setValue(NSNull(), forKeyPath: keyPath) }
    }
}
