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

    /// All are upright.
    package static let named: [SimulatedDevice] = [
        SimulatedDevice("iphone-se", 375, 667, at: 2, top: 20, bottom: 0),
        SimulatedDevice("iphone-11", 414, 896, at: 2, top: 48, bottom: 34),
        SimulatedDevice("iphone-13-mini", 375, 812, at: 3, top: 50, bottom: 34),
        SimulatedDevice("iphone-14", 390, 844, at: 3, top: 47, bottom: 34),
        standard,
        SimulatedDevice("iphone-16-pro", 402, 874, at: 3, top: 62, bottom: 34),
        SimulatedDevice("iphone-16-pro-max", 440, 956, at: 3, top: 62, bottom: 34),
        SimulatedDevice("ipad", 820, 1180, at: 2, top: 24, bottom: 20),
        SimulatedDevice("ipad-pro-13", 1032, 1376, at: 2, top: 24, bottom: 20),
    ]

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
        if let known = Self.named.first(where: { $0.name == text.lowercased() }) {
            self = known
            return
        }
        guard let match = text.wholeMatch(of: #/([1-9]\d{0,3})x([1-9]\d{0,3})@([123])/#), let width = Double(match.1),
            let height = Double(match.2), let scale = Double(match.3), max(width, height) <= 4096
        else { return nil }
        self.init(text, width, height, at: scale, top: 0, bottom: 0)
    }

    package var isPad: Bool { min(size.width, size.height) >= 600 }
}
