import AcetateCodecs
import AcetateLayers

/// Turns layers into CAML, and collects the files that it refers to.
final class CAMLWriter {
    private let destination: String
    private let library: AssetLibrary?
    private var limits: DocumentLimits = DocumentLimits()
    private let translator: CAMLTranslator
    private(set) var assets: AssetFolder
    /// The objects being written, since an emitter cell or a custom value may lead back to one.
    private var ancestors: Set<KeyValueObject> = []

    /// - Parameters:
    ///   - library: Knows the names and the files of the images that came from a document.
    ///   - framesPerSecond: How often to sample animations that CAML cannot express.
    init(destination: String, library: AssetLibrary?, assets: AssetFolder, framesPerSecond: Double? = nil) {
        translator = CAMLTranslator(
            destination: destination, samplesPerSecond: framesPerSecond ?? 60,
            limits: library?.limits ?? DocumentLimits())
        self.destination = destination
        self.library = library
        self.assets = assets
        limits.nestingDepth = max(limits.nestingDepth, library?.limits.nestingDepth ?? 0)
    }

    func element(for object: KeyValueObject) throws -> Element {
        guard 2 * ancestors.count + 4 < limits.nestingDepth else {
            throw DocumentError(destination, limits.nestingExcess)
        }
        if let standIn = (object as? CALayer).flatMap(translator.standIn) { return try element(for: standIn) }
        ancestors.insert(object)
        defer { ancestors.remove(object) }
        var element: Element = Element(ObjectClass.name(of: object), ObjectClass.kind(of: object).map { [$0] } ?? [])
        for property in object.declaredProperties where object.stores(property.name) {
            try add(property, of: object, to: &element)
        }
        try addUndeclared(of: object, to: &element)
        return element
    }

    // This and `place` stay out of the frames that recur for each level of sublayers, so that the deepest tree fits the stack.
    @inline(never) private func addUndeclared(of object: KeyValueObject, to element: inout Element) throws {
        if let layer = object as? CALayer { try addAnimations(of: layer, to: &element) }
        for key in object.customKeys {
            if let value = try object.value(forKey: key).flatMap(self.element(forValue:)) {
                element.children.append(value.asProperty(key))
            }
        }
        if let leftovers = object.leftovers {
            let written: Set<String> = Set(element.attributes.map(\.name) + element.children.map(\.key))
            element.attributes.insert(contentsOf: leftovers.attributes.filter { !written.contains($0.name) }, at: 0)
            element.children += leftovers.children.filter { !written.contains($0.key) }.map {
                relocated($0, leftovers.assets)
            }
        }
    }

    private func add(_ property: PropertyDescription, of object: KeyValueObject, to element: inout Element) throws {
        let value: Any? = object.value(forKey: property.name)
        if object.isDefault(value, of: property) { return }
        let isVelocity: Bool = property.name == ObjectClass.springKeys.api
        let key: String = isVelocity ? ObjectClass.springKeys.caml : property.name
        guard let value else { return element.children.append(Element(key)) }
        if let written = try self.element(forValue: value) { place(written, as: key, property, in: &element) }
    }

    @inline(never) private func place(
        _ value: Element, as key: String, _ property: PropertyDescription, in element: inout Element
    ) {
        var written: Element = value
        let isImplied: Bool =
            (property.type != .any && written["value"] != nil)
            || (written.name == "NSArray" && (property.type.isList || key == "values"))
        if !isImplied {
            element.children.append(written.asProperty(key))
        } else if let text = written["value"], written.attributes.count == 1, key != "type" {
            element.attributes.append((key, text))
        } else {
            written.name = key
            element.children.append(written)
        }
    }

    private func addAnimations(of layer: CALayer, to element: inout Element) throws {
        var keys: Set<String> = Set(layer.animationKeys() ?? [])
        var unnamed: Int = 0
        let entries: [Element] = try translator.animations(of: layer).map { attached in
            if attached.key == nil { repeat { unnamed += 1 } while !keys.insert("animation-\(unnamed)").inserted }
            return try self.element(for: attached.animation).asProperty(attached.key ?? "animation-\(unnamed)")
        }
        if !entries.isEmpty { element.children.append(Element("animations", children: entries)) }
    }

    /// Nil for what CAML cannot hold, such as a program's own objects.
    private func element(forValue value: Any) throws -> Element? {
        switch value {
        case let object as KeyValueObject: return ancestors.contains(object) ? nil : try element(for: object)
        case let list as [Any]: return Element("NSArray", children: try list.compactMap(element(forValue:)))
        default: return try element(forOther: value)
        }
    }

    @inline(never) private func element(forOther value: Any) throws -> Element? {
        switch value {
        case let image as CGImage:
            return Element("CGImage", [("src", try assets.source(of: image, known: library?.asset(of: image)))])
        case is NSNull: return Element("null")
        case let dictionary as [String: Any]:
            let entries: [Element] = try dictionary.sorted { $0.key < $1.key }.compactMap {
                try element(forValue: $1)?.asProperty($0)
            }
            return Element("NSDictionary", children: entries)
        default: return ValueText.element(for: value)
        }
    }

    private func relocated(_ original: Element, _ known: [String: DocumentAsset]) -> Element {
        var element: Element = original
        if let asset = element["src"].flatMap({ known[$0] }) { element["src"] = assets.source(of: asset) }
        element.children = element.children.map { relocated($0, known) }
        return element
    }
}

extension KeyValueObject {
    /// A text layer's contents follow from its string.
    fileprivate func stores(_ key: String) -> Bool { key != "contents" || propertyType(forKeyPath: "string") == nil }

    /// Whether a reader would arrive at `value` without being told.
    fileprivate func isDefault(_ value: Any?, of property: PropertyDescription) -> Bool {
        // These two differ from one system or class to another, and a filter's inputs from one filter to another.
        if ["allowsEdgeAntialiasing", "allowsGroupOpacity"].contains(property.name) { return false }
        if property.name == "masksToBounds", self is CAScrollLayer { return false }
        if let filter = self as? CAFilter, property.name.hasPrefix("input") {
            return filter.values.inputs[property.name] == nil
        }
        guard let value, let fallback = property.defaultValue else {
            return value == nil && property.defaultValue == nil
        }
        return PropertyValue(value).map { $0 == PropertyValue(fallback) } ?? false
    }
}
