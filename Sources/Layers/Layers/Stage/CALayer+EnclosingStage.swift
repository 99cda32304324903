extension CALayer {
    /// The stage that the layer is on.
    package var enclosingStage: Stage? { tree?.stage }
}
