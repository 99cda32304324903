/// A layer that shows its sublayers several times, each copy changed a step from the one before.
open class CAReplicatorLayer: CALayer {
    override class var kind: LayerKind { .replicator }

    /// Whether the layer keeps three dimensions, as a transform layer does.
    open var preservesDepth: Bool {
        get { values.flags[.preservesDepth] }
        set { store(newValue) }
    }

    /// How many copies there are, the original included; 1 by default.
    open var instanceCount: Int {
        get { values.special.replicator.instanceCount }
        set { store(newValue) }
    }

    /// How many seconds each copy's time runs behind that of the one before; 0 by default.
    open var instanceDelay: CFTimeInterval {
        get { values.special.replicator.instanceDelay }
        set { store(newValue) }
    }

    /// Applied once more for each copy, about the centre of the layer.
    open var instanceTransform: CATransform3D {
        get { values.special.replicator.instanceTransform }
        set { store(newValue) }
    }

    /// Multiplies the colours of the first copy; white by default.
    open var instanceColor: CGColor? {
        get { values.special.replicator.instanceColor?.cgColor }
        set { store(newValue.map(LayerColor.init)) }
    }

    /// Added to the red of `instanceColor` for each copy.
    open var instanceRedOffset: Float {
        get { values.special.replicator.instanceColorOffset.x }
        set { store(newValue) }
    }

    /// Added to the green of `instanceColor` for each copy.
    open var instanceGreenOffset: Float {
        get { values.special.replicator.instanceColorOffset.y }
        set { store(newValue) }
    }

    /// Added to the blue of `instanceColor` for each copy.
    open var instanceBlueOffset: Float {
        get { values.special.replicator.instanceColorOffset.z }
        set { store(newValue) }
    }

    /// Added to the alpha of `instanceColor` for each copy.
    open var instanceAlphaOffset: Float {
        get { values.special.replicator.instanceColorOffset.w }
        set { store(newValue) }
    }
}
