import AcetateLayers

extension KeyValueObject {
    /// What this object of a document asks for that would show on Apple's systems, and does not here.
    func undrawnFeatures(_ leftovers: Leftovers) -> [String] {
        var features: [String] = leftovers.isEmpty ? [] : leftovers.undrawnFeatures
        switch self {
        case is CALayer, is CAAnimation: break
        // It brings high dynamic range into the standard one, which all colour here is in already.
        case let filter as CAFilter where filter.type == "sdrNormalize": break
        case let filter as CAFilter
        where filter.isEnabled && !filter.values.isSupported && Compositing(filterName: filter.type) == nil:
            features.append("the filter '\(filter.type)'")
        case let behavior as CAEmitterBehavior where behavior.isEnabled && !behavior.values.isSupported:
            features.append("the emitter behaviour '\(behavior.type)'")
        case let cell as CAEmitterCell where !cell.values.hasKnownFrameMode:
            features.append("the contentsFrameMode '\(cell.values.contentsFrameMode ?? "")'")
        default: break
        }
        return features
    }
}

extension Leftovers {
    fileprivate var undrawnFeatures: [String] {
        var features: [String] = className.map { $0 == ObjectClass.backdrop ? [] : ["the class \($0)"] } ?? []
        let said: [(key: String, text: String?)] =
            attributes.map { ($0.name, $0.text) } + children.map { ($0.key, $0["value"]) }
        for (key, text) in said {
            switch key {
            case "tracking" where text != "0", "leading" where text != "0",
                "inputPremultipliedValues" where text != "0",
                "contentsTransform" where text.flatMap(CATransform3D.init(caml:)).map(CATransform3DIsIdentity) == false:
                features.append("the property \(key)")
            default: break
            }
        }
        return features
    }
}

extension CAMLReader {
    /// Whether a state only turns off something that Acetate lacks, which is to ask for what it draws anyway.
    static func turnsOffAbsentSwitch(_ keyPath: String, with value: Any?) -> Bool {
        let switches: [String] = [".inputPremultipliedValues", ".additive"]
        return switches.contains(where: keyPath.hasSuffix) && PropertyValue(value)?.vector?.x == 0
    }

    /// Warns of each key path in `animation` that leads nowhere on `layer`.
    func checkKeyPaths(of animation: CAAnimation, on layer: CALayer) {
        for child in (animation as? CAAnimationGroup)?.animations ?? [] { checkKeyPaths(of: child, on: layer) }
        if let keyPath = (animation as? CAPropertyAnimation)?.keyPath {
            checkKeyPath(keyPath, on: layer, line: animation.source?.line ?? 0)
        }
    }

    func checkKeyPath(_ keyPath: String, on layer: CALayer, line: Int) {
        if layer.propertyType(forKeyPath: keyPath) == nil {
            warn("a change to the key path '\(keyPath)' is not drawn", at: line)
        }
    }
}
