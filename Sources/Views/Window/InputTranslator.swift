import CWindowLayouts

/// Turns SDL's events into a stage's. The left mouse button is a finger.
package struct InputTranslator {
    /// How far one notch of a wheel scrolls.
    private static let pointsPerNotch: Double = 60
    /// Fingers have the numbers that the system gives them, none of which is negative.
    private static let mouseID: Int = -1

    /// SDL's code for a key without a character is its place on a USB keyboard, with this bit set.
    private static let noCharacter: UInt32 = 1 << 30
    private static let keyNames: [UInt32: String] = [
        27: UIKeyCommand.inputEscape, noCharacter | 74: UIKeyCommand.inputHome,
        noCharacter | 75: UIKeyCommand.inputPageUp, noCharacter | 77: UIKeyCommand.inputEnd,
        noCharacter | 78: UIKeyCommand.inputPageDown, noCharacter | 79: UIKeyCommand.inputRightArrow,
        noCharacter | 80: UIKeyCommand.inputLeftArrow, noCharacter | 81: UIKeyCommand.inputDownArrow,
        noCharacter | 82: UIKeyCommand.inputUpArrow, noCharacter | 88: "\r",
    ]
    /// Each has a bit for the left key and one for the right.
    private static let modifiers: [(bits: UInt16, flag: UIKeyModifierFlags)] = [
        (0x3, .shift), (0xC0, .control), (0x300, .alternate), (0xC00, .command),
    ]

    var metrics: WindowMetrics
    private let isYUp: Bool
    private var pointer: CGPoint = .zero
    private var isButtonDown: Bool = false

    package init(metrics: WindowMetrics, isYUp: Bool) {
        self.metrics = metrics
        self.isYUp = isYUp
    }

    package mutating func input(for event: SDLEvent) -> InputEvent? {
        switch event.kind {
        case .mouseMoved, .mouseDown, .mouseUp:
            pointer = place(Point(Double(event.mouse.x), Double(event.mouse.y)) / metrics.zoom)
            if event.kind == .mouseMoved { return isButtonDown ? .touch(.moved, at: pointer, id: Self.mouseID) : nil }
            guard event.mouse.button == 1 else { return nil }
            isButtonDown = event.kind == .mouseDown
            return .touch(isButtonDown ? .began : .ended, at: pointer, id: Self.mouseID)
        case .wheel:
            let across: Double = Double(event.wheel.x)
            let up: Double = Double(event.wheel.y)
            let delta: Point = Point(across, isYUp ? up : -up) * Self.pointsPerNotch
            return .scroll(by: CGVector(dx: delta.x, dy: delta.y), at: pointer)
        case .fingerDown, .fingerMoved, .fingerUp:
            let share: Point = Point(Double(event.finger.x), Double(event.finger.y))
            return .touch(
                event.kind == .fingerDown ? .began : event.kind == .fingerUp ? .ended : .moved,
                at: place(share * Point(metrics.size.width, metrics.size.height)), id: Int(event.finger.id))
        case .keyDown: return Self.key(of: event).map(InputEvent.keyDown)
        case .keyUp: return Self.key(of: event).map(InputEvent.keyUp)
        case .text:
            let text: String = withUnsafeBytes(of: event.text.bytes) {
                String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self)
            }
            return .keyDown(UIKey(typing: text))
        case .window, .wake, nil: return nil
        }
    }

    private func place(_ point: Point) -> CGPoint {
        CGPoint(x: point.x, y: isYUp ? metrics.size.height - point.y : point.y)
    }

    private static func key(of event: SDLEvent) -> UIKey? {
        let code: UInt32 = event.key.code
        guard code != 0, let name = keyNames[code] ?? Unicode.Scalar(code).map(String.init) else { return nil }
        let held: [UIKeyModifierFlags] = modifiers.filter { event.key.modifiers & $0.bits != 0 }.map(\.flag)
        return UIKey(name, modifierFlags: UIKeyModifierFlags(held))
    }
}
