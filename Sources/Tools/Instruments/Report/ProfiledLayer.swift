/// A layer, as a profile names it.
public struct ProfiledLayer: Sendable, Encodable {
    /// Tells it from the other layers of the same profile.
    public let id: Int
    /// The `id` of its superlayer, or of the layer that it masks.
    public let parent: Int?
    /// Its `name`.
    public let name: String?
    /// Its view's class, its delegate's if it is a plain layer with one, or else its own.
    public let className: String
    /// Its view's `accessibilityIdentifier`.
    public let identifier: String?
    /// Its name, or else its class with its identifier, as in `UIImageView#avatar`, or its place among its siblings.
    public let label: String
    /// The labels from the root, or from its document's root, down to it.
    public let path: String
    /// The file of the document that it was read from.
    public let file: String?
    /// The line in that file.
    public let line: Int?
    /// Its seconds of drawing, without its sublayers', in the mean frame after the first, or in the first if nothing
    /// changed later. Each frame's measured time is shared out by an estimate of the work.
    public let drawingTime: Double

    init?(_ key: LayerKey, in catalog: Catalog, drawingTime: Double) {
        guard let note = catalog.notes[key] else { return nil }
        id = key
        parent = note.parent
        name = note.name
        className = note.className
        identifier = note.identifier
        label = note.label
        path = catalog.path(of: key)
        self.drawingTime = drawingTime
        file = note.file
        line = note.line > 0 ? note.line : nil
    }

    /// The end of the file's path, with the line.
    var place: String? {
        line.map { "\((file ?? "").split(separator: "/").suffix(2).joined(separator: "/")):\($0)" }
    }
}
