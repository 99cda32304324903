extension CALayer {
    /// The values of a layer that is not on a stage, for a reader of documents to change without actions or look-ups.
    package final var draft: LayerValues {
        _read { yield values }
        _modify {
            assert(tree == nil, "a stage would not hear of the change")
            yield &values
        }
    }
}
