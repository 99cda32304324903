/// A layer that shows what lies behind it, through its `filters` and `meshTransform`. Apple does not publish it.
open class CABackdropLayer: CALayer {
    override class var kind: LayerKind { .backdrop }
}
