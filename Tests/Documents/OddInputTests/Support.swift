import Acetate

/// Set `ACETATE_TEST_SEEDS` for a longer search.
func seeds(_ usual: Int) -> Range<Int> {
    0..<(ProcessInfo.processInfo.environment["ACETATE_TEST_SEEDS"].flatMap(Int.init) ?? usual)
}

extension CALayer {
    @discardableResult func adding<Layer: CALayer>(_ layer: Layer, _ frame: CGRect, color: CGColor? = nil) -> Layer {
        layer.frame = frame
        layer.backgroundColor = color
        addSublayer(layer)
        return layer
    }
}

extension Stage {
    /// Changes layers without implicit animations.
    @discardableResult func edit<Result>(_ body: (CALayer) throws -> Result) rethrows -> Result {
        try perform {
            CATransaction.setDisableActions(true)
            return try body(rootLayer)
        }
    }

    func pixels(at time: Double = 0) throws -> [Pixel] {
        let bitmap: Bitmap = try image(at: time).requiredBitmap()
        return withExtendedLifetime(bitmap) { Array(bitmap.pixels) }
    }
}
