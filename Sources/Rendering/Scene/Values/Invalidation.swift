/// What a change to a layer makes out of date.
@usableFromInline package struct Invalidation: OptionSet, Sendable {
    @usableFromInline package let rawValue: UInt8

    @inlinable package init(rawValue: UInt8) { self.rawValue = rawValue }

    /// The standard one is not specialised across modules, and costs more than sampling an animation.
    @inlinable @inline(__always) package init(arrayLiteral elements: Invalidation...) {
        var rawValue: UInt8 = 0
        for element in elements { rawValue |= element.rawValue }
        self.init(rawValue: rawValue)
    }

    /// Where the layer lies in its parent, and whether it is shown at all.
    package static var placement: Invalidation { Invalidation(rawValue: 1 << 0) }
    package static var opacity: Invalidation { Invalidation(rawValue: 1 << 1) }
    /// Where the sublayers lie in the layer.
    package static var sublayerPlacement: Invalidation { Invalidation(rawValue: 1 << 2) }
    /// Anything else about the layer's picture.
    package static var appearance: Invalidation { Invalidation(rawValue: 1 << 3) }

    /// The anchor is also the pivot of `sublayerTransform`.
    static var anchor: Invalidation { [.placement, .sublayerPlacement] }
    /// The anchor and the flip are both relative to the size.
    static var size: Invalidation { [.placement, .sublayerPlacement, .appearance] }
}
