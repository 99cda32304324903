extension UIView {
    /// Adds views that only show something.
    func addParts(_ parts: UIView...) {
        for part in parts {
            part.isUserInteractionEnabled = false
            addSubview(part)
        }
    }

    /// Gives a part a frame with round ends.
    func shapeAsCapsule(_ frame: CGRect, color: UIColor?) {
        self.frame = frame
        backgroundColor = color
        layer.cornerRadius = min(frame.width, frame.height) / 2
    }

    /// The shadow of a knob, with its path, so that it needs no pass.
    func castKnobShadow() {
        layer.shadowOpacity = 0.2
        layer.shadowRadius = 3
        layer.shadowOffset = CGSize(width: 0, height: 2)
        layer.shadowPath = UIBezierPath(roundedRect: bounds, cornerRadius: layer.cornerRadius).cgPath
    }

    /// Lays out for a new value, over a moment if `animated`.
    func showChange(animated: Bool) {
        setNeedsLayout()
        if animated { UIView.animate(withDuration: 0.2, options: .allowUserInteraction) { layoutIfNeeded() } }
    }

    /// How far a touch is from the leading edge.
    func distance(to touch: UITouch) -> CGFloat { directed(CGRect(origin: touch.location(in: self), size: .zero)).minX }
}

extension UIControl {
    func announceValue() { sendActions(for: [.valueChanged, .primaryActionTriggered]) }

    /// Whether a recogniser of another view would take a sideways drag from the control.
    func isStolen(by recognizer: UIGestureRecognizer) -> Bool {
        guard isTracking, recognizer.view !== self, let pan = recognizer as? UIPanGestureRecognizer else {
            return false
        }
        return abs(pan.translation(in: self).x) > abs(pan.translation(in: self).y)
    }
}
