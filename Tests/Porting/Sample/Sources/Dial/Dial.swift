import Parts
import UIKit.UIGestureRecognizerSubclass

final class Dial: Knob {
    var events: [String] = []

    override class var layerClass: AnyClass { Ring.self }

    func listen() {
        NotificationCenter.default.addObserver(
            self, selector: #selector(pause), name: UIApplication.didEnterBackgroundNotification, object: nil)
    }

    func tickOnce(after interval: TimeInterval) {
        Timer.scheduledTimer(
            timeInterval: interval, target: self, selector: #selector(tick(_:)), userInfo: "tick", repeats: false)
    }

    @objc private func pause() { events.append("pause") }
    @objc private func tick(_ timer: Timer) { events.append(timer.userInfo as? String ?? "") }
    @objc(noteText:) func note(_ text: String) { events.append(text) }
}

final class Ring: CALayer {
    static let key = #keyPath(Ring.progress)

    @NSManaged var progress: CGFloat
}

final class Box<Value>: NSObject {
    var count = 0

    @objc func bump() { count += 1 }
}

extension Dial {
    static var tint: UIColor? { UIColor(named: "Tint", in: .module, compatibleWith: nil) }
}
