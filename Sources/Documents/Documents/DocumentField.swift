import AcetateLayers

/// A value that a template can replace, and that takes more than setting one property of one layer.
///
/// A reader lists these for what its format has and layers lack, such as Lottie's text and slots. The properties of named
/// layers need no entry. The closures are called with actions disabled, and while the document has no running clock.
package struct DocumentField {
    /// `LAYER.keyPath`, or the ID of a slot. Several fields may share a name, and are then set together.
    package let name: String
    /// `.string`, `.color`, `.double`, `.point` and so on, or `.image` for a `CGImage`.
    package let type: PropertyType
    /// What the file says, or says first.
    package let original: Any?
    /// The layer whose time a video runs by, if one is given for an image.
    package let layer: CALayer?
    /// For an image: where `layer` shows it.
    package var keyPath: String = "contents"
    /// Shows a value of `type` at all times. Nil puts back the file's own, with its animation.
    package let set: (Any?) -> Void
    /// For text: whether it passes its box as now set.
    package let overflows: () -> Bool
    /// For text: the field through which it is shrunk, whose `original` is the present size.
    package var fontSize: () -> DocumentField? = { nil }

    package init(
        _ name: String, type: PropertyType, original: Any?, layer: CALayer? = nil,
        overflows: @escaping () -> Bool = { false }, set: @escaping (Any?) -> Void
    ) {
        self.name = name
        self.type = type
        self.original = original
        self.layer = layer
        self.overflows = overflows
        self.set = set
    }

    /// The value that `text` spells in CAML; nil if it is none of that type.
    package static func value(spelled text: String, as type: PropertyType) -> Any? { ValueText.value(text, as: type) }

    /// How CAML spells `value`; nil if it takes more than one string.
    package static func spelling(of value: Any) -> String? {
        ValueText.element(for: value).map { [$0["value"], $0["opacity"]].compactMap { $0 }.joined(separator: " ") }
    }
}
