/// Everything about one layer that affects its picture, as a plain value.
///
/// The model layer keeps one, a commit copies it, and animation writes into a copy to make the presentation. A
/// million layers each hold two, so only what most layers set is inline.
@usableFromInline package struct LayerValues: Equatable, Sendable {
    package var bounds: CGRect = CGRect()
    package var position: CGPoint = CGPoint()
    package var anchorPoint: CGPoint = CGPoint(x: 0.5, y: 0.5)
    package var zPosition: Double = 0
    package var cornerRadius: Double = 0
    package var opacity: Float = 1
    package var flags: LayerFlags = .initial
    package var kind: LayerKind = .plain
    package var gravity: Gravity = .resize
    package var backgroundColor: LayerColor?
    package var contents: CGImage?

    @usableFromInline package var transformBox: Boxed<CATransform3D> = Boxed()
    @usableFromInline package var detailsBox: Boxed<LayerDetails> = Boxed()
    @usableFromInline package var specialBox: Boxed<SpecialValues> = Boxed()

    package init() {}

    // Accessors that yield from a box are inlined. Otherwise Swift 6.3 yields a copy in a frame on the heap, and the
    // caller may read a field of it after that frame is freed.
    @inlinable @inline(__always) package var transform: CATransform3D {
        _read { yield transformBox.value }
        _modify { yield &transformBox.value }
    }

    @inlinable @inline(__always) package var details: LayerDetails {
        _read { yield detailsBox.value }
        _modify { yield &detailsBox.value }
    }

    @inlinable @inline(__always) package var special: SpecialValues {
        _read { yield specialBox.value }
        _modify { yield &specialBox.value }
    }
}

/// Which of the built-in layer classes draws the layer. Text, scroll and tiled layers are plain to the compositor.
package enum LayerKind: UInt8, Sendable, CaseIterable {
    case plain, shape, gradient, transform, replicator, emitter, backdrop
}

package struct LayerFlags: OptionSet, Sendable {
    package let rawValue: UInt16

    @inline(__always) package init(rawValue: UInt16) { self.rawValue = rawValue }

    package static var hidden: LayerFlags { LayerFlags(rawValue: 1 << 0) }
    package static var masksToBounds: LayerFlags { LayerFlags(rawValue: 1 << 1) }
    package static var geometryFlipped: LayerFlags { LayerFlags(rawValue: 1 << 2) }
    package static var doubleSided: LayerFlags { LayerFlags(rawValue: 1 << 3) }
    package static var opaque: LayerFlags { LayerFlags(rawValue: 1 << 4) }
    package static var allowsGroupOpacity: LayerFlags { LayerFlags(rawValue: 1 << 5) }
    package static var allowsEdgeAntialiasing: LayerFlags { LayerFlags(rawValue: 1 << 6) }
    package static var shouldRasterize: LayerFlags { LayerFlags(rawValue: 1 << 7) }
    package static var continuousCorners: LayerFlags { LayerFlags(rawValue: 1 << 8) }
    /// For replicators and emitters.
    package static var preservesDepth: LayerFlags { LayerFlags(rawValue: 1 << 9) }

    /// The defaults of iOS.
    package static var initial: LayerFlags { [.doubleSided, .allowsGroupOpacity] }
}

/// Where contents sit in the bounds. `top` means maximum y, whichever way y points.
package enum Gravity: UInt8, Sendable, CaseIterable {
    case center, top, bottom, left, right, topLeft, topRight, bottomLeft, bottomRight
    case resize, resizeAspect, resizeAspectFill
}

/// A colour that animation can make without allocating, and that still hands back the object it was set from.
package struct LayerColor: Equatable, Sendable {
    package let rgba: RGBA
    private let original: CGColor?

    package init(_ color: CGColor) {
        rgba = color.rgba
        original = color
    }
    package init(_ rgba: RGBA) {
        self.rgba = rgba
        original = nil
    }

    package var cgColor: CGColor { original ?? CGColor(rgba) }

    package static var black: LayerColor { LayerColor(RGBA(red: 0, green: 0, blue: 0, alpha: 1)) }
    package static var white: LayerColor { LayerColor(RGBA(red: 1, green: 1, blue: 1, alpha: 1)) }

    package static func == (first: LayerColor, second: LayerColor) -> Bool { first.rgba == second.rgba }
}
