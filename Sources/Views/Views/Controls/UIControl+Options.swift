extension UIControl {
    /// The conditions that a control is in.
    public struct State: OptionSet, Hashable, Sendable {
        /// One bit for each.
        public let rawValue: UInt

        /// Wraps the bits.
        public init(rawValue: UInt) { self.rawValue = rawValue }

        /// None of the others.
        public static let normal: State = []
        /// Pressed.
        public static let highlighted: State = State(rawValue: 1)
        /// Not enabled.
        public static let disabled: State = State(rawValue: 2)
        /// Selected.
        public static let selected: State = State(rawValue: 4)
        /// Never set here, since nothing has focus.
        public static let focused: State = State(rawValue: 8)
    }

    /// Where content sits between the left and the right.
    public enum ContentHorizontalAlignment: Int, Sendable {
        case center, left, right, fill, leading, trailing
    }

    /// Where content sits between the top and the bottom.
    public enum ContentVerticalAlignment: Int, Sendable {
        case center, top, bottom, fill
    }

    /// What can happen to a control.
    public struct Event: OptionSet, Hashable, Sendable {
        /// One bit for each.
        public let rawValue: UInt

        /// Wraps the bits.
        public init(rawValue: UInt) { self.rawValue = rawValue }

        /// A touch began in it.
        public static let touchDown: Event = Event(rawValue: 1)
        /// That touch is not the first of its taps.
        public static let touchDownRepeat: Event = Event(rawValue: 2)
        /// The touch moved within it.
        public static let touchDragInside: Event = Event(rawValue: 4)
        /// The touch moved outside it.
        public static let touchDragOutside: Event = Event(rawValue: 8)
        /// The touch came back.
        public static let touchDragEnter: Event = Event(rawValue: 16)
        /// The touch left.
        public static let touchDragExit: Event = Event(rawValue: 32)
        /// The touch was lifted within it.
        public static let touchUpInside: Event = Event(rawValue: 64)
        /// The touch was lifted outside it.
        public static let touchUpOutside: Event = Event(rawValue: 128)
        /// The touch was taken over.
        public static let touchCancel: Event = Event(rawValue: 256)
        /// Its value changed.
        public static let valueChanged: Event = Event(rawValue: 1 << 12)
        /// A button was tapped.
        public static let primaryActionTriggered: Event = Event(rawValue: 1 << 13)
        /// A text field became the first responder.
        public static let editingDidBegin: Event = Event(rawValue: 1 << 16)
        /// The user changed its text.
        public static let editingChanged: Event = Event(rawValue: 1 << 17)
        /// It stopped being the first responder.
        public static let editingDidEnd: Event = Event(rawValue: 1 << 18)
        /// Return was pressed in it.
        public static let editingDidEndOnExit: Event = Event(rawValue: 1 << 19)
        /// Every event of a text field.
        public static let allEditingEvents: Event = Event(rawValue: 0xF0000)
        /// Every event of a touch.
        public static let allTouchEvents: Event = Event(rawValue: 0xFFF)
        /// Every event.
        public static let allEvents: Event = Event(rawValue: 0xFFFF_FFFF)
    }
}
