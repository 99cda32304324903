/// Makes a controller's appearance calls, in balanced pairs, whether its view's window or a container drives them.
final class ControllerAppearance {
    private enum Phase {
        case gone, appearing, shown, disappearing
    }

    private unowned let controller: UIViewController
    private var phase: Phase = .gone
    /// Whether a container has begun a transition, which it will end.
    private var isDriven: Bool = false
    private var isAnimated: Bool = false
    private var hasArrived: Bool = false
    private var drivenChildren: [UIViewController] = []

    init(_ controller: UIViewController) { self.controller = controller }

    func begin(appearing: Bool, animated: Bool) {
        controller.loadViewIfNeeded()
        isDriven = true
        announce(appearing: appearing, animated: animated)
        if controller.shouldAutomaticallyForwardAppearanceMethods, let view = controller.viewIfLoaded {
            for child in controller.children where child.viewIfLoaded?.isDescendant(of: view) == true {
                if !drivenChildren.contains(child) { drivenChildren.append(child) }
                child.beginAppearanceTransition(appearing, animated: animated)
            }
        }
        noteArrival()
    }

    func end() {
        isDriven = false
        finish()
        for child in exchange(&drivenChildren, with: []) { child.endAppearanceTransition() }
    }

    func viewWillMove(intoWindow: Bool) { if followsWindow { announce(appearing: intoWindow, animated: false) } }

    func viewDidMove() {
        noteArrival()
        guard followsWindow else { return }
        if phase == .appearing { controller.viewIfLoaded?.layoutIfNeeded() }
        finish()
    }

    private var followsWindow: Bool {
        !isDriven
            && sequence(first: controller, next: \.parent).dropFirst().allSatisfy(
                \.shouldAutomaticallyForwardAppearanceMethods)
    }

    private func announce(appearing: Bool, animated: Bool) {
        guard appearing != (phase == .appearing || phase == .shown) else { return }
        phase = appearing ? .appearing : .disappearing
        isAnimated = animated
        hasArrived = false
        if appearing { controller.viewWillAppear(animated) } else { controller.viewWillDisappear(animated) }
    }

    private func noteArrival() {
        guard phase == .appearing, controller.viewIfLoaded?.window != nil, !exchange(&hasArrived, with: true) else {
            return
        }
        controller.viewIsAppearing(isAnimated)
    }

    private func finish() {
        switch phase {
        case .appearing:
            phase = .shown
            controller.viewDidAppear(isAnimated)
        case .disappearing:
            phase = .gone
            controller.viewDidDisappear(isAnimated)
        case .gone, .shown: break
        }
    }
}
