/// What to ask Fontconfig for: families in order of preference, and a style.
package struct FontRequest: Hashable, Sendable {
    package var families: [String]
    /// From 100 to 900, as in CSS.
    package var weight: Int = 400
    package var isItalic: Bool = false
    /// The width as a percentage of normal.
    package var stretch: Int = 100
}

extension FontRequest {
    /// How unlike two styles are. As for Fontconfig, slant counts before weight, and weight before width.
    func styleDistance(to other: FontRequest) -> Int {
        (isItalic == other.isItalic ? 0 : 1_000_000) + 1000 * abs(weight - other.weight) + abs(stretch - other.stretch)
    }

    // Each list starts with a font that has the same advances as Apple's, where there is one.
    private static let sans: [String] = ["Liberation Sans", "Arimo", "Nimbus Sans", "sans-serif"]
    private static let serif: [String] = ["Liberation Serif", "Tinos", "Nimbus Roman", "serif"]
    private static let typewriter: [String] = ["Liberation Mono", "Cousine", "Nimbus Mono PS", "monospace"]
    private static let code: [String] = ["DejaVu Sans Mono", "monospace"]
    private static let system: [String] = ["Inter", "Roboto"] + sans

    /// By the start of a squeezed name; the first match wins.
    private static let standIns: [(prefixes: [String], families: [String])] = [
        (["menlo", "monaco", "sfmono", "sfnsmono", "applesystemuifontmono", "andalemono", "monospace"], code),
        (["courier", "americantypewriter"], typewriter),
        (["times", "georgia", "newyork", "palatino", "baskerville", "hoefler", "didot", "charter", "serif"], serif),
        (["sf", "sanfrancisco", "applesystem", "system", "avenir"], system),
        (["verdana", "lucidagrande", "geneva"], ["DejaVu Sans"] + sans),
        (["applecoloremoji"], ["Noto Color Emoji", "emoji"]),
        (["pingfangtc", "pingfanghk", "heititc"], ["Noto Sans CJK TC"] + sans),
        (["pingfang", "heiti", "stheiti"], ["Noto Sans CJK SC"] + sans),
        (["hira"], ["Noto Sans CJK JP"] + sans),
        (["applesdgothic"], ["Noto Sans CJK KR"] + sans),
    ]

    /// Longer words come before those that they contain.
    private static let weights: KeyValuePairs<String, Int> = [
        "ultralight": 200, "extralight": 200, "semibold": 600, "demi": 600, "extrabold": 800, "thin": 100,
        "light": 300, "medium": 500, "bold": 700, "heavy": 800, "black": 900,
    ]

    /// Lower case, letters and digits only, so that "Helvetica Neue" and "HelveticaNeue" compare equal.
    static func squeezed(_ name: String) -> String { name.lowercased().filter { $0.isLetter || $0.isNumber } }

    /// Reads a PostScript, full or family name. One that is not among `installed` gets a stand-in, which is
    /// Helvetica's if nothing else fits, as on Apple's systems.
    init(name: String, installed: [InstalledFont]) {
        let wanted: String = Self.squeezed(name)
        if let font = installed.first(where: { $0.family == wanted }) {
            self.init(families: font.request.families)
        } else if let font = installed.first(where: { $0.names.contains(wanted) }) {
            self = font.request
        } else {
            let family: String = Self.squeezed(String(name.prefix { $0 != "-" }))
            let known: [String] = installed.first { $0.family == family }?.request.families ?? []
            let standIn: [String]? = Self.standIns.first { $0.prefixes.contains(where: wanted.hasPrefix) }?.families
            self.init(
                families: known + (standIn ?? Self.sans),
                weight: Self.weights.first { wanted.contains($0.key) }?.value ?? 400,
                isItalic: wanted.contains("italic") || wanted.contains("oblique"),
                stretch: wanted.contains("condensed") || wanted.contains("narrow") ? 75 : 100)
        }
    }
}
