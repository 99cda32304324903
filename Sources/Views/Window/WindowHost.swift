/// What the app has to hear of its window.
enum WindowNews: Sendable {
    case input(InputEvent, time: Double)
    case resized(WindowMetrics)
    case closed((any Error)?)
}

/// Where a `StageWindow` is shown: on this process's display, or by a render server.
protocol WindowHost: AnyObject, Sendable {
    var stage: Stage { get }
    func start(reporting report: @escaping @Sendable (WindowNews) -> Void)
    func setTitle(_ title: String)
    /// An input method takes keys for itself, so it is on only while text is wanted.
    func setTakesText(_ isWanted: Bool)
    func close(because error: (any Error)?)
}
