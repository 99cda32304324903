/// What kind of thing an element is.
public struct UIAccessibilityTraits: OptionSet, Hashable, Sendable {
    /// The bits.
    public let rawValue: UInt64

    /// Traits from their bits.
    public init(rawValue: UInt64) { self.rawValue = rawValue }

    /// No trait.
    public static let none: Self = []
    /// It acts when tapped.
    public static let button: Self = Self(rawValue: 1 << 0)
    /// It leads elsewhere.
    public static let link: Self = Self(rawValue: 1 << 1)
    /// It is a picture.
    public static let image: Self = Self(rawValue: 1 << 2)
    /// It is chosen.
    public static let selected: Self = Self(rawValue: 1 << 3)
    /// It makes its own sound.
    public static let playsSound: Self = Self(rawValue: 1 << 4)
    /// It is a key.
    public static let keyboardKey: Self = Self(rawValue: 1 << 5)
    /// It is text that does not change.
    public static let staticText: Self = Self(rawValue: 1 << 6)
    /// It sums the screen up.
    public static let summaryElement: Self = Self(rawValue: 1 << 7)
    /// It does not respond.
    public static let notEnabled: Self = Self(rawValue: 1 << 8)
    /// It changes too often to announce.
    public static let updatesFrequently: Self = Self(rawValue: 1 << 9)
    /// It takes a search.
    public static let searchField: Self = Self(rawValue: 1 << 10)
    /// It starts playback or recording.
    public static let startsMediaSession: Self = Self(rawValue: 1 << 11)
    /// Its value can be raised and lowered.
    public static let adjustable: Self = Self(rawValue: 1 << 12)
    /// It takes touches itself.
    public static let allowsDirectInteraction: Self = Self(rawValue: 1 << 13)
    /// The page turns once it has been read.
    public static let causesPageTurn: Self = Self(rawValue: 1 << 14)
    /// It is a row of tabs.
    public static let tabBar: Self = Self(rawValue: 1 << 15)
    /// It heads a section.
    public static let header: Self = Self(rawValue: 1 << 16)
    /// It is on or off.
    public static let toggleButton: Self = Self(rawValue: 1 << 53)
}

/// What a container of elements holds.
public enum UIAccessibilityContainerType: Int, Sendable {
    case none, dataTable, list, landmark, semanticGroup
}

/// A way to scroll.
public enum UIAccessibilityScrollDirection: Int, Sendable {
    case right = 1
    case left, up, down, next, previous
}
