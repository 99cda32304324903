extension Mirror {
    /// Takes the place of the standard initialiser. As on iOS, a framework's own objects show no properties, so code that
    /// walks a value's children does not go round a hierarchy of views for ever.
    public init(reflecting subject: Any) {
        func blank<Class>(_: Class.Type) -> Mirror? {
            (subject as? Class).map {
                Mirror($0, children: [:], displayStyle: .class, ancestorRepresentation: .suppressed)
            }
        }
        let kind: Any.Type = type(of: subject)
        let isFrameworks: Bool = kind is ObjCObject.Type && String(reflecting: kind).hasPrefix("Acetate")
        self = (isFrameworks ? _openExistential(kind, do: blank) : nil) ?? standardMirror(of: subject)
    }
}
