/// A layer that fills its bounds with a gradient, over its background.
open class CAGradientLayer: CALayer {
    override class var kind: LayerKind { .gradient }

    /// `CGColor` objects. Anything else is left out.
    open var colors: [Any]? {
        get { values.special.gradient.colors?.map(\.cgColor) }
        set { store(newValue?.compactMap { ($0 as? CGColor).map(LayerColor.init) }) }
    }

    /// Where each colour lies, from 0 to 1; nil for even spacing.
    open var locations: [NSNumber]? {
        get { values.special.gradient.locations?.map(NSNumber.init(value:)) }
        set { store(newValue?.map(\.doubleValue)) }
    }

    /// In units of the bounds; (0.5, 0) by default. It is the centre of a radial or conic gradient.
    open var startPoint: CGPoint {
        get { values.special.gradient.startPoint }
        set { store(newValue) }
    }

    /// In units of the bounds; (0.5, 1) by default.
    open var endPoint: CGPoint {
        get { values.special.gradient.endPoint }
        set { store(newValue) }
    }

    /// Axial by default.
    open var type: CAGradientLayerType {
        get { CAGradientLayerType(values.special.gradient.form) }
        set { store(newValue.rawValue) }
    }
}
