import AcetateWindow

/// What `play` and `demo` share: a place for content, captions over it, and keys that show where the time goes.
class Viewer: UIViewController {
    /// A key, or several with one meaning.
    struct Shortcut {
        let keys: [String]
        let label: String
        let meaning: String
        let action: (UIKey) -> Void
    }

    private static let margin: CGFloat = 10

    unowned let stage: Stage
    let content: UIView = UIView()
    var onQuit: () -> Void = {}
    private let toast: Caption = Caption()
    private let complaint: Caption = Caption()
    private let help: Caption = Caption()
    private let meter: Caption = Caption()
    private var meterLink: CADisplayLink?

    init(on stage: Stage) {
        self.stage = stage
        super.init(nibName: nil, bundle: nil)
    }

    required init?(coder: NSCoder) { nil }

    /// The one that overlays are for.
    var inspectedStage: Stage { stage }

    /// A subclass puts its own before these.
    var shortcuts: [Shortcut] {
        [
            Shortcut(keys: ["o"], label: "O", meaning: "Next overlay") { [self] in cycleOverlay(by: $0.direction) },
            Shortcut(keys: ["f"], label: "F", meaning: "Frame times") { [self] _ in toggleMeter() },
            Shortcut(keys: ["h", "/", "?"], label: "H", meaning: "This help") { [self] _ in toggleHelp() },
            Shortcut(keys: ["q", UIKeyCommand.inputEscape], label: "Q, Esc", meaning: "Quit") { [self] _ in onQuit() },
        ]
    }

    override func viewDidLoad() {
        complaint.backgroundColor = UIColor(red: 0.7, green: 0.1, blue: 0.1, alpha: 0.92)
        for part in [content, complaint, meter, help, toast] { view.addSubview(part) }
    }

    override func viewWillLayoutSubviews() {
        content.frame = view.bounds
        let room: CGRect = view.bounds.insetBy(dx: Self.margin, dy: Self.margin)
        complaint.place(at: CGPoint(x: 0.5, y: 0.5), in: room)
        meter.place(at: CGPoint(x: 1, y: 0), in: room)
        help.place(at: CGPoint(x: 0, y: 0), in: room)
        toast.place(at: CGPoint(x: 0.5, y: 1), in: room)
    }

    override func pressesBegan(_ presses: Set<UIPress>, with event: UIPressesEvent?) {
        for key in presses.compactMap(\.key) {
            shortcuts.first { $0.keys.contains(key.charactersIgnoringModifiers) }?.action(key)
        }
    }

    /// Shows a few words for a moment.
    func announce(_ text: String) {
        toast.text = text
        toast.alpha = 1
        UIView.animate(withDuration: 0.2, delay: 1, animations: { toast.alpha = 0 })
    }

    /// Shows an error until it is replaced, or nil clears it.
    func complain(_ text: String?) { complaint.text = text }

    private func cycleOverlay(by step: Int) {
        inspectedStage.overlay = ([nil] + Overlay.allCases).neighbor(of: inspectedStage.overlay, by: step)
        announce("Overlay: \(inspectedStage.overlay?.rawValue ?? "none")")
    }

    private func toggleHelp() {
        let lines: [String] = shortcuts.map { $0.label.padding(toLength: 9, withPad: " ", startingAt: 0) + $0.meaning }
        help.text = help.text == nil ? lines.joined(separator: "\n") : nil
    }

    private func toggleMeter() {
        if let running = meterLink.take() {
            meter.text = nil
            return running.invalidate()
        }
        meterLink = CADisplayLink { [weak self] _ in self?.updateMeter() }
        meterLink?.preferredFramesPerSecond = 2
        meterLink?.add(to: stage)
        updateMeter()
    }

    private func updateMeter() {
        let since: Double = stage.time - 1
        let frames: [FrameStatistics] = stage.recentFrames.filter { $0.time > since && $0.redrawnPixels > 0 }
        func mean(_ part: (FrameStatistics) -> Double) -> Double {
            1000 * frames.map(part).reduce(0, +) / Double(max(frames.count, 1))
        }
        meter.text = String(
            format: "%3d frames/s\ncommit  %6.2f ms\nplan    %6.2f ms\ndraw    %6.2f ms\nslowest %6.2f ms",
            frames.count,
            mean(\.commitTime), mean { $0.animationTime + $0.planningTime }, mean(\.drawingTime),
            1000 * (frames.map(\.totalTime).max() ?? 0))
    }
}

extension UIKey {
    /// Forwards, or with Shift, backwards.
    var direction: Int { modifierFlags.contains(.shift) ? -1 : 1 }
}

extension Array where Element: Equatable {
    /// The element after or before `current`, going round. The array must not be empty.
    func neighbor(of current: Element, by step: Int) -> Element {
        self[((firstIndex(of: current) ?? 0) + count + step) % count]
    }
}
