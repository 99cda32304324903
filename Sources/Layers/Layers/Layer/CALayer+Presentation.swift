extension CALayer {
    package final var isPresentation: Bool { extrasIfAny?.model != nil }

    package final var modelLayer: CALayer { extrasIfAny?.model ?? self }

    /// The values on show: those last committed, with the committed animations applied.
    package final var presentedValues: LayerValues {
        exclusively { tree in
            guard let tree else { return storedValues }
            let committed: LayerValues = tree.committedValues(of: self)
            guard let animations = extrasIfAny?.animations?.committed, !animations.isEmpty else { return committed }
            var presented: LayerValues = committed
            animations.apply(to: &presented, model: committed, at: localTime(atStageTime: tree.presentationTime))
            return presented
        }
    }

    /// The animated keys that a subclass defines.
    private var animatedCustomKeys: Set<String> { exclusively { _ in extrasIfAny?.animations?.customKeys ?? [] } }

    /// One value of the presentation, without making a layer for it.
    package final func presentedValue(forKey key: String) -> Any? {
        if let property = LayerValues.properties(of: values.kind)[key] {
            return property.get(presentedValues).any(as: property.type)
        }
        let model: Any? = value(forKey: key)
        guard animatedCustomKeys.contains(key), let plain = PropertyValue(model) else { return model }
        let presented: PropertyValue? = exclusively { tree in
            guard let time = tree?.presentationTime else { return nil }
            return extrasIfAny?.animations?.committed.value(forKey: key, over: plain, at: localTime(atStageTime: time))
        }
        return presented.map { $0.any(like: unbridged(model)) } ?? model
    }

    /// The layer whose `draw(in:)` gives the contents: a presentation copy while a subclass's property is animated.
    package final var layerToDraw: CALayer {
        animatedCustomKeys.isEmpty ? self : makePresentation() ?? self
    }

    final func makePresentation() -> CALayer? {
        if isPresentation { return self }
        guard exclusively({ $0.map { isCommitted || $0.isDisplaying } ?? false }) else { return nil }
        let copy: CALayer = Self.makeLayerOfThisClass(copying: self)
        copy.extras.model = self
        copy.values = presentedValues
        copy.refreshObjectsFromValues()
        for key in animatedCustomKeys {
            copy.setValue(presentedValue(forKey: key), forKey: key)
        }
        return copy
    }

    /// A scene of the subtree as it is now, with no animations, for drawing apart from any stage. This layer is its
    /// root, and a presentation copy gives the presentation of its descendants.
    ///
    /// - Parameters:
    ///   - keepsAnimations: Gives a presentation copy's descendants their animations in place of the results, so that
    ///     a replicator's copies can each be at their own time.
    ///   - adjust: May change the values of each layer, which it is given as its model.
    package final func snapshot(
        keepsAnimations: Bool = false, adjust: (CALayer, inout LayerValues) -> Void = { _, _ in }
    ) -> Commit {
        let animates: Bool = keepsAnimations && isPresentation
        let now: Double = modelLayer.exclusively { $0?.presentationTime ?? 0 }
        var commit: Commit = Commit(time: animates ? modelLayer.parent?.convertTime(now, from: nil) ?? now : now)
        commit.root = 0
        var layers: [CALayer] = [modelLayer]
        func enqueue(_ layer: CALayer) -> LayerID {
            layers.append(layer)
            return LayerID(layers.count - 1)
        }
        while commit.updates.count < layers.count {
            let layer: CALayer = layers[commit.updates.count]
            var update: LayerUpdate = LayerUpdate(id: LayerID(commit.updates.count))
            var values: LayerValues = update.id == 0 ? values : isPresentation ? layer.presentedValues : layer.values
            if animates, update.id != 0 {
                layer.exclusively { tree in
                    values = tree?.committedValues(of: layer) ?? values
                    update.animations = layer.extrasIfAny?.animations?.committed
                }
            }
            adjust(layer, &values)
            update.values = values
            update.sublayers = SublayerEdit(keeping: 0, appending: layer.sceneSublayers(from: 0).map(enqueue))
            update.mask = layer.extrasIfAny?.mask.map(enqueue)
            commit.updates.append(update)
        }
        return commit
    }

    /// The sublayers that the compositor sees, from a place in that list on.
    final func sceneSublayers(from start: Int) -> [CALayer] {
        exclusively { _ in
            guard let underlay = extrasIfAny?.underlay else { return sublayerList?.suffix(from: start) ?? [] }
            return (start == 0 ? [underlay] : []) + (sublayerList?.suffix(from: max(start - 1, 0)) ?? [])
        }
    }
}
