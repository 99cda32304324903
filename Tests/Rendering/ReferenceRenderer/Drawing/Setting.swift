/// What a layer inherits from its ancestors.
struct Setting {
    /// From the layer's space to that of the nearest ancestor that flattens it, depth included.
    private(set) var toFlattener: CATransform3D = CATransform3DIdentity
    private(set) var flattenerToPixels: Projection
    /// A straight colour that multiplies each part on its own.
    var shade: Color = .one
    var isYDown: Bool
    /// The pixels that can show. Only a backdrop asks, since what it finds elsewhere is not defined.
    var visible: IntRect

    init(toPixels: Projection, isYDown: Bool, visible: IntRect) {
        flattenerToPixels = toPixels
        self.isYDown = isYDown
        self.visible = visible
    }

    var toPixels: Projection { toFlattener.flattened.then(flattenerToPixels).normalized }

    /// The premultiplied colour with which a part is painted.
    func tint(_ color: Color = .one) -> Color { (color * shade).premultiplied }

    /// For the space that `transform` leads from.
    func inside(_ transform: CATransform3D) -> Setting {
        var setting: Setting = self
        setting.toFlattener = transform.then(toFlattener)
        return setting
    }

    /// For a sublayer or a mask.
    func entering(_ layer: ReferenceLayer) -> Setting {
        var setting: Setting = inside(layer.placement)
        setting.isYDown = isYDown != layer.has(.geometryFlipped)
        return setting
    }

    /// For what is drawn into this layer's plane, and loses its depth.
    var flattening: Setting {
        var setting: Setting = self
        setting.flattenerToPixels = toPixels
        setting.toFlattener = CATransform3DIdentity
        return setting
    }

    /// For what can show only inside `box`.
    func seen(through box: Box) -> Setting {
        var setting: Setting = self
        setting.visible = visible.intersection(toPixels.apply(to: box).touchedPixels)
        return setting
    }
}
