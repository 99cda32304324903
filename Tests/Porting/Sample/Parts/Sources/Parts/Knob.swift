// swift-format-ignore-file: AllPublicDeclarationsHaveDocumentation

#if os(iOS)
import UIKit

@MainActor @objc public protocol KnobDelegate {
    @objc optional func knob(_ knob: Knob, limitFor value: CGFloat) -> CGFloat
    @objc optional func knobDidTurn(_ knob: Knob)
    @objc optional var knobTitle: String { get }
}

open class Knob: UIView {
    public weak var delegate: (any KnobDelegate)?
    @objc public dynamic var value: CGFloat = 0

    public var title: String { delegate?.knobTitle ?? "untitled" }
    public var hasLimit: Bool { delegate?.knob(_:limitFor:) != nil }

    public func turn(to newValue: CGFloat) {
        value = delegate?.knob?(self, limitFor: newValue) ?? newValue
        delegate?.knobDidTurn?(self)
    }
}

extension Knob {
    @objc open func describe(prefix: String = "at") -> String { "\(prefix) \(value)" }
}

extension UIView {
    @objc public var weight: Int { 1 }
}
#endif
