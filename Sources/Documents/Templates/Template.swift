/// A document whose text, colours, numbers and images are replaced by name.
///
///     let template = Template(try Document(contentsOf: URL(filePath: "lower-third.caml")))
///     try template.set("title.string", to: "Ada Lovelace")
///     let stage = try template.document.makeStage()
///
/// Make it, and set its values, before the document goes on a stage. Like the document, it is not thread-safe.
public final class Template {
    /// Something that can be set.
    public struct Field: Equatable, Sendable {
        /// `LAYER.keyPath`, or the ID of a Lottie slot.
        public let name: String
        /// What it takes, in words.
        public let kind: String
        /// The value that it has, as it would be set; nil for an image.
        public let value: String?
    }

    /// What the values are set in.
    public let document: Document

    /// Whether text that is set gets a smaller font, if it would otherwise pass the edges of its layer or box.
    public var shrinksText: Bool = false {
        didSet { show(values) }
    }

    let index: FieldIndex
    private(set) var values: [FieldValue] = []
    private var edits: FieldEdits = FieldEdits()
    private let firstState: String?
    /// A stage drops animations as they end, so they are kept here for the next.
    private var firstAnimations: [(layer: CALayer, animations: [(key: String?, animation: CAAnimation)])] = []

    /// Remembers the document as it is, for `reset()`.
    public init(_ document: Document) {
        self.document = document
        index = FieldIndex(document)
        firstState = document.state
        document.layer.forEachLayer { layer, _ in
            let animations: [(key: String?, animation: CAAnimation)] = layer.attachedAnimations.compactMap { attached in
                (attached.animation.copy() as? CAAnimation).map { (attached.key, $0) }
            }
            firstAnimations.append((layer, animations))
        }
    }

    /// The text, fonts, colours and images of the named layers, and Lottie's slots.
    ///
    /// Every other property of a named layer can be set as well, such as `opacity`, `hidden` or `position.x`.
    public var fields: [Field] {
        let kinds: [PropertyType: String] = [.color: "colour", .colors: "colours", .image: "image", .string: "text"]
        return index.usual.map { field in
            let kind: String? = kinds[field.type] ?? field.type.expectation.map { String($0.trimmingPrefix("a ")) }
            return Field(name: field.name, kind: kind ?? "", value: field.original.flatMap(DocumentField.spelling))
        }
    }

    /// Sets a field in every layer of that name, in place of any animation that would hide it.
    ///
    /// - Parameter text: As CAML spells it, or `#RRGGBB` for a colour, or the name of an image or a video file.
    /// - Throws: `TemplateError`, which offers the nearest name if there is no such field.
    public func set(_ name: String, to text: String) throws {
        guard let field = index[name].first else { throw index.failure(unknown: name) }
        let value: FieldValue = try TemplateError.naming(name) { try FieldValue(text, for: field, in: nil) }
        values = values.filter { $0.name != name } + [value]
        show(values)
    }

    /// Sets `NAME=VALUE`. Either may have equals signs of its own.
    package func set(_ assignment: String) throws {
        let signs: [String.Index] = assignment.unicodeScalars.indices.filter { assignment.unicodeScalars[$0] == "=" }
        guard let sign = signs.first(where: { !index[String(assignment[..<$0])].isEmpty }) ?? signs.first else {
            throw TemplateError("\(assignment.quoted) has no '='")
        }
        try set(String(assignment[..<sign]), to: String(assignment.unicodeScalars[sign...].dropFirst()))
    }

    /// Takes the document off its stage, and puts back its values, state and animations, ready for another.
    public func reset() {
        values = []
        rewind(showing: [])
    }

    /// What has been set, apart from the contents of files, for `ExportPart.job`.
    public var job: String { values.map { "\($0.name)=\($0.spelling ?? "")\n" }.joined() + "\(shrinksText)" }

    /// As `reset()`, but with the values that have been set and then `more`.
    func rewind(showing more: [FieldValue]) {
        quietly {
            document.layer.removeFromSuperlayer()
            try? document.setState(firstState, animated: false)
            edits.undo()
            for (layer, animations) in firstAnimations {
                layer.removeAllAnimations()
                for (key, animation) in animations { layer.attach(animation, forKey: key, isKeyUnused: true) }
            }
        }
        show(values + more)
    }

    private func show(_ shown: [FieldValue]) {
        quietly {
            edits.undo()
            edits = FieldEdits(shown, in: document, by: index, shrinksText: shrinksText)
        }
    }

    private func quietly(_ body: () -> Void) {
        CATransaction.begin()
        CATransaction.setDisableActions(true)
        body()
        CATransaction.commit()
    }
}
