/// A key of a keyboard.
public struct UIKey: Hashable, Sendable {
    /// The key's character without modifiers, such as "a" or " ", or one of the names below.
    public let charactersIgnoringModifiers: String
    /// The modifier keys that are down.
    public let modifierFlags: UIKeyModifierFlags

    /// The text that the keyboard has composed, if this stands for that and not for a key.
    package private(set) var typedText: String?

    /// Text from a keyboard or an input method. It goes only to a first responder that adopts `UIKeyInput`.
    public init(typing text: String) {
        self.init("")
        typedText = text
    }

    /// The key's character, in upper case if Shift is down.
    public var characters: String {
        typedText
            ?? (modifierFlags.contains(.shift) && charactersIgnoringModifiers.count == 1
                ? charactersIgnoringModifiers.uppercased() : charactersIgnoringModifiers)
    }

    /// The key with a character, or with one of the names below.
    public init(_ charactersIgnoringModifiers: String, modifierFlags: UIKeyModifierFlags = []) {
        self.charactersIgnoringModifiers = charactersIgnoringModifiers
        self.modifierFlags = modifierFlags
    }
}

/// The names of the keys that have no character.
public enum UIKeyCommand {
    /// The left arrow.
    public static let inputLeftArrow: String = "UIKeyInputLeftArrow"
    /// The right arrow.
    public static let inputRightArrow: String = "UIKeyInputRightArrow"
    /// The up arrow.
    public static let inputUpArrow: String = "UIKeyInputUpArrow"
    /// The down arrow.
    public static let inputDownArrow: String = "UIKeyInputDownArrow"
    /// Page Up.
    public static let inputPageUp: String = "UIKeyInputPageUp"
    /// Page Down.
    public static let inputPageDown: String = "UIKeyInputPageDown"
    /// Home.
    public static let inputHome: String = "UIKeyInputHome"
    /// End.
    public static let inputEnd: String = "UIKeyInputEnd"
    /// Backspace.
    public static let inputDelete: String = "\u{8}"
    /// Escape.
    public static let inputEscape: String = "UIKeyInputEscape"
}

/// The modifier keys.
public struct UIKeyModifierFlags: OptionSet, Hashable, Sendable {
    /// One bit for each key.
    public let rawValue: Int

    /// Wraps the bits.
    public init(rawValue: Int) { self.rawValue = rawValue }

    /// Shift.
    public static let shift: UIKeyModifierFlags = UIKeyModifierFlags(rawValue: 1 << 17)
    /// Control.
    public static let control: UIKeyModifierFlags = UIKeyModifierFlags(rawValue: 1 << 18)
    /// Alt.
    public static let alternate: UIKeyModifierFlags = UIKeyModifierFlags(rawValue: 1 << 19)
    /// The Command or Windows key.
    public static let command: UIKeyModifierFlags = UIKeyModifierFlags(rawValue: 1 << 20)
}

/// A key going down or up.
public final class UIPress: NSObject {
    /// The key.
    public let key: UIKey?

    init(_ key: UIKey) { self.key = key }
}

/// The circumstances of a key going down or up.
public final class UIPressesEvent: UIEvent {}
