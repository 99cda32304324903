import AcetateWire

extension ServedInput {
    package init(_ event: InputEvent, at time: Double) {
        switch event {
        case .touch(let phase, let point, let id):
            self.init(.touch)
            self.point = point
            self.id = id
            detail = phase.rawValue
        case .scroll(let delta, let point):
            self.init(.scroll)
            self.point = point
            self.delta = CGSize(width: delta.dx, height: delta.dy)
        case .keyDown(let key): self.init(key.typedText == nil ? .keyDown : .typing, key)
        case .keyUp(let key): self.init(.keyUp, key)
        }
        self.time = time
    }

    private init(_ kind: Kind, _ key: UIKey) {
        self.init(kind)
        text = key.typedText ?? key.charactersIgnoringModifiers
        detail = key.modifierFlags.rawValue
    }

    var event: InputEvent? {
        let key: UIKey = UIKey(text, modifierFlags: UIKeyModifierFlags(rawValue: detail))
        return switch kind {
        case .touch: UITouch.Phase(rawValue: detail).map { .touch($0, at: point, id: id) }
        case .scroll: .scroll(by: CGVector(dx: delta.width, dy: delta.height), at: point)
        case .keyDown: .keyDown(key)
        case .keyUp: .keyUp(key)
        case .typing: .keyDown(UIKey(typing: text))
        }
    }
}

extension Stage {
    /// Has what users do in a render server's window delivered to the stage's windows.
    func acceptServedInput() {
        serverLink?.onInput { [weak self] input in
            if let event = input.event { self?.send(event, at: input.time) }
        }
    }
}
