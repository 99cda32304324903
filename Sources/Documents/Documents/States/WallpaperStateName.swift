/// Which of a wallpaper's two looks the phone is set to.
public enum DocumentAppearance: String, CaseIterable, Sendable {
    case light, dark
}

/// A wallpaper's name for a state, in the short form (`Locked`) or the long one (`Lock PortraitUp Dark`).
///
/// The trees of one wallpaper often use different forms, so each answers a request with its nearest state.
struct WallpaperStateName {
    private static let phases: [String: String] = [
        "lock": "lock", "locked": "lock", "home": "home", "unlock": "home", "unlocked": "home", "sleep": "sleep",
    ]

    private let phase: String
    private var orientation: String?
    private(set) var appearance: DocumentAppearance?

    init?(_ name: String) {
        let words: [String] = name.lowercased().split(separator: " ").map(String.init)
        guard let phase = words.first.flatMap({ Self.phases[$0] }) else { return nil }
        self.phase = phase
        for word in words.dropFirst() {
            switch word {
            case "light", "dark": appearance = DocumentAppearance(rawValue: word)
            case "portraitup", "portraitdown", "landscapeleft", "landscaperight": orientation = word
            default: return nil
            }
        }
    }

    /// The name of the same state in an appearance.
    func text(in appearance: DocumentAppearance) -> String {
        [phase, orientation, appearance.rawValue].compactMap { $0 }.joined(separator: " ")
    }

    /// How well `other` answers a request for this state, higher being better; nil if it does not at all.
    func likeness(of other: WallpaperStateName) -> Int? {
        func score(_ offered: String?, _ wanted: String) -> Int { offered == nil ? 1 : offered == wanted ? 2 : 0 }
        guard other.phase == phase else { return nil }
        return 3 * score(other.orientation, orientation ?? "portraitup")
            + score(other.appearance?.rawValue, (appearance ?? .light).rawValue)
    }
}
