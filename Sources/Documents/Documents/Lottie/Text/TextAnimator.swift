import AcetateLayers

/// A range selector, and what it does to the letters that it selects.
struct TextAnimator {
    /// What a range counts.
    enum Unit: Int {
        case characters = 1
        case charactersWithoutSpaces, words, lines

        /// The number of each letter.
        func numbers(of letters: [TextLayout.Letter]) -> [Int] {
            switch self {
            case .characters: return Array(letters.indices)
            case .words: return letters.map(\.word)
            case .lines: return letters.map(\.line)
            case .charactersWithoutSpaces:
                var count: Int = 0
                return letters.map { $0.cluster.isSpace ? max(count - 1, 0) : exchange(&count, with: count + 1) }
            }
        }
    }

    private static let profiles: [Int: RangeEffect.Profile] = [
        2: .rampUp, 3: .rampDown, 4: .triangle, 5: .round, 6: .smooth,
    ]

    private var effect: Parameterized<RangeEffect>
    private let unit: Unit
    private let isInShares: Bool
    private let isShuffled: Bool
    private let lineSpacing: Animated<CGPoint>
    /// Whether a letter's place depends on how far all the others in its line are selected.
    let spacesLetters: Bool

    /// Nil for one that is not drawn.
    init?(_ json: JSON, in scope: Scope) throws {
        guard let style = json["a"] else { return nil }
        let selector: JSON? = json["s"]
        if let selector, try selector.flag("t") {
            scope.warn(at: selector, "a text animator that selects by an expression is not run")
            return nil
        }
        unit = try selector?.integer("b").flatMap(Unit.init) ?? .characters
        isInShares = try selector?.integer("r") != 2
        isShuffled = try selector?.flag("rn") ?? false
        lineSpacing = try scope.point(style["ls"])
        spacesLetters = style["t"] != nil

        let profile: RangeEffect.Profile? = try selector?.integer("sh").flatMap { Self.profiles[$0] }
        effect = Parameterized(RangeEffect(profile ?? .square))
        let step: Double = isInShares ? 0.01 : 1
        effect.set("start", to: try scope.number(selector?["s"]) * step)
        effect.set("end", to: try scope.number(selector?["e"], or: isInShares ? 100 : 1e9) * step)
        effect.set("offset", to: try scope.number(selector?["o"]) * step)
        effect.set("amount", to: try scope.share(selector?["a"]))
        effect.set("smoothness", to: try scope.share(selector?["sm"]))
        effect.set("easeLow", to: try scope.share(selector?["ne"], or: 0))
        effect.set("easeHigh", to: try scope.share(selector?["xe"], or: 0))

        let transform: Parameterized<GeometryStep> = try LottieTransform(style, in: scope).step(.transform)
        effect.element.pose = transform.element.pose
        effect.motions += transform.motions
        effect.set("opacity", to: try scope.share(style["o"]))
        effect.set("spacing", to: try scope.number(style["t"]))
        effect.set("lineWidth", to: try scope.number(style["sw"]))
        effect.set("fillOpacity", to: try scope.share(style["fo"]))
        effect.set("strokeOpacity", to: try scope.share(style["so"]))
        if let color = style["fc"] { effect.set("fillColor", to: try scope.color(color)) }
        if let color = style["sc"] { effect.set("strokeColor", to: try scope.color(color)) }
        for (key, value) in style.members where ["bl", "fh", "fs", "fb", "sh", "ss", "sb"].contains(key) {
            scope.warn(at: value, "a text animator's blur, hue, saturation or brightness is not drawn")
        }
    }

    /// One for each letter.
    func effects(on letters: [TextLayout.Letter], flush: Double) -> [Parameterized<RangeEffect>] {
        var numbers: [Int] = unit.numbers(of: letters)
        let count: Int = (numbers.last ?? 0) + 1
        if isShuffled {
            // Ordering by multiples of the golden ratio scatters neighbours, and is the same on every run.
            let order: [Int] = (0..<count).sorted { UInt32($0) &* 0x9E37_79B9 < UInt32($1) &* 0x9E37_79B9 }
            numbers = numbers.map { order[$0] }
        }
        var effects: [Parameterized<RangeEffect>] = []
        while effects.count < letters.count {
            let line: Int = letters[effects.count].line
            let end: Int = letters[effects.count...].firstIndex { $0.line != line } ?? letters.count
            var shared: Parameterized<RangeEffect> = effect
            shared.element.memberSize = isInShares ? 1 / Double(count) : 1
            shared.element.members = Array(numbers[effects.count..<end])
            shared.element.flush = flush
            shared.set("shift", to: lineSpacing.scaled(by: Point(repeating: Double(line))))
            for place in shared.element.members.indices {
                shared.element.place = place
                effects.append(shared)
            }
        }
        return effects
    }
}
