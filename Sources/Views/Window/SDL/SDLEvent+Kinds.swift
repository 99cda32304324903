import CWindowLayouts

extension SDLEvent {
    enum Kind: UInt32 {
        case window = 0x200
        case keyDown = 0x300
        case keyUp
        case text = 0x303
        case mouseMoved = 0x400
        case mouseDown, mouseUp, wheel
        case fingerDown = 0x700
        case fingerUp, fingerMoved
        /// Our own, which ends the display thread's wait.
        case wake = 0x8000
    }

    enum WindowChange: UInt8 {
        case exposed = 3
        case resized = 6
        case minimized, maximized, restored
        case closeRequested = 14
        case movedToAnotherDisplay = 18
    }

    var kind: Kind? { Kind(rawValue: type) }

    var windowChange: WindowChange? { kind == .window ? WindowChange(rawValue: window.change) : nil }

    var windowID: UInt32? {
        switch kind {
        case nil, .wake: nil
        case .fingerDown, .fingerUp, .fingerMoved: finger.windowID
        default: window.windowID
        }
    }
}
