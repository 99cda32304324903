internal import AcetateDevice
import AcetateLayers

/// The screen that a document is meant for.
public struct Device: Hashable, Sendable, CustomStringConvertible {
    /// What messages call it.
    public let name: String
    /// In points, held upright.
    public let size: CGSize
    /// Pixels to a point.
    public let scale: CGFloat

    /// 390 × 844 points at 3×, as on an iPhone 12, 13 or 14. Most wallpapers are made for it.
    public static let standard: Device = Device(name: "iphone-14", size: CGSize(width: 390, height: 844), scale: 3)

    /// The iPhones and iPads that `init(_:)` knows by name.
    public static let all: [Device] = ScreenModel.all.map(Device.init)

    /// Any screen. Rendering throws if it has no pixels, or too many.
    public init(name: String, size: CGSize, scale: CGFloat) {
        self.name = name
        self.size = size
        self.scale = scale
    }

    /// A name from `all`, with any case, spaces and hyphens, or a screen such as `390x844@3`. Nil if it is neither.
    public init?(_ text: String) {
        if let model = ScreenModel.named(text) {
            self.init(model)
            return
        }
        let numbers: [Double?] = text.split { "xX×@".contains($0) }.map { Double($0) }
        guard numbers.count == 3, text.contains("@"), let width = numbers[0], let height = numbers[1],
            let scale = numbers[2], [width, height, scale].allSatisfy({ $0 > 0 && $0.isFinite })
        else { return nil }
        self.init(name: text, size: CGSize(width: width, height: height), scale: scale)
    }

    /// Such as `iphone-14 (390 × 844 at 3×)`.
    public var description: String {
        name + String(format: " (%g × %g at %g×)", size.width.native, size.height.native, scale.native)
    }

    private init(_ model: ScreenModel) { self.init(name: model.name, size: model.size, scale: model.scale) }
}
