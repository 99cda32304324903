/// A method's name as Swift spells it, such as `move(_:to:)`.
struct MethodName: Hashable {
    /// A first label that begins with one of these joins the base name without "With".
    private static let prepositions: Set<Substring> = [
        "above", "after", "along", "as", "at", "before", "below", "by", "for", "from", "in", "inside", "into", "of",
        "on", "over", "since", "through", "to", "under", "until", "using", "via", "with", "within", "without",
    ]

    let base: String
    let labels: [String]

    init(_ text: String) {
        let parts: [Substring] = text.split { "():".contains($0) }
        base = String(parts.first ?? "")
        labels = parts.dropFirst().map(String.init)
    }

    /// The name that the compiler would give it on Apple's systems.
    var objectiveC: String {
        guard let first = labels.first else { return base }
        let rest: String = labels.dropFirst().map { $0 == "_" ? ":" : "\($0):" }.joined()
        guard first != "_" else { return "\(base):\(rest)" }
        let lastWord: String = base[(base.lastIndex(where: \.isUppercase) ?? base.startIndex)...].lowercased()
        let joinsDirectly: Bool =
            Self.prepositions.contains(first.prefix { $0.isLowercase }) || Self.prepositions.contains(lastWord[...])
        return "\(base)\(joinsDirectly ? "" : "With")\(first.uppercasingFirst):\(rest)"
    }
}

extension String {
    var uppercasingFirst: String { prefix(1).uppercased() + dropFirst() }

    /// The key of a property with this name: `hidden` for `isHidden`, and otherwise the name itself.
    package var asKey: String {
        guard hasPrefix("is"), let initial = dropFirst(2).first, initial.isUppercase else { return self }
        return initial.lowercased() + dropFirst(3)
    }
}
