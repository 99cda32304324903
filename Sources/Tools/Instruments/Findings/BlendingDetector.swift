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
        for sighting in frame.sightings where frame.paintedAreas[sighting.index] > 0 {
            let known: History? = histories[sighting.note.key]
            guard known == nil || known?.fault != nil else { continue }
            let pixels: Int = (known?.pixels ?? 0) + frame.paintedAreas[sighting.index]
            histories[sighting.note.key] = History(fault: Self.fault(of: sighting), pixels: pixels)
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

    private static func fault(of sighting: ObservedFrame.Sighting) -> Fault? {
        let values: LayerValues = sighting.layer.values
        guard values.details.compositing == .blend(.normal), values.cornerRadius == 0 else { return nil }
        guard let image = values.contents else {
            let alpha: Float = values.opacity * (values.backgroundColor?.rgba.alpha ?? 0)
            return (leastNeedlessAlpha..<1).contains(alpha) ? .nearlyOpaque : nil
        }
        guard values.opacity >= leastNeedlessAlpha, image.isDecoded, image.bitmap?.isOpaque == true else { return nil }
        if values.opacity < 1 { return .nearlyOpaque }
        guard !sighting.layer.isBlended, image.hasAlphaChannel, !values.flags.contains(.opaque) else { return nil }
        return sighting.note.storeBytes == nil ? .unusedAlpha : .unmarkedDrawing
    }
}
