/// A layer that fills and strokes a path, sharply at any scale. The path is not clipped to the bounds.
open class CAShapeLayer: CALayer {
    override class var kind: LayerKind { .shape }

    /// In the layer's coordinates. It is copied, and has no implicit animation.
    open var path: CGPath? {
        get { values.special.shape.path }
        set { store(value: newValue.map { .path($0.immutable) } ?? PropertyValue.none) }
    }

    /// Black by default; nil for no fill.
    open var fillColor: CGColor? {
        get { values.special.shape.fillColor?.cgColor }
        set { store(newValue.map(LayerColor.init)) }
    }

    /// Non-zero by default.
    open var fillRule: CAShapeLayerFillRule {
        get { CAShapeLayerFillRule(values.special.shape.fillRule) }
        set { store(newValue.rawValue) }
    }

    /// Nil by default, for no stroke.
    open var strokeColor: CGColor? {
        get { values.special.shape.strokeColor?.cgColor }
        set { store(newValue.map(LayerColor.init)) }
    }

    /// Where the stroke starts, as a share of the path's length; 0 by default.
    open var strokeStart: CGFloat {
        get { CGFloat(values.special.shape.strokeStart) }
        set { store(newValue) }
    }

    /// Where the stroke ends, as a share of the path's length; 1 by default.
    open var strokeEnd: CGFloat {
        get { CGFloat(values.special.shape.strokeEnd) }
        set { store(newValue) }
    }

    /// In points; 1 by default.
    open var lineWidth: CGFloat {
        get { CGFloat(values.special.shape.lineWidth) }
        set { store(newValue) }
    }

    /// The longest mitre, in line widths, before it is bevelled; 10 by default.
    open var miterLimit: CGFloat {
        get { CGFloat(values.special.shape.miterLimit) }
        set { store(newValue) }
    }

    /// How open ends and dashes finish; `butt` by default.
    open var lineCap: CAShapeLayerLineCap {
        get { CAShapeLayerLineCap(values.special.shape.lineCap) }
        set { store(newValue.rawValue) }
    }

    /// How corners are drawn; `miter` by default.
    open var lineJoin: CAShapeLayerLineJoin {
        get { CAShapeLayerLineJoin(values.special.shape.lineJoin) }
        set { store(newValue.rawValue) }
    }

    /// How far into the dash pattern the stroke starts; 0 by default.
    open var lineDashPhase: CGFloat {
        get { CGFloat(values.special.shape.lineDashPhase) }
        set { store(newValue) }
    }

    /// The lengths of dashes and gaps in turn; nil for a solid line.
    open var lineDashPattern: [NSNumber]? {
        get { values.special.shape.lineDashPattern?.map(NSNumber.init(value:)) }
        set { store(newValue?.map(\.doubleValue)) }
    }
}
