extension CALayer {
    final var isCommitted: Bool { id >= 0 }

    /// Changes a property of the scene table. In an accessor, the key is the property's own name.
    @inline(__always) final func store(_ value: some PropertyRepresentable, forKey key: String = #function) {
        store(value: value.propertyValue, forKey: key)
    }

    final func store(value: PropertyValue, forKey key: String = #function) {
        guard let property = LayerValues.properties(of: latch.withLock { storedValues.kind })[key] else {
            return assertionFailure("\(key) is not in the property table")
        }
        store(value, in: property)
    }

    private func store(_ value: PropertyValue, in property: Property<LayerValues>) {
        guard latch.withLock({ property.get(storedValues) }) != value else {
            // An equal colour may be another object, in another colour space.
            guard case .color = value else { return }
            return exclusively { _ in if property.get(storedValues) == value { property.set(&values, value) } }
        }
        let action: (any CAAction)? = prepareAction(forKey: property.name, becoming: value)
        let isObserved: Bool = isObserved
        if isObserved { willChangeValue(forKey: property.name) }
        let replaced: PropertyValue = exclusively { tree in
            let replaced: PropertyValue = property.get(storedValues)
            let oldTiming: MediaTiming? = tree == nil ? nil : ownTiming
            tree?.noteChange(to: .values, of: self)
            property.set(&values, value)
            tree?.noteValues(of: self)
            if let oldTiming, oldTiming != ownTiming { tree?.noteTimingChange(under: self) }
            return replaced
        }
        withExtendedLifetime(replaced) {}
        if Self.needsDisplay(forKey: property.name) { setNeedsDisplay() }
        run(action, forKey: property.name)
        if isObserved { didChangeValue(forKey: property.name) }
    }

    final func storeCustomValue(_ value: Any?, forKey key: String) {
        bindManagedProperties()
        let value: Any? = value.map { extras.managedProperties[key]?.coerced($0) ?? $0 }
        let plain: PropertyValue? = PropertyValue(value)
        let isChange: Bool = plain == nil || plain != PropertyValue(customValue(forKey: key))
        let action: (any CAAction)? = isChange ? prepareAction(forKey: key, becoming: plain ?? .none) : nil
        willChangeValue(forKey: key)
        defer { didChangeValue(forKey: key) }
        extras.setAnnotation(value, forKey: key)
        if isChange, Self.needsDisplay(forKey: key) { setNeedsDisplay() }
        run(action, forKey: key)
    }

    final func setBounds(_ rect: CGRect) {
        let old: CGRect = values.bounds
        let new: CGRect = rect.isNull ? .zero : rect.standardized
        guard new != old else { return }
        store(new, forKey: "bounds")
        setNeedsLayout()
        if new.size != old.size, needsDisplayOnBoundsChange { setNeedsDisplay() }
    }

    final func setContents(_ contents: Any?) {
        let image: CGImage? = contents as? CGImage
        if image == nil, contents != nil {
            extras.foreignContents = contents
        } else {
            extrasIfAny?.foreignContents = nil
        }
        store(value: image.map(PropertyValue.image) ?? .none, forKey: "contents")
    }

    /// Shows what the layer has drawn. Unlike an assignment to `contents`, it runs no action.
    ///
    /// - Parameter redrawnPixels: Where `image` differs from the contents before it; nil if that is not known.
    package final func setDrawnContents(_ image: CGImage?, redrawnPixels: [IntRect]? = nil) {
        let replaced: CGImage? = exclusively { tree in
            let old: CGImage? = storedValues.contents
            let keepsSize: Bool = image?.width == old?.width && image?.height == old?.height
            tree?.noteRedraw(of: self, in: keepsSize ? redrawnPixels : nil)
            values.contents = image
            return old
        }
        withExtendedLifetime(replaced) {}
    }

    final func setCompositingFilter(_ filter: Any?) {
        let object: CAFilter? = filter as? CAFilter
        let name: String? = object?.isEnabled == false ? nil : object?.type ?? coerce(filter, to: String.self)
        extras.compositingFilter = filter
        exclusively { tree in
            tree?.noteChange(to: .values, of: self)
            values.details.compositing = name.flatMap(Compositing.init(filterName:)) ?? .blend(.normal)
        }
    }

    /// A built-in property counts as never set while it has the value that the old style, or the class, gave it.
    final func setStyle(_ style: [AnyHashable: Any]?) {
        let properties: [Property<LayerValues>] = LayerValues.properties(of: values.kind).all
        func fallback(_ property: Property<LayerValues>) -> PropertyValue {
            let styled: PropertyValue? = styleValue(forKey: property.name).flatMap { PropertyValue($0) }
            return styled?.converted(to: property.type) ?? property.get(Self.initialValues)
        }
        let unset: [Property<LayerValues>] = properties.filter { $0.get(values) == fallback($0) }
        extras.style = style
        for property in unset { store(fallback(property), in: property) }
    }

    final var styleChain: some Sequence<[AnyHashable: Any]> {
        sequence(state: extrasIfAny?.style) { next in
            defer { next = next?["style"] as? [AnyHashable: Any] }
            return next
        }
    }

    final func styleValue(forKey key: String) -> Any? { styleChain.lazy.compactMap { $0[key] }.first { _ in true } }

    final func copyProperties(of original: CALayer) {
        let kind: LayerKind = values.kind
        values = original.values
        values.kind = kind
        state = original.state.intersection([.redrawsOnResize, .drawsAsynchronously])
        if type(of: original) != CALayer.self { original.bindManagedProperties() }
        guard let source = original.extrasIfAny else { return }
        extras.name = source.name
        extras.delegate = source.delegate
        extras.actions = source.actions
        extras.style = source.style
        extras.annotations = source.annotations
        extras.contentsFormat = source.contentsFormat
        extras.filters = source.filters
        extras.compositingFilter = source.compositingFilter
        extras.foreignContents = source.foreignContents
    }

    private static let initialValuesByClass: Locked<[ObjectIdentifier: LayerValues]> = Locked([:])

    /// The values of a new layer of this class, which is asked for its defaults once.
    static var initialValues: LayerValues {
        if self == CALayer.self { return LayerValues() }
        var values: LayerValues = LayerValues()
        values.kind = kind
        // It has no defaults of its own, and asking for each takes a short job several milliseconds.
        if self == CAShapeLayer.self { return values }
        let key: ObjectIdentifier = ObjectIdentifier(self)
        if let known = initialValuesByClass.withLock({ $0[key] }) { return known }
        for property in LayerValues.properties(of: kind).all {
            guard let given = defaultValue(forKey: property.name),
                let value = PropertyValue(given)?.converted(to: property.type),
                value != property.get(LayerValues())
            else { continue }
            property.set(&values, value)
        }
        initialValuesByClass.withLock { [values] in $0[key] = values }
        return values
    }

    /// For each kind, the scene table and then the properties that are objects or that subclasses often observe.
    static let keyTables: [KeyTable] = LayerKind.allCases.map { kind in
        let rows: [PropertyDescription] = LayerValues.properties(of: kind).all.map { property in
            var row: PropertyDescription = PropertyDescription(
                property, defaults: LayerValues(), read: { (layer: CALayer) in layer.values },
                write: { $0.store($1, in: property) })
            row.isStored = property.name != "continuousCorners" && !LayerValues.ownKeys.contains(property.name)
            return row
        }
        return KeyTable.empty.adding(rows).adding(swiftProperties, defaultsFrom: CALayer())
    }

    private static let swiftProperties: [PropertyDescription] = [
        PropertyDescription("bounds", .rect, \CALayer.bounds),
        PropertyDescription("position", .point, \CALayer.position),
        PropertyDescription("transform", .transform, \CALayer.transform),
        PropertyDescription("hidden", .boolean, \CALayer.isHidden),
        PropertyDescription("opacity", .float, \CALayer.opacity),
        PropertyDescription("cornerRadius", .cgFloat, \CALayer.cornerRadius),
        PropertyDescription("backgroundColor", .color, \CALayer.backgroundColor),
        PropertyDescription("contents", .image, \CALayer.contents),
        PropertyDescription("contentsScale", .cgFloat, \CALayer.contentsScale),
        PropertyDescription("filters", .filters, \CALayer.filters),
        PropertyDescription("name", .string, \CALayer.name),
        PropertyDescription("contentsFormat", .string, \CALayer.contentsFormat),
        PropertyDescription("needsDisplayOnBoundsChange", .boolean, \CALayer.needsDisplayOnBoundsChange),
        PropertyDescription("drawsAsynchronously", .boolean, \CALayer.drawsAsynchronously),
        PropertyDescription("compositingFilter", .any, \CALayer.compositingFilter),
        PropertyDescription("style", .any, \CALayer.style),
        PropertyDescription("mask", .layer, \CALayer.mask),
        PropertyDescription("sublayers", .layers, \CALayer.sublayers),
        PropertyDescription("frame", .rect, \CALayer.frame, isStored: false),
        PropertyDescription("actions", .any, \CALayer.actions, isStored: false),
        PropertyDescription("delegate", .any, \CALayer.delegate, isStored: false),
    ]
}
