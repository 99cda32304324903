import Acetate

/// Builds a scene whose layer `culprit` has one fault or, if `isMended`, has had the finding's advice applied.
struct FaultyScene {
    let root: CALayer
    let isMended: Bool

    func build(_ kind: Finding.Kind) throws -> FrameWork? {
        switch kind {
        case .shadowWithoutPath, .clippedCorners, .mask, .groupOpacity, .filter: offscreen(kind)
        case .rasterizationMisses, .rasterizationScale, .stillSubtree: rasterization(kind)
        case .needlessBlending, .overdraw, .unseenLayers: crowding(kind)
        case .layerChurn: churn()
        case .emptyDrawing, .wholeRedraw: drawing(kind)
        case .textResizing: text()
        case .decodingOnAppThread, .oversizedImage, .unusedAlpha, .largeFlipBook: try images(kind)
        }
    }

    private func offscreen(_ kind: Finding.Kind) -> FrameWork? {
        let layer: CALayer = root.addBox("culprit")
        layer.addBox(side: 30)
        switch kind {
        case .shadowWithoutPath:
            layer.shadowOpacity = 0.5
            layer.shadowPath = isMended ? CGPath(rect: layer.bounds, transform: nil) : nil
        case .clippedCorners:
            layer.cornerRadius = 12
            layer.masksToBounds = !isMended
        case .mask: if isMended { layer.masksToBounds = true } else { layer.mask = CALayer().addBox(at: 0) }
        case .groupOpacity:
            layer.opacity = 0.5
            layer.allowsGroupOpacity = !isMended
        default: layer.filters = isMended ? nil : [CAFilter(type: "colorInvert")]
        }
        return nil
    }

    private func rasterization(_ kind: Finding.Kind) -> FrameWork? {
        let layer: CALayer = root.addBox("culprit")
        switch kind {
        case .rasterizationMisses:
            let dot: CALayer = layer.addBox(side: 10)
            layer.shouldRasterize = !isMended
            return { dot.position.x = CGFloat(20 + $0) }
        case .rasterizationScale:
            layer.shouldRasterize = true
            layer.rasterizationScale = isMended ? 1 : 3
            return nil
        default:
            for index in 0..<20 { layer.addBox(at: CGFloat(index), side: 70, alpha: 0.3) }
            layer.shouldRasterize = isMended
            return { layer.position.x = CGFloat(70 + $0) }
        }
    }

    private func crowding(_ kind: Finding.Kind) -> FrameWork? {
        switch kind {
        case .needlessBlending: root.addBox("culprit", alpha: isMended ? 1 : 0.99)
        case .overdraw:
            for page in 0..<6 {
                root.addBox(page == 0 ? "culprit" : nil, at: 0, side: 200).isHidden = isMended && page < 5
            }
        default:
            let list: CALayer = root.addBox("culprit", at: 0, side: 200)
            for row in 0..<(isMended ? 10 : 500) { list.addBox(at: CGFloat(20 * row), side: 20) }
        }
        return nil
    }

    private func churn() -> FrameWork {
        let list: CALayer = root.addBox("culprit")
        let pool: [CALayer] = [CALayer(), CALayer()]
        return { frame in
            list.sublayers = nil
            list.add(isMended ? pool[frame % 2] : CALayer(), side: 20, alpha: 1)
        }
    }

    private func drawing(_ kind: Finding.Kind) -> FrameWork? {
        guard kind == .wholeRedraw else {
            root.add(isMended ? CALayer() : DrawnLayer(), "culprit").setNeedsDisplay()
            return nil
        }
        let layer: DrawnLayer = root.add(DrawnLayer(), "culprit")
        let lamp: CGRect = CGRect(x: 5, y: 5, width: 10, height: 10)
        return { frame in
            layer.drawing = { context in
                context.setFillColor(CGColor(gray: CGFloat(frame) / 12, alpha: 1))
                context.fill(lamp)
            }
            if isMended { layer.setNeedsDisplay(lamp) } else { layer.setNeedsDisplay() }
        }
    }

    private func text() -> FrameWork {
        let window: CALayer = root.addBox()
        let label: CATextLayer = window.add(CATextLayer(), "culprit", at: 0)
        label.string = "Text"
        window.masksToBounds = true
        return { (isMended ? window : label).bounds.size.width = CGFloat(50 + $0) }
    }

    private func images(_ kind: Finding.Kind) throws -> FrameWork? {
        let layer: CALayer = root.addBox("culprit", side: 160, alpha: nil)
        switch kind {
        case .decodingOnAppThread:
            let file: Data = try flatImage(side: 160).encoded(as: .jpeg)
            let ready: CGImage = try CGImage.load(data: file)
            return { if $0 == 3 { layer.contents = isMended ? ready : try CGImage.load(data: file) } }
        case .oversizedImage: layer.contents = try flatImage(side: isMended ? 160 : 800)
        case .unusedAlpha: layer.contents = try flatImage(side: 160, hasAlphaChannel: !isMended)
        default:
            // The frames are distinct images of 4 MiB, which share their pixels only to spare the test's memory.
            let pixels: Bitmap = try flatImage(side: 1_024).requiredBitmap()
            let book: CAKeyframeAnimation = CAKeyframeAnimation(keyPath: "contents")
            book.values = (0..<(isMended ? 8 : 80)).map { _ in CGImage(bitmap: pixels, hasAlphaChannel: false) }
            book.calculationMode = .discrete
            book.duration = 10
            layer.contentsGravity = .center
            layer.add(book, forKey: nil)
        }
        return nil
    }
}
