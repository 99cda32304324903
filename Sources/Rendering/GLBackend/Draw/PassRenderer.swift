/// Carries out a plan's passes. A picture stays on the GPU, and its bitmap is left blank, unless it is too large for a
/// texture: then it is drawn in parts and read back, or filtered on the CPU.
struct PassRenderer {
    let plan: Plan
    let device: GLDevice
    let settings: DrawSettings
    let pacer: Pacer

    func run(_ index: Int) throws(GLError) {
        try pacer.check {}
        let picture: Picture = plan.passes[index].target
        switch plan.passes[index].work {
        case .draw(let items):
            if let target = patch(toDraw: picture) { return try draw(items, on: target) }
            try draw(items, in: picture.area) { device.work.readBackBytes += $0.read(into: picture.surface) }
            device.images.pixelsDidChange(of: picture.bitmap)
        case .colorMatrix(let source, let matrix):
            try filter(source, into: picture) { source, target throws(GLError) in
                try device.filter(.colorMatrix, source, into: target) { $0.set("numbers", matrix) }
            } onCPU: { painter in
                picture.surface.copy(from: source.surface)
                painter.filtering.colorMatrix(picture.surface, matrix)
            }
        case .sharpen(let source, let mask):
            if let input = patch(toRead: source) { device.work.readBackBytes += input.read(into: source.surface) }
            Painter.lend { mask.apply(to: source.surface, into: picture.surface, using: $0) }
            device.images.pixelsDidChange(of: picture.bitmap)
        case .resample(let image, let filter):
            guard filter.apply(to: image, into: picture.surface) else {
                throw GLError("there is no memory for an image")
            }
            device.images.pixelsDidChange(of: picture.bitmap)
        case .blur(let source, let sigma, let keepsEdges, let asSilhouette):
            if asSilhouette, index > 0, settings.optimizes,
                let shadow = BoxShadow(of: plan.passes[index - 1], as: source, sigma: sigma, in: plan),
                let target = patch(toDraw: picture)
            {
                return try shadow.draw(on: target, device)
            }
            let blur: GaussianBlur = GaussianBlur(sigma: sigma)
            try filter(source, into: picture) { source, target throws(GLError) in
                try device.blur(source, into: target, blur, keepsEdges: keepsEdges, asSilhouette: asSilhouette)
            } onCPU: { painter in
                blur.apply(to: source.surface, into: picture.surface, keepsEdges: keepsEdges, using: painter)
                if asSilhouette { painter.filtering.spreadAlpha(picture.surface) }
            }
        }
    }

    /// Draws `area` in parts that each fit a texture, and lends each to `deliver`.
    func draw(_ items: [DrawItem], in area: IntRect, deliver: (Patch) -> Void) throws(GLError) {
        let side: Int = device.largestSide
        for y in stride(from: area.minY, to: area.maxY, by: side) {
            for x in stride(from: area.minX, to: area.maxX, by: side) {
                let part: IntRect = IntRect(x: x, y: y, width: side, height: side).intersection(area)
                let target: Patch = Patch(part, in: device.scratch.take(for: part))
                try draw(items, on: target)
                deliver(target)
                device.scratch.giveBack(target.texture)
            }
        }
    }

    private func draw(_ items: [DrawItem], on target: Patch) throws(GLError) {
        try ListRenderer(plan: plan, target: target, device: device, settings: settings, pacer: pacer).draw(items)
    }

    private func patch(toDraw picture: Picture) -> Patch? {
        device.images.target(for: picture.bitmap).map { Patch(picture.area, in: $0) }
    }

    /// Nil if the picture is too large for a texture, and so is in its bitmap.
    private func patch(toRead picture: Picture) -> Patch? {
        guard device.images.fits(width: picture.bitmap.width, height: picture.bitmap.height) else { return nil }
        let resident: ResidentImage = device.images.resident(for: picture.bitmap)
        return Patch(picture.area, in: device.images.chunk(at: .zero, of: picture.bitmap, resident))
    }

    private func filter(
        _ source: Picture, into picture: Picture, onGPU: (Patch, Patch) throws(GLError) -> Void,
        onCPU: (Painter) -> Void
    ) throws(GLError) {
        if let input = patch(toRead: source) {
            if let target = patch(toDraw: picture) { return try onGPU(input, target) }
            device.work.readBackBytes += input.read(into: source.surface)
        }
        Painter.lend(onCPU)
        device.images.pixelsDidChange(of: picture.bitmap)
    }
}
