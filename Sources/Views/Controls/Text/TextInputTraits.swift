/// A kind of keyboard. It has no effect here, since no keyboard is on screen.
public enum UIKeyboardType: Int, Sendable {
    // swift-format-ignore: AlwaysUseLowerCamelCase
    case `default`, asciiCapable, numbersAndPunctuation, URL, numberPad, phonePad, namePhonePad, emailAddress,
        decimalPad, twitter, webSearch, asciiCapableNumberPad
}

/// The shade of a keyboard. It has no effect here, since no keyboard is on screen.
public enum UIKeyboardAppearance: Int, Sendable {
    case `default`, dark, light
}

/// The title of a return key. It has no effect here, since no keyboard is on screen.
public enum UIReturnKeyType: Int, Sendable {
    case `default`, go, google, join, next, route, search, send, yahoo, done, emergencyCall, `continue`
}

/// When a keyboard shifts by itself. It has no effect here, since no keyboard is on screen.
public enum UITextAutocapitalizationType: Int, Sendable {
    case none, words, sentences, allCharacters
}

/// Whether a keyboard corrects words. It has no effect here, since no keyboard is on screen.
public enum UITextAutocorrectionType: Int, Sendable {
    case `default`, no, yes
}

/// Whether spelling is checked. It has no effect here, since no keyboard is on screen.
public enum UITextSpellCheckingType: Int, Sendable {
    case `default`, no, yes
}

/// What a field is for. It has no effect here, since no keyboard is on screen.
public struct UITextContentType: RawRepresentable, Hashable, Sendable {
    /// The name.
    public let rawValue: String

    /// Wraps a name.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// A whole name.
    public static let name: UITextContentType = UITextContentType(rawValue: "name")
    /// A first name.
    public static let givenName: UITextContentType = UITextContentType(rawValue: "givenName")
    /// A surname.
    public static let familyName: UITextContentType = UITextContentType(rawValue: "familyName")
    /// An e-mail address.
    public static let emailAddress: UITextContentType = UITextContentType(rawValue: "emailAddress")
    /// A telephone number.
    public static let telephoneNumber: UITextContentType = UITextContentType(rawValue: "telephoneNumber")
    /// A postcode.
    public static let postalCode: UITextContentType = UITextContentType(rawValue: "postalCode")
    /// An account's name.
    public static let username: UITextContentType = UITextContentType(rawValue: "username")
    /// An existing password.
    public static let password: UITextContentType = UITextContentType(rawValue: "password")
    /// A password to set.
    public static let newPassword: UITextContentType = UITextContentType(rawValue: "newPassword")
    /// A code sent for one use.
    public static let oneTimeCode: UITextContentType = UITextContentType(rawValue: "oneTimeCode")
}

extension UIResponder {
    /// Never posted here, since no keyboard is on screen.
    public static let keyboardWillShowNotification: Notification.Name = Notification.Name(
        "UIKeyboardWillShowNotification")
    /// Never posted here, since no keyboard is on screen.
    public static let keyboardDidShowNotification: Notification.Name = Notification.Name(
        "UIKeyboardDidShowNotification")
    /// Never posted here, since no keyboard is on screen.
    public static let keyboardWillHideNotification: Notification.Name = Notification.Name(
        "UIKeyboardWillHideNotification")
    /// Never posted here, since no keyboard is on screen.
    public static let keyboardDidHideNotification: Notification.Name = Notification.Name(
        "UIKeyboardDidHideNotification")
    /// Never posted here, since no keyboard is on screen.
    public static let keyboardWillChangeFrameNotification: Notification.Name = Notification.Name(
        "UIKeyboardWillChangeFrameNotification")
    /// Never posted here, since no keyboard is on screen.
    public static let keyboardDidChangeFrameNotification: Notification.Name = Notification.Name(
        "UIKeyboardDidChangeFrameNotification")
    /// A key of those notifications.
    public static let keyboardFrameBeginUserInfoKey: String = "UIKeyboardFrameBeginUserInfoKey"
    /// A key of those notifications.
    public static let keyboardFrameEndUserInfoKey: String = "UIKeyboardFrameEndUserInfoKey"
    /// A key of those notifications.
    public static let keyboardAnimationDurationUserInfoKey: String = "UIKeyboardAnimationDurationUserInfoKey"
    /// A key of those notifications.
    public static let keyboardAnimationCurveUserInfoKey: String = "UIKeyboardAnimationCurveUserInfoKey"
    /// A key of those notifications.
    public static let keyboardIsLocalUserInfoKey: String = "UIKeyboardIsLocalUserInfoKey"
}
