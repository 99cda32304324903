import AcetateDocuments
import AcetateWindow

/// Shows a document, and goes through its states.
final class DocumentPlayer: Player {
    var onReload: () -> Void = {}
    /// If set, going through the states passes over those of the other look.
    var appearance: DocumentAppearance?
    private(set) var document: Document?

    override var span: Double { document?.loopDuration ?? super.span }

    override var ownShortcuts: [Shortcut] {
        [
            Shortcut(keys: ["s"], label: "S", meaning: "Next state") { [self] in cycleState(by: $0.direction) },
            Shortcut(keys: ["r"], label: "R", meaning: "Read the file again") { [self] _ in onReload() },
        ]
    }

    override func viewDidLoad() {
        super.viewDidLoad()
        stage.keepFinishedAnimations()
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

    private func cycleState(by step: Int) {
        guard let document, !document.stateNames.isEmpty else { return announce("The document has no states") }
        let next: String? = ([nil] + (appearance.map(document.stateNames) ?? document.stateNames)).neighbor(
            of: document.state, by: step)
        // While time stands still, a transition would never leave the old state.
        try? document.setState(next, animated: !isPaused)
        announce("State: \(next ?? "as written")")
    }
}
