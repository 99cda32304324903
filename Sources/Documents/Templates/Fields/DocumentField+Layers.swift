extension DocumentField {
    /// A property of a layer, as it is now. Nil if the layer has none at `keyPath` that text can spell.
    init?(_ name: String, _ keyPath: String, of layer: CALayer) {
        let current: Any? = unbridged(layer.value(forKeyPath: keyPath))
        let declared: PropertyType? = keyPath == "contents" ? .image : layer.propertyType(forKeyPath: keyPath)
        guard let type = declared ?? current.flatMap({ PropertyValue($0) })?.naturalType, type.expectation != nil else {
            return nil
        }
        // A part of a value, such as a rotation, cannot always be read back, so the whole is what is put back.
        let root: String = String(keyPath.prefix { $0 != "." })
        let before: [(key: String, value: Any?)] = (root == "frame" ? ["bounds", "position"] : [root]).map {
            ($0, layer.value(forKey: $0))
        }
        self.init(
            name, type: type == .any ? .string : type, original: current, layer: layer,
            overflows: { (layer as? CATextLayer)?.overflows ?? false }
        ) { value in
            guard let value else {
                // Nil would put back a colour's default, which may not be none.
                let nothing: Any? = type == .color ? NSNull() : nil
                for (key, value) in before { layer.setValue(value ?? nothing, forKey: key) }
                return
            }
            layer.setValue(value, forKeyPath: keyPath)
            layer.removeAnimations(hiding: keyPath)
        }
        self.keyPath = keyPath
        fontSize = { (layer as? CATextLayer)?.centredFontSize }
    }
}

extension CATextLayer {
    /// The font's size, changed so that the text keeps its middle. It would otherwise shrink towards the top edge.
    fileprivate var centredFontSize: DocumentField? {
        let height: CGFloat = min(preferredFrameSize().height, bounds.height)
        guard let plain = DocumentField("fontSize", "fontSize", of: self) else { return nil }
        return DocumentField(plain.name, type: plain.type, original: plain.original) { [self] size in
            plain.set(size)
            topMargin = size == nil ? 0 : max(height - preferredFrameSize().height, 0) / 2
        }
    }

    fileprivate var overflows: Bool {
        let needed: CGSize = preferredFrameSize()
        return needed.width > bounds.width.rounded(.up) || needed.height > bounds.height.rounded(.up)
    }
}

extension CALayer {
    func removeAnimations(hiding keyPath: String) {
        let attached: [AttachedAnimation] = attachedAnimations
        let kept: [CAAnimation?] = attached.map { $0.animation.without(hiding: keyPath) }
        guard zip(attached, kept).contains(where: { $0.animation !== $1 }) else { return }
        removeAllAnimations()
        for case (let old, let animation?) in zip(attached, kept) { add(animation, forKey: old.key) }
    }
}

extension CAAnimation {
    /// What is left of this once the parts are gone that would show their own values in place of the layer's.
    fileprivate func without(hiding path: String) -> CAAnimation? {
        if let children = (self as? CAAnimationGroup)?.animations {
            let kept: [CAAnimation] = children.compactMap { $0.without(hiding: path) }
            guard !kept.elementsEqual(children, by: ===), let group = copy() as? CAAnimationGroup else { return self }
            group.animations = kept
            return group
        }
        guard let animation = self as? CAPropertyAnimation, !animation.isAdditive, let own = animation.keyPath,
            own == path || own.hasPrefix(path + ".")
        else { return self }
        // One that states a single value takes its other end from the layer.
        let stated: [Any?]? = (self as? CABasicAnimation).map { [$0.fromValue, $0.toValue, $0.byValue] }
        return stated?.compactMap { $0 }.count ?? 2 < 2 ? self : nil
    }
}
