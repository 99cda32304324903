/// Something to run when a layer's property changes, usually an animation.
public protocol CAAction {
    /// Called just after the change. `anObject` is the layer.
    func run(forKey event: String, object anObject: Any, arguments dict: [AnyHashable: Any]?)
}

extension NSNull: CAAction {
    /// Does nothing: as an action, `NSNull` ends the search for one.
    public func run(forKey event: String, object anObject: Any, arguments dict: [AnyHashable: Any]?) {}
}

extension CALayer {
    final func findAction(forKey key: String) -> (any CAAction)? {
        var found: (any CAAction)? = delegate?.action(for: self, forKey: key) ?? actions?[key]
        for style in styleChain where found == nil {
            found = (style["actions"] as? [String: Any])?[key] as? any CAAction
        }
        guard let found = found ?? Self.defaultAction(forKey: key) else { return builtInAction(forKey: key) }
        return found is NSNull ? nil : found
    }

    /// The action for a change that is about to be made, chosen while the old value can still be read.
    ///
    /// A layer that has not been committed has no actions but its delegate's.
    final func prepareAction(
        forKey key: String, becoming newValue: PropertyValue = .none, isOnShow: Bool = false
    ) -> (any CAAction)? {
        let isOnShow: Bool = isOnShow || isCommitted
        guard isOnShow || (extrasIfAny?.delegate != nil && !isPresentation), !CATransaction.disableActions() else {
            return nil
        }
        let action: (any CAAction)? = isOnShow ? action(forKey: key) : delegate?.action(for: self, forKey: key)
        guard let basic = action as? CABasicAnimation, basic.keyPath ?? key == key, basic.fromValue == nil,
            basic.toValue == nil, basic.byValue == nil, let complete = basic.duplicate() as? CABasicAnimation
        else { return action }
        complete.keyPath = key
        complete.fromValue = presentedValue(forKey: key) ?? newValue.invisibleCounterpart
        return complete
    }

    final func run(_ action: (any CAAction)?, forKey key: String) {
        action?.run(forKey: key, object: self, arguments: nil)
    }

    private func builtInAction(forKey key: String) -> (any CAAction)? {
        guard isCommitted, let property = LayerValues.properties(of: values.kind)[key] else { return nil }
        let animation: CAAnimation
        if property.name == "hidden" {
            animation = CATransition()
        } else if property.animatesImplicitly {
            let basic: CABasicAnimation = CABasicAnimation(keyPath: key)
            basic.fromValue = presentedValue(forKey: key)
            animation = basic
        } else {
            return nil
        }
        animation.fillMode = .backwards
        animation.timingFunction = CATransaction.animationTimingFunction() ?? Self.implicitCurve
        return animation
    }

    private static let implicitCurve: CAMediaTimingFunction = CAMediaTimingFunction(name: .default)
}

extension PropertyValue {
    /// What a colour or a picture fades in from when the property was nil.
    fileprivate var invisibleCounterpart: Any? {
        switch self {
        case .color(let color): CGColor(color.rgba.multiplyingAlpha(by: 0))
        case .image: Bitmap(width: 1, height: 1).map(CGImage.init(bitmap:))
        default: nil
        }
    }
}
