/// Values that have been put into a document, and the way to take them out again. Actions must be disabled.
struct FieldEdits {
    private struct Files: InputFileHolder, Sendable { let inputFiles: InputFiles }

    /// Text is not shrunk below this share of its size.
    private static let smallestShare: Double = 1 / 32
    /// Halvings of the search for a size, which leave it within 0.1% of the original.
    private static let searchSteps: Int = 10

    private var undoLog: [() -> Void] = []

    init() {}

    init(_ values: [FieldValue], in document: Document, by index: FieldIndex, shrinksText: Bool) {
        for value in values {
            for field in index[value.name] { set(field, to: value.value, in: document) }
        }
        for value in values where shrinksText {
            for field in index[value.name] where field.type == .string && field.overflows() { shrink(field) }
        }
        // An export finds the files that it must not replace on the layers of its stage.
        let files: [URL] = values.compactMap(\.file)
        guard !files.isEmpty else { return }
        let marker: CALayer = CALayer()
        marker.source = DocumentSource(file: "", line: 0, attachment: Files(inputFiles: InputFiles(files)))
        addUnseen(marker, to: document.layer)
    }

    mutating func undo() {
        while let step = undoLog.popLast() { step() }
    }

    private mutating func set(_ field: DocumentField, to value: Any, in document: Document) {
        undoLog.append { field.set(nil) }
        guard let footage = value as? Footage else { return field.set(value) }
        // As a sublayer, the player has the time of the layer whose contents it supplies.
        let player: VideoLayer = VideoLayer(footage)
        let owner: CALayer = field.layer ?? document.layer
        owner.removeAnimations(hiding: field.keyPath)
        // The field holds the layer, which holds the player, so the player must not hold the field.
        player.receiver = { [weak owner, keyPath = field.keyPath] in owner?.setValue($0, forKeyPath: keyPath) }
        addUnseen(player, to: owner)
    }

    private mutating func addUnseen(_ layer: CALayer, to parent: CALayer) {
        layer.isHidden = true
        parent.addSublayer(layer)
        undoLog.append(layer.removeFromSuperlayer)
    }

    private mutating func shrink(_ text: DocumentField) {
        guard let size = text.fontSize(), let original = coerce(size.original, to: Double.self), original > 0,
            original.isFinite
        else { return }
        undoLog.append { size.set(nil) }
        var fitting: Double = original * Self.smallestShare
        var overflowing: Double = original
        for _ in 0..<Self.searchSteps {
            let middle: Double = (fitting + overflowing) / 2
            size.set(middle)
            if text.overflows() { overflowing = middle } else { fitting = middle }
        }
        size.set(fitting)
    }
}
