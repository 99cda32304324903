/// Makes one file of those that have the same pixels, as the repeated frames of a flip-book do.
struct EqualPictures {
    private struct Key: Hashable {
        let home: String
        let size: ImageSize
        let checksum: Int
        let profile: Data?
    }

    /// Each picture that stays, with the sites of all that are equal to it.
    private(set) var distinct: [(picture: Picture, sites: [Picture.Site])] = []
    private(set) var edits: [Edit] = []

    /// - Parameter gone: The sites of layers that are removed.
    init(among pictures: [Picture], in cast: Cast, without gone: Set<SourcePlace>) throws {
        var places: [Key: [Int]] = [:]
        var copies: [Int: [Picture]] = [:]
        // A file is kept in preference to an embedded image.
        for picture in pictures.filter({ $0.path != nil }) + pictures.filter({ $0.path == nil }) {
            let sites: [Picture.Site] = picture.sites.filter { !gone.contains($0.place) }
            guard !sites.isEmpty else { continue }
            let isFree: Bool = picture.canBeRewritten && sites.allSatisfy { $0.holder.isFree(in: cast) }
            let key: Key = Key(
                home: picture.home, size: picture.size, checksum: picture.facts.checksum,
                profile: picture.file.properties.colorProfile)
            if isFree,
                let place = try places[key]?.first(where: { try distinct[$0].picture.hasSamePixels(as: picture) })
            {
                distinct[place].sites += sites
                distinct[place].picture.twins.append(picture.data)
                copies[place, default: []].append(picture)
            } else {
                if isFree { places[key, default: []].append(distinct.count) }
                distinct.append((picture, sites))
            }
        }
        let merges: [(kept: Picture, sites: [Picture.Site], copies: [Picture])] = copies.sorted { $0.key < $1.key }.map
        {
            (distinct[$0].picture, distinct[$0].sites, $1)
        }
        // The frames of one flip-book make one change.
        let books: [Picture.Book?] = merges.map { $0.sites.lazy.compactMap(\.book).first }
        for (index, book) in books.enumerated() where book == nil || books.firstIndex(of: book) == index {
            edits.append(
                Self.edit(
                    merging: merges.indices.filter { $0 == index || book != nil && books[$0] == book }.map {
                        merges[$0]
                    }))
        }
    }

    private static func edit(merging merges: [(kept: Picture, sites: [Picture.Site], copies: [Picture])]) -> Edit {
        let copies: [Picture] = merges.flatMap(\.copies)
        let detail: String =
            merges.count == 1 ? "merged with the equal \(merges[0].kept.name)" : "merged with equal frames"
        let change: Optimization.Change = Optimization.Change(
            .merged, copies.label, detail, savedBytes: copies.reduce(0) { $0 + $1.size.decodedBytes })
        let steps: [SourceStep] = merges.flatMap { merge in
            merge.sites.map { .show(Replacement(picture: merge.kept), at: $0.place) }
        }
        return Edit(changes: [change], steps: steps)
    }
}

extension Picture.Holder {
    /// Whether nothing but what was seen depends on its image.
    func isFree(in cast: Cast) -> Bool {
        switch self {
        case .layer(let place), .cell(_, let place, _): cast.layers[place].map { !cast.isProtected($0) } ?? false
        case .lottieAsset: true
        case .unknown: false
        }
    }
}

extension [Picture] {
    /// What a report calls them.
    var label: String { count == 1 ? self[0].name : "\(self[0].name) and \(count - 1) more" }
}
