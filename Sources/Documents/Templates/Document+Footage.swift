extension Document {
    /// A stage that shows the document over `footage`, each fitted inside `size` and centred.
    ///
    /// - Parameters:
    ///   - loops: Whether a Lottie animation repeats. If not, its last frame stays. CAML has its own repeats.
    ///   - size: In points; nil for a point to each pixel of the footage.
    public func makeStage(
        over footage: Footage, loops: Bool = false, size: CGSize? = nil, scale: CGFloat = 1,
        options: Stage.Options = Stage.Options()
    ) throws -> Stage {
        self.size = size ?? footage.size
        let stage: Stage = try makeStage(scale: scale, options: options)
        let video: VideoLayer = VideoLayer(footage)
        video.frame = layer.bounds
        stage.perform {
            CATransaction.setDisableActions(true)
            for old in layer.sublayers ?? [] where old is VideoLayer && !old.isHidden { old.removeFromSuperlayer() }
            layer.insertSublayer(video, at: 0)
            sharpenText(by: scale)
            guard let framesPerSecond, let root = rootLayers.first, root.repeatCount > 0 else { return }
            root.repeatDuration = loops ? 0 : max(root.duration - 1 / framesPerSecond, .ulpOfOne)
            root.fillMode = .forwards
        }
        return stage
    }

    /// Text is drawn into a picture, which would blur if a document made for a small frame were just enlarged.
    private func sharpenText(by scale: CGFloat) {
        // A document's limits do not count these pixels, so they get one of their own: a few frames' worth.
        var sparePixels: CGFloat = 8 * size.width * size.height * scale * scale
        for root in rootLayers {
            let enlargement: CGFloat = scale * (root.superlayer?.transform.m11 ?? 1)
            root.forEachLayer { layer, _ in
                guard layer is CATextLayer else { return }
                sparePixels -= layer.bounds.width * layer.bounds.height * enlargement * enlargement
                if sparePixels >= 0 { layer.contentsScale = max(layer.contentsScale, enlargement) }
            }
        }
    }
}
