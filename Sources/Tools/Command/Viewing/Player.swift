import AcetateWindow

/// A viewer with a clock of its own, which can be stopped and moved.
class Player: Viewer {
    /// In seconds: an arrow key's step.
    private static let step: Double = 0.25
    /// With Shift: one frame.
    private static let fineStep: Double = 1.0 / 60

    /// Its local time is the clock's.
    let holder: CALayer = CALayer()

    var time: Double { holder.convertTime(stage.time, from: nil) }
    var isPaused: Bool { holder.speed == 0 }
    /// The seconds that a drag across the window covers.
    var span: Double { 10 }
    /// The keys for what is played.
    var ownShortcuts: [Shortcut] { [] }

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
        ] + ownShortcuts + super.shortcuts
    }

    override func viewDidLoad() {
        super.viewDidLoad()
        content.layer.addSublayer(holder)
        content.addGestureRecognizer(UIPanGestureRecognizer { [unowned self] in scrub(with: $0) })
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
        go(to: time + share * span, paused: true)
    }
}
