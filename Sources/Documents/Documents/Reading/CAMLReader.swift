import AcetateLayers

/// Builds layers from the CAML of a document's bundles. All that it knows of properties comes from their tables.
final class CAMLReader {
    /// A value that cannot be used. Its property is passed over with a warning.
    struct Unreadable: Error {
        let reason: String
    }

    let limits: DocumentLimits
    let warnings: Warnings
    let library: AssetLibrary
    /// Is told of each layer that is made, with the element that it came from.
    var layerObserver: ((CALayer, CAMLBundle, Element) -> Void)?
    private(set) var bundle: CAMLBundle = CAMLBundle(file: "", caml: Element("caml"))
    private(set) var machines: [StateMachine] = []
    /// By id. An object is entered when it is complete, so that none can contain itself.
    private var identified: [String: (object: KeyValueObject, weight: Int)] = [:]
    private var layersWithLeftovers: [CALayer] = []
    /// The size of the text layers' backing stores.
    private(set) var textPixels: Int = 0
    private var layerCount: Int = 0
    private var pathSegmentCount: Int = 0
    /// Counts an object again at each reference to it, as the copies that animations and cells become would.
    private var objectCount: Int = 0
    private var repeatedCount: Int = 0

    init(limits: DocumentLimits, warnings: Warnings, sharing images: SharedImages? = nil) {
        self.limits = limits
        self.warnings = warnings
        library = AssetLibrary(limits: limits, warnings: warnings, sharing: images)
    }

    func rootLayer(of bundle: CAMLBundle) throws -> CALayer {
        self.bundle = bundle
        identified = [:]
        layersWithLeftovers = []
        let suffix: String = bundle.idSuffix
        let caml: Element = suffix.isEmpty ? bundle.caml : bundle.caml.renamingIDs { $0 + suffix }
        guard let top = caml.children.first(where: { $0.name.hasSuffix("Layer") }),
            let root = try object(top.name, from: top) as? CALayer
        else { throw DocumentError(bundle.file, line: bundle.caml.line, "<caml> holds no layer") }
        machines += try layersWithLeftovers.flatMap(stateMachines)
        return root
    }

    func warn(_ cause: String, at line: Int) { warnings.add(cause, file: bundle.file, line: line) }

    func object(withID id: String) -> KeyValueObject? { identified[id]?.object }

    /// The entries of a list weigh on the object that holds it, since each use of an animation copies its keyframes.
    func countListEntries(_ count: Int) { objectCount += count }

    /// The earlier object that `element` stands for.
    func sharedObject(_ id: String, at element: Element) throws -> KeyValueObject {
        guard let (object, weight) = identified[id] else {
            throw Unreadable(reason: "no earlier object has the id '\(id)'")
        }
        objectCount = objectCount + weight
        repeatedCount = repeatedCount + weight
        try check(
            repeatedCount, limits.sharedObjects, "objects repeated by reference", "sharedObjects", at: element.line)
        return object
    }

    /// Nil if the class is unknown and has no stand-in.
    func object(_ className: String, from element: Element) throws -> KeyValueObject? {
        try limits.watch.check()
        guard let (object, isExact) = ObjectClass.make(className, from: element) else { return nil }
        let countBefore: Int = objectCount
        objectCount += 1
        var leftovers: Leftovers = Leftovers(className: isExact ? nil : className)
        try setAttributes(of: object, from: element, leftovers: &leftovers)
        for child in element.children where try !setProperty(child, of: object) { try keep(child, in: &leftovers) }
        object.source = DocumentSource(
            file: bundle.file, line: element.line, attachment: leftovers.isEmpty ? nil : leftovers)
        if let layer = object as? CALayer {
            layerCount += 1
            try check(layerCount, limits.layers, "layers", "layers", at: element.line)
            layerObserver?(layer, bundle, element)
            // A phone's clock is far from zero when it shows a document.
            if layer is CAEmitterLayer, layer.beginTime <= 0 { layer.setValue(true, forKey: "warm") }
            if let text = layer as? CATextLayer {
                textPixels += text.backingStorePixels
                if text.string != nil, let cause = FontLibrary.current.takeOverBlankTextWarning() {
                    warnings.add(cause, file: bundle.file)
                }
            }
            if !leftovers.children.isEmpty { layersWithLeftovers.append(layer) }
        } else if let keyframes = object as? CAKeyframeAnimation, let frames = keyframes.values as? [CGImage],
            !frames.isEmpty
        {
            keyframes.values = library.flipBook(of: frames)
        }
        for gap in object.undrawnFeatures(leftovers) { warn("\(gap) is not drawn", at: element.line) }
        if let id = leftovers.id, identified[id] == nil { identified[id] = (object, objectCount - countBefore) }
        return object
    }

    func value(_ text: String, as type: PropertyType, opacity: String? = nil, line: Int) throws -> Any {
        // Counting the operators is far quicker than reading the numbers.
        let size: Int = text.utf8.count
        if type == .path {
            try countSegments(limits.watch.waiting(forBytes: size) { PathData.segmentCount(inCAML: text) }, at: line)
        }
        let parsed: Any? = try limits.watch.waiting(forBytes: size) {
            ValueText.value(text, as: type, opacity: opacity)
        }
        guard let value = parsed else {
            let ending: String = text.dropFirst(40).isEmpty ? "" : "…"
            throw Unreadable(reason: "'\(text.prefix(40))\(ending)' is not \(type.article)")
        }
        if type == .mesh { try countSegments((value as? CAMeshTransform)?.values.vertices.count ?? 0, at: line) }
        return value
    }

    private func countSegments(_ count: Int, at line: Int) throws {
        pathSegmentCount += count
        try check(pathSegmentCount, limits.pathSegments, "path segments", "pathSegments", at: line)
    }

    /// Runs `body`, and turns a value that cannot be used into a warning and nil.
    func attempt<Result>(_ key: String, at line: Int, _ body: () throws -> Result) throws -> Result? {
        try limits.watch.check()
        do {
            return try body()
        } catch let failure as Unreadable {
            warn("\(key) is ignored: \(failure.reason)", at: line)
            return nil
        }
    }

    private func setAttributes(of object: KeyValueObject, from element: Element, leftovers: inout Leftovers) throws {
        var parts: [(attribute: Element.Attribute, type: PropertyType)] = []
        func set(_ attribute: Element.Attribute, as type: PropertyType) throws {
            let wasSet: Void? = try attempt(attribute.name, at: element.line) {
                let type: PropertyType = type.resolved(for: attribute.text, key: attribute.name)
                object.setValue(
                    try value(attribute.text, as: type, line: element.line), forKeyPath: object.apiKey(attribute.name))
            }
            if wasSet == nil { leftovers.attributes.append(attribute) }
        }
        for attribute in element.attributes where !element.isStructural(attribute, of: object) {
            guard let type = object.propertyType(forCAMLKey: attribute.name) else {
                leftovers.attributes.append(attribute)
                continue
            }
            if attribute.name.utf8.contains(UInt8(ascii: ".")) {
                parts.append((attribute, type))
            } else {
                try set(attribute, as: type)
            }
        }
        // An editor that writes `transform.rotation.z` beside `transform` means one rotation, not two.
        for (attribute, type) in parts where element[attribute.name.splitAtFirstDot().key]?.isEmpty ?? true {
            try set(attribute, as: type)
        }
    }

    /// False if the property is unknown or unusable.
    private func setProperty(_ element: Element, of object: KeyValueObject) throws -> Bool {
        let key: String = element.key
        if key == "animations", let layer = object as? CALayer {
            try addAnimations(element, to: layer)
            return true
        }
        guard let type = object.propertyType(forCAMLKey: key) else { return key == ObjectClass.kind(of: object)?.name }
        let wasSet: Void? = try attempt(key, at: element.line) {
            object.assign(try value(ofProperty: element, expecting: type), to: object.apiKey(key))
        }
        return wasSet != nil
    }

    private func addAnimations(_ dictionary: Element, to layer: CALayer) throws {
        var keys: Set<String> = Set(layer.animationKeys() ?? [])
        for entry in dictionary.children {
            // Entries are named for their keys, but people also write a plain list.
            let isListed: Bool = entry["type"] == nil && entry.name.hasPrefix("CA")
            let found: Any?? = try attempt("an animation", at: entry.line) {
                try isListed ? value(ofObject: entry) : value(ofProperty: entry, expecting: .any)
            }
            guard let animation = found as? CAAnimation else { continue }
            checkKeyPaths(of: animation, on: layer)
            // A repeated key would replace the earlier entry, which its author surely meant to run.
            layer.attach(
                animation, forKey: isListed || !keys.insert(entry.key).inserted ? nil : entry.key, isKeyUnused: true)
        }
    }

    private func keep(_ element: Element, in leftovers: inout Leftovers) throws {
        leftovers.children.append(element)
        var sources: [String] = []
        try element.visit {
            try limits.watch.check()
            if let source = $0["src"], !source.hasPrefix("data:") { sources.append(source) }
        }
        for source in sources { leftovers.assets[source] = try library.file(at: source, in: bundle.home) }
    }

    private func check(_ count: Int, _ limit: Int, _ things: String, _ name: String, at line: Int) throws {
        guard count > limit else { return }
        throw DocumentError(bundle.file, line: line > 0 ? line : nil, DocumentLimits.excess(of: things, limit, name))
    }
}

extension Element {
    /// Whether the attribute says what the element is, as opposed to something about the object.
    fileprivate func isStructural(_ attribute: Attribute, of object: KeyValueObject) -> Bool {
        switch attribute.name {
        // Where the element's name is the class, hand-written files use `type` for the property of that name.
        case "type": !name.hasPrefix("CA") || object.propertyType(forKeyPath: "type") == nil
        case "key": name == "p"
        case "filter", "behavior": attribute.name == ObjectClass.kind(of: object)?.name
        default: false
        }
    }
}

extension KeyValueObject {
    /// Nil for what is kept as it was written: unknown keys, and those whose values only a program can give.
    fileprivate func propertyType(forCAMLKey key: String) -> PropertyType? {
        key == "style" || key == "delegate" || key == "actions" ? nil : propertyType(forKeyPath: apiKey(key))
    }

    fileprivate func apiKey(_ key: String) -> String {
        key == ObjectClass.springKeys.caml && self is CASpringAnimation ? ObjectClass.springKeys.api : key
    }
}
