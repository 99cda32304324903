extension GLDevice {
    /// A blank bitmap that stands for an image that the GPU can use as it is: one that a `GLLayer` drew, or the blocks
    /// of a texture file. The image is then never decoded or read back.
    func standIn(for image: CGImage) -> Bitmap? {
        if let drawing = image.deferred as? GLDrawing {
            return drawing.device === self ? standIn(for: image, drawing) : nil
        }
        guard let blocks = image.textureBlocks,
            let format = blocks.format(among: context.extensions)
        else { return nil }
        return try? context.whileCurrent {
            images.standIn(for: image, isOpaque: !blocks.hasAlpha) { bitmap in
                let resident: ResidentImage = ResidentImage(.compressed(blocks, format: format), of: bitmap)
                resident.isFlipped = blocks.isFlipped
                resident.isPremultiplied = blocks.isPremultiplied
                _ = images.chunk(at: .zero, of: bitmap, resident)
                return (try? gl.checkErrors()) == nil ? nil : resident
            }
        }
    }

    private func standIn(for image: CGImage, _ drawing: GLDrawing) -> Bitmap? {
        try? context.whileCurrent {
            images.standIn(for: image, isOpaque: !drawing.hasAlpha) { bitmap in
                let resident: ResidentImage = ResidentImage(.drawn, of: bitmap)
                resident.chunks = [.zero: drawing.texture]
                resident.isFlipped = true
                return resident
            }
        }
    }
}
