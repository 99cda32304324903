/// Finds layers that are blended in every frame although nothing, or next to nothing, shows through them.
struct BlendingDetector: Detector {
    private struct History {
        /// Nil once the layer has been seen with a reason to blend.
        var fault: Fault?
        var pixels: Int = 0
    }

    private enum Fault {
        case nearlyOpaque, unmarkedDrawing, unusedAlpha
    }

    private static let leastNeedlessAlpha: Float = 0.97

    private var histories: [LayerKey: History] = [:]

    mutating func observe(_ frame: ObservedFrame) {
        for shown in frame.shownLayers where frame.paintedAreas[shown.index] > 0 {
            let known: History? = histories[shown.note.key]
            guard known == nil || known?.fault != nil else { continue }
            let pixels: Int = (known?.pixels ?? 0) + frame.paintedAreas[shown.index]
            histories[shown.note.key] = History(fault: Self.fault(of: shown), pixels: pixels)
        }
    }

    func suspects(in run: Run) -> [Suspect] {
        histories.compactMap { key, history in
            let pixels: Double = run.perFrame(history.pixels)
            return switch history.fault {
            case .nearlyOpaque: Suspect(.needlessBlending, key, pixels: pixels, "its alpha is just under 1")
            case .unmarkedDrawing:
                Suspect(.needlessBlending, key, pixels: pixels, costsAcetate: false, "draws only opaque pixels")
            case .unusedAlpha: Suspect(.unusedAlpha, key, pixels: pixels, costsAcetate: false, "has no clear pixel")
            case nil: nil
            }
        }
    }

    private static func fault(of shown: ObservedFrame.ShownLayer) -> Fault? {
        let values: LayerValues = shown.layer.values
        guard values.details.compositing == .blend(.normal), values.cornerRadius == 0 else { return nil }
        guard let image = values.contents else {
            let alpha: Float = values.opacity * (values.backgroundColor?.rgba.alpha ?? 0)
            return (leastNeedlessAlpha..<1).contains(alpha) ? .nearlyOpaque : nil
        }
        guard values.opacity >= leastNeedlessAlpha, image.isDecoded, image.bitmap?.isOpaque == true else { return nil }
        if values.opacity < 1 { return .nearlyOpaque }
        guard !shown.layer.isBlended, image.hasAlphaChannel, !values.flags.contains(.opaque) else { return nil }
        return shown.note.storeBytes == nil ? .unusedAlpha : .unmarkedDrawing
    }
}
