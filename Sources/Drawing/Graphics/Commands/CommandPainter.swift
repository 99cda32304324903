/// Paints prepared commands on surfaces.
struct CommandPainter {
    /// A larger area is painted in tiles of this size, which bounds the temporary pixels of shadows and groups. It
    /// holds a screen of 1920 × 1080.
    private static var tile: IntRect { IntRect(width: 2048, height: 1024) }

    private var clipMasks: ClipMasks
    /// Counts pixels, and a few thousand more for each command.
    private var poll: StopPoll = StopPoll(every: 1 << 18)

    /// `extent` is the area that the surfaces will lie in.
    init(extent: IntRect) { clipMasks = ClipMasks(extent: extent) }

    mutating func draw(_ command: DrawCommand, on surface: Surface, using painter: Painter) {
        let target: Surface = surface.cropped(to: command.reach)
        guard target.bounds.area > Self.tile.area else { return drawTile(of: command, on: target, using: painter) }
        for y in stride(from: target.bounds.minY, to: target.bounds.maxY, by: Self.tile.height) {
            for x in stride(from: target.bounds.minX, to: target.bounds.maxX, by: Self.tile.width) {
                drawTile(of: command, on: target.cropped(to: Self.tile.offset(dx: x, dy: y)), using: painter)
            }
        }
    }

    private mutating func drawTile(of command: DrawCommand, on target: Surface, using painter: Painter) {
        guard !target.bounds.isEmpty, !poll.shouldStop(after: target.bounds.area + 4096) else { return }
        var mask: Coverage?
        if !command.clip.shapes.isEmpty {
            mask = clipMasks.coverage(of: command.clip, over: target.bounds, using: painter)
            guard mask != nil else { return }
        }
        if let shadow = command.shadow {
            drawShadow(shadow, of: command, on: target, mask: mask?.plane, using: painter)
        }
        drawShape(
            of: command, blend: command.blend, on: target.cropped(to: command.bounds), mask: mask?.plane, using: painter
        )
        withExtendedLifetime(mask) {}
    }

    private mutating func drawShadow(
        _ shadow: DrawingShadow, of command: DrawCommand, on surface: Surface, mask: MaskPlane?, using painter: Painter
    ) {
        let target: Surface = surface.cropped(to: shadow.area(castBy: command.bounds))
        let sourceArea: IntRect = shadow.source(of: target.bounds).intersection(command.bounds)
        guard !target.bounds.isEmpty, !sourceArea.isEmpty else { return }
        let mark: PixelArena.Mark = painter.arena.mark
        defer { painter.arena.release(to: mark) }

        let caster: Surface = painter.arena.surface(sourceArea)
        caster.clear()
        drawShape(of: command, blend: .sourceOver, on: caster, mask: nil, using: painter)
        // A wide blur reads far more pixels than it writes.
        guard !poll.shouldStop(after: sourceArea.area) else { return }
        painter.filtering.spreadAlpha(caster)
        // Offsets are kept to 64ths of a pixel, which every part of the target then samples exactly alike.
        let offset: Point = (shadow.offset * 64).rounded(.toNearestOrEven) / 64
        let area: IntRect = Box(target.bounds).offset(by: -offset).touchedPixels.outset(by: 1)
        let blurred: Surface = painter.arena.surface(area)
        shadow.blur.apply(to: caster, into: blurred, using: painter)
        let sampler: ImageSampler = ImageSampler(
            pixels: blurred.start, stride: blurred.stride, window: IntRect(width: area.width, height: area.height),
            map: Projection(translation: -offset - Point(Double(area.minX), Double(area.minY))), isSmooth: true)
        let blend: BlendOperation = command.blend.ignoresClearSource ? command.blend : .sourceOver
        painter.fill(target, with: Ink(.image(sampler), tint: shadow.color, blend: blend), mask: mask)
    }

    private mutating func drawShape(
        of command: DrawCommand, blend: BlendOperation, on target: Surface, mask: MaskPlane?, using painter: Painter
    ) {
        guard !target.bounds.isEmpty else { return }
        let mark: PixelArena.Mark = painter.arena.mark
        defer { painter.arena.release(to: mark) }
        var ink: Ink = Ink(.color, tint: Pixel(opacity: command.opacity), blend: blend)
        switch command.paint {
        case .color(let color): ink = Ink(color: color.scaled(by: command.opacity), blend: blend)
        case .image(let image):
            guard let source = image.source else { return }
            ink.source = source
            ink.isSourceOpaque = image.bitmap.isOpaque
        case .gradient(let ramp, let sampler):
            ink.source = .gradient(sampler)
            ink.isSourceOpaque = ramp.isOpaque && sampler.coversPlane
        case .group(let members):
            let surface: Surface = painter.arena.surface(target.bounds)
            surface.clear()
            for member in members { draw(member, on: surface, using: painter) }
            ink.source = .surface(surface)
        }

        switch command.shape {
        case .everything: painter.fill(target, with: ink, mask: mask)
        case .box(let box): painter.fill(box, isAntialiased: command.isAntialiased, on: target, with: ink, mask: mask)
        case .image:
            guard case .image(let image) = command.paint else { break }
            painter.fill(
                image.box, placement: image.placement, isAntialiased: command.isAntialiased, on: target, with: ink,
                mask: mask)
        case .outline(let outline, let rule):
            outline.withPolygons(rule: rule, isAntialiased: command.isAntialiased) {
                painter.fill($0, on: target, with: ink, mask: mask)
            }
        case .stamps(let stamps): painter.fill(stamps, on: target, with: ink, mask: mask)
        case .fill, .stroke: assertionFailure("The command was not prepared")
        }
        withExtendedLifetime(command) {}
    }
}

extension GradientSampler {
    /// Whether every point gets a colour. A radial gradient may be a cone, unless one circle is inside the other.
    fileprivate var coversPlane: Bool {
        guard case .radial(let startRadius, let endCenter, let endRadius) = form else {
            return extendsBefore && extendsAfter
        }
        return extendsBefore && extendsAfter && endCenter == .zero && startRadius != endRadius
    }
}
