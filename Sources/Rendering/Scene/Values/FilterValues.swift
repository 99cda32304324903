/// One entry of a layer's `filters`.
package struct FilterValues: Equatable, Sendable {
    /// Such as `gaussianBlur` or `CIColorControls`.
    package var type: String
    /// The handle in key paths such as `filters.name.inputRadius`.
    package var name: String
    package var isEnabled: Bool = true
    /// The parameters that have been set, such as `inputRadius`.
    package var inputs: [String: PropertyValue] = [:]

    package init(type: String, name: String) {
        self.type = type
        self.name = name
    }

    /// The parameter as set, or else its default for this type of filter.
    package func input(_ key: String) -> PropertyValue {
        inputs[key] ?? FilterRecipe.all[type]?.defaults[key] ?? .none
    }

    /// Whether `effect` knows this type of filter.
    package var isSupported: Bool { FilterRecipe.all[type] != nil }

    /// What the filter does to pixels; nil if it is disabled, of an unknown type, or set so as to change nothing.
    package var effect: FilterEffect? {
        guard isEnabled, let effect = FilterRecipe.all[type]?.effect(self) else { return nil }
        switch effect {
        case .blur(let sigma, _): return sigma > 0 && sigma.isFinite ? effect : nil
        case .sharpen(let sigma, let amount): return sigma > 0 && amount > 0 && (sigma + amount).isFinite ? effect : nil
        case .colorMatrix(let matrix):
            return matrix.count == 20 && matrix.allSatisfy(\.isFinite) && matrix != FilterRecipe.identity ? effect : nil
        }
    }
}

/// The operations that all filters come down to.
package enum FilterEffect: Equatable, Sendable {
    /// `sigma` is in points. With `keepsEdges` the picture's edge pixels repeat outwards, so the edge stays solid.
    case blur(sigma: Double, keepsEdges: Bool)
    /// Adds `amount` times the colours' difference from a blur that keeps its edges. Alpha stays.
    case sharpen(sigma: Double, amount: Double)
    /// Twenty numbers: rows for red, green, blue and alpha, each four weights and a bias, on straight colour in 0...1.
    case colorMatrix([Float])
}
