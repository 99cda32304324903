/// A layer that draws nothing itself, and keeps its sublayers in three dimensions instead of flattening them.
open class CATransformLayer: CALayer {
    override class var kind: LayerKind { .transform }
}
