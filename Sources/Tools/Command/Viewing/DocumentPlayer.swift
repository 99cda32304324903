import AcetateDocuments
import AcetateWindow

/// Shows a document, on a clock of its own that can be stopped and moved.
final class DocumentPlayer: Viewer {
    /// In seconds: an arrow key's step.
    private static let step: Double = 0.25
    /// With Shift: one frame.
    private static let fineStep: Double = 1.0 / 60
    /// The seconds that a drag across the window covers, in a document that has no loop.
    private static let usualSpan: Double = 10

    var onReload: () -> Void = {}
    /// If set, going through the states passes over those of the other look.
    var appearance: DocumentAppearance?
    private(set) var document: Document?
    /// Its local time is the document's.
    private let holder: CALayer = CALayer()

    private var time: Double { holder.convertTime(stage.time, from: nil) }
    private var isPaused: Bool { holder.speed == 0 }

    override var shortcuts: [Shortcut] {
        let arrows: [String] = [UIKeyCommand.inputLeftArrow, UIKeyCommand.inputRightArrow]
        return [
            Shortcut(keys: [" "], label: "Space", meaning: "Pause or play") { [self] _ in
                go(to: time, paused: !isPaused)
            },
            Shortcut(keys: arrows, label: "← →", meaning: "Scrub, by one frame with Shift") { [self] key in
                let step: Double = key.modifierFlags.contains(.shift) ? Self.fineStep : Self.step
                go(to: time + (key.charactersIgnoringModifiers == arrows[0] ? -step : step), paused: true)
            },
            Shortcut(keys: [UIKeyCommand.inputHome, "0"], label: "Home, 0", meaning: "Back to the start") { [self] _ in
                go(to: 0, paused: isPaused)
            },
            Shortcut(keys: ["s"], label: "S", meaning: "Next state") { [self] in cycleState(by: $0.direction) },
            Shortcut(keys: ["r"], label: "R", meaning: "Read the file again") { [self] _ in onReload() },
        ] + super.shortcuts
    }

    override func viewDidLoad() {
        super.viewDidLoad()
        stage.keepFinishedAnimations()
        content.layer.addSublayer(holder)
        content.addGestureRecognizer(UIPanGestureRecognizer { [unowned self] in scrub(with: $0) })
    }

    override func viewDidLayoutSubviews() {
        if document?.size != view.bounds.size { document?.size = view.bounds.size }
    }

    /// Takes the place of the document on show, at the same time and in the same state.
    func show(_ new: Document) {
        if let look = document?.appearance { new.appearance = look }
        if let state = document?.state { try? new.setState(state, animated: false) }
        document = new
        CATransaction.withoutActions { holder.sublayers = [new.layer] }
        complain(nil)
        view.setNeedsLayout()
    }

    func setClock(to time: Double, paused: Bool) {
        holder.speed = paused ? 0 : 1
        holder.beginTime = stage.time
        holder.timeOffset = max(time, 0)
    }

    private func go(to time: Double, paused: Bool) {
        setClock(to: time, paused: paused)
        announce(String(format: "%@ %.3f s", paused ? "Paused at" : "Playing from", holder.timeOffset))
    }

    private func scrub(with pan: UIPanGestureRecognizer) {
        let share: Double = pan.translation(in: view).x / view.bounds.width
        pan.setTranslation(.zero, in: view)
        go(to: time + share * (document?.loopDuration ?? Self.usualSpan), paused: true)
    }

    private func cycleState(by step: Int) {
        guard let document, !document.stateNames.isEmpty else { return announce("The document has no states") }
        let next: String? = ([nil] + (appearance.map(document.stateNames) ?? document.stateNames)).neighbor(
            of: document.state, by: step)
        // While time stands still, a transition would never leave the old state.
        try? document.setState(next, animated: !isPaused)
        announce("State: \(next ?? "as written")")
    }
}
