/// All the layers that fall on a frame, whether or not they had to be drawn for it.
package struct Survey: Sendable {
    package let frame: IntRect
    /// Parents before their sublayers. Each of a replicator's copies has its own entry.
    package internal(set) var layers: [SurveyedLayer] = []
    /// What the layers themselves paint, from back to front, leaving out masks.
    package internal(set) var paint: [SurveyedPaint] = []
    /// How many nodes of the tree were reached, the containers of a replicator's copies among them.
    package internal(set) var nodeCount: Int = 0
}

package struct SurveyedPaint: Sendable {
    package let quad: PlacedQuad
    /// A place in `Survey.layers`.
    package let layer: Int
    /// Whether an iPhone can draw it without blending.
    package let isOpaque: Bool
}

package struct SurveyedLayer: Sendable {
    /// An image, as it falls on the frame.
    package struct Contents: Sendable {
        /// Its box is in the image's pixels.
        package let quad: PlacedQuad
        /// Whether only its middle stretches.
        package let isSliced: Bool

        var isOnGrid: Bool {
            let placed: Box = quad.placement.apply(to: quad.box)
            return quad.placement.isAxisAligned && placed.touchedPixels == placed.coveredPixels
        }

        var isScaled: Bool { abs(quad.placement.a) != 1 || abs(quad.placement.d) != 1 }
    }

    /// The picture of some particles.
    package struct Sprite: Sendable {
        package let image: CGImage
        /// The most pixels on screen to one of the image's.
        package let scale: Double
    }

    package let id: LayerID
    /// A place in `Survey.layers`.
    package let parent: Int?
    /// With animations applied.
    package let values: LayerValues
    /// Around the layer with its sublayers and effects.
    package let picture: PlacedQuad
    package let contents: Contents?
    package let sprites: [Sprite]
    /// Changes whenever the layer's own picture does, as opposed to its place or opacity.
    package let version: UInt32
    package let isRasterized: Bool
    /// Whether it or an ancestor has `shouldRasterize`.
    package let isCached: Bool
    /// Whether it or an ancestor is faded, blended or masked.
    package let isBlended: Bool
    /// Whether it, or anything below it, blends with or filters what lies behind it.
    package let readsBackdrop: Bool
    /// Why an iPhone would draw it offscreen in every frame, by Apple's documentation.
    package let documentedPasses: [DocumentedPass]
}

/// A reason, given by Apple, for drawing a layer offscreen on an iPhone.
package enum DocumentedPass: String, CaseIterable, Sendable {
    case shadow, corners, mask, groupOpacity, filter
}

extension Node {
    var documentedPasses: [DocumentedPass] {
        guard !traits.contains(.preservesDepth) else { return [] }
        return DocumentedPass.allCases.filter { pass in
            switch pass {
            case .shadow: traits.contains(.shadow) && values.details.shadowPath == nil
            case .corners:
                traits.contains([.clips, .rounded]) && (showsSublayers || traits.contains([.contents, .background]))
            case .mask: mask != nil
            case .groupOpacity:
                values.opacity < 1 && values.flags.contains(.allowsGroupOpacity)
                    && (showsSublayers || traits.contains([.contents, .background]))
            case .filter: traits.contains(.filters) || values.kind == .backdrop && !values.details.filters.isEmpty
            }
        }
    }

    private var showsSublayers: Bool { sublayers?.value.extent.isEmpty == false }
}
