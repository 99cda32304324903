/// One thing that is done to a document's files.
enum SourceStep {
    /// Makes a site name another image.
    case show(Replacement, at: SourcePlace)
    /// Gives a CAML element a property, in place of any that it has of that key.
    case set(String, to: String, at: SourcePlace)
    case remove(SourcePlace)
    case delete(TreePath)
}

/// A picture as it is, or a new file in its place.
struct Replacement {
    let picture: Picture
    var file: EncodedPicture?
}

/// Steps that are checked together, and are kept or taken back together.
struct Edit {
    var changes: [Optimization.Change]
    var steps: [SourceStep]
    /// The moments at which a fault in it would show best.
    var witnesses: [Moment] = []
    /// The rewriting of images that it does, if that is what it is.
    var rewrite: ImageRewrite?
}

/// The files of one kind of document, as far as the optimiser needs to know them.
protocol Sources {
    /// In the order in which they are first named.
    var pictures: [Picture] { get }
    /// The removal of the assets that nothing names.
    var unusedAssets: [Edit] { get }
    /// The removal of the layers that never show.
    func unseenLayers(in cast: Cast, by study: Study) -> [Edit]
    /// The sites that are gone once these are removed.
    func sites(within removed: Set<SourcePlace>) -> Set<SourcePlace>
    func files(after steps: [SourceStep]) throws -> DocumentFiles
}

extension [SourceStep] {
    var removedPlaces: Set<SourcePlace> { Set(compactMap { if case .remove(let place) = $0 { place } else { nil } }) }

    /// The last for each site.
    var replacements: [SourcePlace: Replacement] {
        var replacements: [SourcePlace: Replacement] = [:]
        for case .show(let replacement, let place) in self { replacements[place] = replacement }
        return replacements
    }
}
