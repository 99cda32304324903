import UIKit

extension Dial {
    override func layoutSubviews() {
        super.layoutSubviews()
        events.append("layout")
    }

    override var alpha: CGFloat {
        didSet { events.append("alpha was \(oldValue)") }
    }

    #if DEBUG
    override func describe(prefix: String) -> String { "dial " + super.describe(prefix: prefix) }
    #endif
}
