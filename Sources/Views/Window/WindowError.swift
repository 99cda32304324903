/// Why a window could not be opened, or had to close.
public enum WindowError: Error, Equatable, Sendable, CustomStringConvertible {
    /// SDL 2 is not installed.
    case missingLibrary
    /// There is no X11 or Wayland session, and no screen to take over.
    case noDisplay
    /// SDL refused to do something, for the reason given.
    case failed(String)

    /// A sentence for the user.
    public var description: String {
        switch self {
        case .missingLibrary: "a window needs libSDL2-2.0.so.0; install the package libsdl2-2.0-0"
        case .noDisplay: "there is no display to open a window on"
        case .failed(let reason): reason
        }
    }
}
