/// One way to make a group's images smaller: a crop, a scale, and fewer of a flip-book's frames.
struct ImageRewrite {
    /// The pixels to keep for each one on screen, in the order in which they are tried. With only one, an image that lies
    /// between pixels is softened twice, which sharp drawings show.
    private static let densities: [Double] = [1, 1.4, 2]
    /// A new file is not worth its loss for less than this share of the pixels, or than this many.
    private static let leastSavedShare: Double = 0.1
    private static let leastSavedPixels: Int = 4_096
    /// The clear pixels to keep around a picture, at its new scale. The resampling filter reaches three.
    private static let clearBorder: Double = 4
    /// A JPEG loses least if it is cut where its blocks meet.
    private static let blockSide: Int = 16
    /// An image that was fitted before is resampled again only if it is now shown under this share of that scale.
    private static let refittingShare: Double = 0.8

    let group: ImageGroup
    /// In pixels from the top left; nil keeps all.
    private(set) var crop: IntRect?
    /// The pixels to keep for each one on screen; nil keeps all.
    var density: Double?
    /// Scales what `density` leaves, which can be seen.
    var reduction: Double = 1
    /// Every so many frames of a flip-book are kept.
    var frameStep: Int = 1

    init(of group: ImageGroup, density: Double?, crops: Bool) {
        self.group = group
        self.density = density
        if crops { crop = findCrop() }
    }

    /// Those that should not be seen, the most saving first.
    static func ladder(for group: ImageGroup) -> [ImageRewrite] {
        guard group.isFree else { return [] }
        var rungs: [ImageRewrite] = []
        if let need = group.need {
            let isFitted: Bool = group.pictures.allSatisfy { picture in
                picture.fittedScale.map { (need.span / picture.size.point).max() >= refittingShare * $0 } ?? false
            }
            let densities: [Double] = isFitted ? [] : densities
            rungs = densities.map { ImageRewrite(of: group, density: $0, crops: true) }
            rungs.append(ImageRewrite(of: group, density: nil, crops: true))
            rungs += densities.dropFirst().map { ImageRewrite(of: group, density: $0, crops: false) }
        }
        let whole: ImageRewrite = ImageRewrite(of: group, density: nil, crops: false)
        let most: Int = min(Int(Double(whole.bytes) * (1 - leastSavedShare)), whole.bytes - 4 * leastSavedPixels)
        var seen: Set<Int> = []
        rungs = rungs.filter { $0.bytes <= most && seen.insert($0.bytes).inserted }
        return rungs + (group.pictures.contains(where: \.hasUnusedAlpha) ? [whole] : [])
    }

    /// The memory of the images that it leaves.
    var bytes: Int { keptPictures.reduce(0) { $0 + size(of: $1).decodedBytes } }

    var books: [(book: Picture.Book, frames: [(place: SourcePlace, picture: Picture)])] {
        var frames: [Picture.Book: [(place: SourcePlace, picture: Picture)]] = [:]
        for (picture, sites) in group.sites {
            for site in sites { if let book = site.book { frames[book, default: []].append((site.place, picture)) } }
        }
        return frames.sorted { $0.key.place < $1.key.place }.map { ($0, $1.sorted { $0.place < $1.place }) }
    }

    /// What each site shows. A frame that is dropped gives its time to the one before it.
    var shownPictures: [SourcePlace: Picture] {
        var shown: [SourcePlace: Picture] = [:]
        for (picture, sites) in group.sites { for site in sites { shown[site.place] = picture } }
        guard frameStep > 1 else { return shown }
        for (_, frames) in books {
            for index in frames.indices { shown[frames[index].place] = frames[index - index % frameStep].picture }
        }
        return shown
    }

    var keptPictures: [Picture] {
        frameStep == 1 ? group.pictures : group.pictures.filter(Set(shownPictures.values).contains)
    }

    func area(of picture: Picture) -> IntRect {
        crop ?? IntRect(width: picture.size.width, height: picture.size.height)
    }

    func size(of picture: Picture) -> ImageSize {
        let area: IntRect = area(of: picture)
        let whole: ImageSize = ImageSize(width: area.width, height: area.height)
        let wanted: Point = whole.point * scale(of: picture)
        guard wanted != whole.point else { return whole }
        let least: ImageSize = ImageSize(
            width: max(Int((wanted.x - 0.01).rounded(.up)), 1), height: max(Int((wanted.y - 0.01).rounded(.up)), 1))
        return group.need?.isStretched == true ? least : Self.size(near: least, proportionedAs: whole)
    }

    private func scale(of picture: Picture) -> Point {
        guard let density, let need = group.need else { return .one }
        let wanted: Point = need.span * density / picture.size.point
        let scale: Point = pointwiseMin(need.isStretched ? wanted : Point(repeating: wanted.max()), .one) * reduction
        return scale.x * scale.y > 1 - Self.leastSavedShare ? .one : scale
    }

    /// A few pixels more often give proportions that are exact, so that no edge moves.
    private static func size(near least: ImageSize, proportionedAs whole: ImageSize) -> ImageSize {
        guard whole.width <= whole.height else {
            return size(near: least.transposed, proportionedAs: whole.transposed).transposed
        }
        let ratio: Double = Double(whole.height) / Double(whole.width)
        func miss(_ width: Int) -> Double { abs((Double(width) * ratio).remainder(dividingBy: 1)) }
        let widths: ClosedRange<Int> =
            least.width...max(min(least.width + least.width / 50 + 1, whole.width), least.width)
        let width: Int = widths.first { miss($0) < 0.02 } ?? widths.min { miss($0) < miss($1) } ?? least.width
        return ImageSize(width: width, height: Int((Double(width) * ratio).rounded()))
    }

    private func findCrop() -> IntRect? {
        guard let visible = group.need?.visiblePart else { return nil }
        let first: Picture = group.pictures[0]
        let whole: IntRect = IntRect(width: first.size.width, height: first.size.height)
        let drawn: IntRect = group.pictures.reduce(.empty) { $0.union($1.facts.drawnArea) }
        let seen: IntRect = Projection(a: Double(whole.width), d: Double(whole.height)).apply(to: visible).touchedPixels
        let border: Int = Int((Self.clearBorder / max(scale(of: first).min(), 1e-4)).rounded(.up))
        var area: IntRect = drawn.intersection(seen)
        // All that is seen of it is clear, and a corner of that does as well.
        if area.isEmpty { area = IntRect(x: max(seen.minX, 0), y: max(seen.minY, 0), width: 1, height: 1) }
        area = area.outset(by: border).intersection(whole)
        if first.file.properties.format == .jpeg {
            area.minX -= area.minX % Self.blockSide
            area.minY -= area.minY % Self.blockSide
        }
        // Which way a phone counts the y of a contentsRect is not known, and with equal margins it does not matter.
        if !group.layers.allSatisfy({ group.canTrimBounds(of: $0.layer) }) {
            area.minY = min(area.minY, whole.height - area.maxY)
            area.maxY = whole.height - area.minY
        }
        return !area.isEmpty && Double(area.area) < 0.97 * Double(whole.area) ? area : nil
    }
}
