import AcetateCodecs
import AcetateLayers

extension CALayer {
    /// Saves this layer and all below it, with their animations and images, as a `.ca` bundle the size of its frame.
    ///
    /// The layer is taken to be in a parent whose y points down, as on a stage. A subclass is saved as its nearest
    /// built-in class, with what it has drawn as an image. A failure leaves `url` as it was. In a bundle that is already
    /// there, files that Acetate did not write stay, apart from `main.caml` and `index.xml`.
    public func writeBundle(to url: URL) throws {
        guard frame.width > 0, frame.height > 0, (frame.width * frame.height).isFinite else {
            throw DocumentError(url.relativePath, "the layer's frame is empty, so the document would have no size")
        }
        layoutIfNeeded()
        forEachLayer { layer, _ in layer.displayIfNeeded() }
        // CAML's y points up, so a flipped parent is written around the layer.
        let canvas: CALayer = CALayer()
        canvas.bounds = frame
        canvas.isGeometryFlipped = true
        canvas.position = CGPoint(x: frame.width / 2, y: frame.height / 2)
        let folder: BundleFolder = try BundleFolder(url, sparing: InputFiles())
        let writer: CAMLWriter = CAMLWriter(destination: url.relativePath, library: nil, assets: folder.emptyAssets)
        var root: Element = try writer.element(for: canvas)
        root.children.append(Element("sublayers", children: [try writer.element(for: self)]))
        try folder.write(root, assets: writer.assets, size: frame.size, index: [:])
    }
}
