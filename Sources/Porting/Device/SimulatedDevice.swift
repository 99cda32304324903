import Foundation

/// The screen and system that a program is shown, under `acetate test` and `acetate run`.
package struct SimulatedDevice: Equatable, Sendable {
    package var name: String
    /// In points.
    package var size: CGSize
    package var scale: CGFloat
    /// The parts of the screen that the system covers, in points.
    package var topInset: CGFloat = 0
    package var bottomInset: CGFloat = 0
    package var systemVersion: String = "18.0"

    package static let standard: SimulatedDevice = SimulatedDevice("iphone-16", 393, 852, at: 3, top: 59, bottom: 34)

    private init(_ name: String, _ width: CGFloat, _ height: CGFloat, at scale: CGFloat, top: CGFloat, bottom: CGFloat)
    {
        self.name = name
        size = CGSize(width: width, height: height)
        self.scale = scale
        topInset = top
        bottomInset = bottom
    }

    /// Reads a name, or a size and scale such as `320x480@2`.
    package init?(_ text: String) {
        if let model = ScreenModel.named(text) {
            self.init(
                model.name, model.size.width, model.size.height, at: model.scale, top: model.insets.top,
                bottom: model.insets.bottom)
            return
        }
        guard let match = text.wholeMatch(of: #/([1-9]\d{0,3})x([1-9]\d{0,3})@([123])/#), let width = Double(match.1),
            let height = Double(match.2), let scale = Double(match.3), max(width, height) <= 4096
        else { return nil }
        self.init(text, width, height, at: scale, top: 0, bottom: 0)
    }

    package var isPad: Bool { min(size.width, size.height) >= 600 }
}
