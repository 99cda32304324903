extension UIView {
    /// How contents are fitted to the bounds. `redraw` draws them again when the size changes.
    public enum ContentMode: Int, Sendable {
        case scaleToFill, scaleAspectFit, scaleAspectFill, redraw, center, top, bottom, left, right
        case topLeft, topRight, bottomLeft, bottomRight

        /// A gravity's top is the greatest y, which for a view is the bottom.
        fileprivate static let gravities: [CALayerContentsGravity] = [
            .resize, .resizeAspect, .resizeAspectFill, .resize, .center, .bottom, .top, .left, .right,
            .bottomLeft, .bottomRight, .topLeft, .topRight,
        ]
    }

    /// Reaches what a layer does when its delegate has no `display(_:)`.
    private final class PlainDelegate: CALayerDelegate {}

    final func applyContentMode() {
        backingLayer.contentsGravity = ContentMode.gravities[contentMode.rawValue]
        backingLayer.needsDisplayOnBoundsChange = contentMode == .redraw || self is UILabel
    }

    final func applyBackgroundColor() { backingLayer.backgroundColor = resolved(backgroundColor) }

    package final func resolved(_ color: UIColor?) -> CGColor? { color?.resolvedColor(with: traitCollection).cgColor }

    final func applyScale(_ scale: CGFloat) {
        appliedScale = scale
        backingLayer.contentsScale = scale
    }

    /// Only a view that turns out to draw takes the screen's scale, so that assigned contents keep theirs.
    final func drawContents(of layer: CALayer) {
        let traits: UITraitCollection = traitCollection
        let oldScale: CGFloat = layer.contentsScale
        let adoptsScale: Bool = layer === backingLayer && followsScreenScale && oldScale == appliedScale
        let assigned: CGImage? = layer.contents as? CGImage === drawnImage ? nil : layer.contents as? CGImage
        if adoptsScale { applyScale(traits.displayScale) }
        traits.performAsCurrent { PlainDelegate().display(layer) }
        guard layer === backingLayer else { return }
        drawnImage = layer.contents as? CGImage === assigned ? nil : layer.contents as? CGImage
        if adoptsScale, drawnImage == nil { applyScale(oldScale) }
    }

    final func makeSnapshotView(of part: CGRect, laysOut: Bool, caps: UIEdgeInsets) -> UIView? {
        guard !part.isEmpty, !bounds.isEmpty else { return nil }
        let format: UIGraphicsImageRendererFormat = UIGraphicsImageRendererFormat(for: traitCollection)
        let image: UIImage = UIGraphicsImageRenderer(bounds: part, format: format).image { _ in
            _ = drawSnapshot(over: bounds, laysOut: laysOut)
        }
        let snapshot: UIView = UIView(frame: CGRect(origin: .zero, size: part.size))
        CATransaction.withoutActions {
            snapshot.layer.contents = image.cgImage
            snapshot.layer.contentsScale = image.scale
            snapshot.layer.contentsCenter = snapshot.bounds.inset(by: caps)
                .applying(CGAffineTransform(scaleX: 1 / part.width, y: 1 / part.height))
        }
        return snapshot
    }

    final func drawSnapshot(over rect: CGRect, laysOut: Bool) -> Bool {
        guard let context = UIGraphicsGetCurrentContext(), !bounds.isEmpty else { return false }
        if laysOut {
            layoutIfNeeded()
            if layer.enclosingStage != nil { CATransaction.flush() }
        }
        let shown: CALayer = layer.presentation() ?? layer
        var isDrawn: Bool = false
        context.preservingState { context in
            context.clip(to: rect)
            context.translateBy(x: rect.minX, y: rect.minY)
            context.scaleBy(x: rect.width / bounds.width, y: rect.height / bounds.height)
            context.translateBy(x: -bounds.minX, y: -bounds.minY)
            isDrawn = shown.drawSnapshotOrComplain(in: context, asOnScreen: true)
        }
        return isDrawn
    }
}
