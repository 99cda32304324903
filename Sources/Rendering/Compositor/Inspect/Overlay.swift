/// A tint over a stage's picture that shows where the work is.
///
/// Four follow the rules that Apple documents for an iPhone, even where Acetate avoids the cost. `rasterized` and
/// `updated` show what Acetate did in that frame, and `overdraw` counts layers.
public enum Overlay: String, CaseIterable, Sendable {
    /// Yellow on the layers that an iPhone draws offscreen.
    case offscreen
    /// Red on layers that an iPhone blends with what lies behind, and green on opaque ones.
    case blended
    /// On layers with `shouldRasterize`: green if the cached picture was used, and red if it was drawn again.
    case rasterized
    /// Yellow on what changed since the frame before.
    case updated
    /// On images: magenta if they are off the pixel grid, and otherwise yellow if they are scaled.
    case misaligned
    /// Blue on images whose pixels must be converted before they can be drawn.
    case copied
    /// How many layers lie on each pixel: from black through red at 4 and yellow at 11 to white at 32.
    case overdraw

    /// Whether it shows what happened since the frame before, so that a lone picture needs one drawn before it.
    package var comparesFrames: Bool { self == .rasterized || self == .updated }
}

/// A flat colour over a rectangle of some layer.
struct Tint {
    let quad: PlacedQuad
    let color: Pixel
    var blend: BlendOperation = .sourceOver
}

extension Inspection {
    private static func wash(_ red: Float, _ green: Float, _ blue: Float) -> Pixel {
        RGBA(red: red, green: green, blue: blue, alpha: 0.4).pixel
    }

    /// Each layer adds this, so red fills up first, then green, then blue.
    private static var heat: Pixel { Pixel(alpha: 255, red: 64, green: 24, blue: 8) }

    /// From back to front.
    func tints(for overlay: Overlay) -> [Tint] {
        let yellow: Pixel = Self.wash(1, 1, 0)
        let red: Pixel = Self.wash(1, 0, 0)
        let green: Pixel = Self.wash(0, 1, 0)
        switch overlay {
        case .offscreen:
            return survey.layers.filter { !$0.documentedPasses.isEmpty }.map { Tint(quad: $0.picture, color: yellow) }
        case .blended: return survey.paint.map { Tint(quad: $0.quad, color: $0.isOpaque ? green : red) }
        case .rasterized:
            let missed: Set<LayerID> = record.rasterizedLayers
            return survey.layers.filter(\.isRasterized).map {
                Tint(quad: $0.picture, color: missed.contains($0.id) ? red : green)
            }
        case .updated: return changed.map { Tint(quad: PlacedQuad($0), color: yellow) }
        case .misaligned:
            return survey.layers.compactMap(\.contents).filter { !$0.isOnGrid || $0.isScaled }.map {
                Tint(quad: $0.quad, color: $0.isOnGrid ? yellow : Self.wash(1, 0, 1))
            }
        case .copied:
            return survey.layers.filter { $0.values.contents?.isConverted == true }.compactMap(\.contents).map {
                Tint(quad: $0.quad, color: Self.wash(0, 0, 1))
            }
        case .overdraw:
            return [Tint(quad: PlacedQuad(survey.frame), color: RGBA.black.pixel)]
                + survey.paint.map { Tint(quad: $0.quad, color: Self.heat, blend: .plusLighter) }
        }
    }

    /// The overlay alone on a clear picture that is `scale` times the frame's size; nil if it tints nothing.
    package func picture(of overlay: Overlay, scale: Double) -> Bitmap? {
        let tints: [Tint] = tints(for: overlay)
        let shrinking: Projection = Projection(a: scale, d: scale)
        let area: IntRect = shrinking.apply(to: Box(survey.frame)).touchedPixels
        guard !tints.isEmpty, let bitmap = Bitmap(width: area.width, height: area.height) else { return nil }
        var plan: Plan = Plan()
        var damage: DamageRegion = DamageRegion(frame: area)
        for tint in tints {
            plan.add(Tint(quad: tint.quad.scaled(by: shrinking), color: tint.color, blend: tint.blend))
        }
        damage.add(area)
        let settings: RenderSettings = RenderSettings(width: area.width, height: area.height)
        let painted: Int? = try? CPUBackend().draw(
            plan, on: bitmap.surface, tiles: damage.makeTiles(), settings: settings.drawing)
        return painted == nil ? nil : bitmap
    }
}

extension Plan {
    /// As an ordinary item in front of the rest, so that a back end need know nothing of overlays.
    mutating func add(_ tint: Tint) {
        let quad: PlacedQuad = tint.quad
        var item: DrawItem = DrawItem(bounds: quad.bounds, tint: tint.color, layer: -1, operation: .fill)
        guard !item.bounds.isEmpty else { return }
        item.blend = tint.blend
        if !quad.placement.isAxisAligned {
            item.operation = .figure
            item.index = Int32(truncatingIfNeeded: figures.count)
            figures.append(
                Figure(geometry: .quad(quad.box, isAntialiased: false), paint: .color, placement: quad.placement))
        }
        items.append(item)
    }
}

extension FrameRecord {
    /// The layers with `shouldRasterize` that missed the cache.
    package var rasterizedLayers: Set<LayerID> {
        Set(offscreenPasses.lazy.filter { $0.cause == .rasterization }.map(\.layer))
    }
}
