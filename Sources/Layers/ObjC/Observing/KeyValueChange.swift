/// What an observer wants to be told.
public struct NSKeyValueObservingOptions: OptionSet, Sendable {
    /// The bits, as on Apple's systems.
    public let rawValue: UInt

    /// Options from their bits.
    public init(rawValue: UInt) { self.rawValue = rawValue }

    /// The value after the change.
    public static let new: Self = Self(rawValue: 1)
    /// The value before the change.
    public static let old: Self = Self(rawValue: 2)
    /// One call at once, with the present value.
    public static let initial: Self = Self(rawValue: 4)
    /// A call before each change, as well as after it.
    public static let prior: Self = Self(rawValue: 8)
}

/// The kinds of change. Only `setting` is ever posted.
public enum NSKeyValueChange: UInt, Sendable {
    case setting = 1
    case insertion, removal, replacement
}

/// A key of the dictionary that describes a change.
public struct NSKeyValueChangeKey: RawRepresentable, Hashable, Sendable {
    /// The key's text, as on Apple's systems.
    public let rawValue: String

    /// A key from its text.
    public init(rawValue: String) { self.rawValue = rawValue }

    /// The raw value of an `NSKeyValueChange`.
    public static let kindKey: Self = Self(rawValue: "kind")
    /// The value after the change, or `NSNull`.
    public static let newKey: Self = Self(rawValue: "new")
    /// The value before the change, or `NSNull`.
    public static let oldKey: Self = Self(rawValue: "old")
    /// True in the call that comes before a change.
    public static let notificationIsPriorKey: Self = Self(rawValue: "notificationIsPrior")
}

/// A change, as a closure that observes a key path sees it.
public struct NSKeyValueObservedChange<Value> {
    /// Always `setting`.
    public let kind: NSKeyValueChange = .setting
    /// Nil unless the options ask for it.
    public let newValue: Value?
    /// Nil unless the options ask for it.
    public let oldValue: Value?
    /// Whether the change has yet to happen.
    public let isPrior: Bool
}
