extension CALayer {
    /// Calls this class's `init(layer:)`. It is `init(dispatchingCopyOf:)` under another name; see there for why.
    @_silgen_name("acetate_makeLayerCopy") static func makeLayerOfThisClass(copying layer: __owned CALayer) -> CALayer
}
