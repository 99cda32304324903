/// Shares the time that layout takes among the views that cause it, while a profiler watches their stage.
enum LayoutClock {
    /// The seconds that went on layouts inside the one that is running, which are not its own.
    private final class Frame: @unchecked Sendable {
        var nested: Double = 0
    }

    @TaskLocal private static var open: Frame?

    static func charging(_ view: UIView, _ body: () -> Void) {
        guard view.backingLayer.isLayoutNoted else { return body() }
        let frame: Frame = Frame()
        var stopwatch: Stopwatch = Stopwatch()
        $open.withValue(frame, operation: body)
        let seconds: Double = stopwatch.lap()
        open?.nested += seconds
        view.backingLayer.noteLayout(of: name(of: view), seconds: seconds - frame.nested)
    }

    /// A plain view is known by the nearest view above it that has a class or a controller of its own.
    private static func name(of view: UIView) -> String {
        let known: UIView = view.lineage.first { $0.controller != nil || type(of: $0) != UIView.self } ?? view
        let name: String = known.controller.map { "\(type(of: $0)).view" } ?? "\(type(of: known))"
        return known === view ? name : "UIView in \(name)"
    }
}
