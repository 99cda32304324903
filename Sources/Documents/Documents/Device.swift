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
    public static let all: [Device] = [
        family(375, 667, 2, "iphone-8", "iphone-se"),
        family(414, 736, 3, "iphone-8-plus"),
        family(375, 812, 3, "iphone-x", "iphone-xs", "iphone-11-pro", "iphone-12-mini", "iphone-13-mini"),
        family(414, 896, 2, "iphone-xr", "iphone-11"),
        family(414, 896, 3, "iphone-xs-max", "iphone-11-pro-max"),
        family(390, 844, 3, "iphone-12", "iphone-12-pro", "iphone-13", "iphone-13-pro", "iphone-14", "iphone-16e"),
        family(428, 926, 3, "iphone-12-pro-max", "iphone-13-pro-max", "iphone-14-plus"),
        family(393, 852, 3, "iphone-14-pro", "iphone-15", "iphone-15-pro", "iphone-16"),
        family(430, 932, 3, "iphone-14-pro-max", "iphone-15-plus", "iphone-15-pro-max", "iphone-16-plus"),
        family(402, 874, 3, "iphone-16-pro", "iphone-17", "iphone-17-pro"),
        family(420, 912, 3, "iphone-air"),
        family(440, 956, 3, "iphone-16-pro-max", "iphone-17-pro-max"),
        family(744, 1_133, 2, "ipad-mini"),
        family(820, 1_180, 2, "ipad", "ipad-air"),
        family(834, 1_210, 2, "ipad-pro-11"),
        family(1_032, 1_376, 2, "ipad-pro-13"),
    ].flatMap { $0 }

    /// Any screen. Rendering throws if it has no pixels, or too many.
    public init(name: String, size: CGSize, scale: CGFloat) {
        self.name = name
        self.size = size
        self.scale = scale
    }

    /// A name from `all`, with any case, spaces and hyphens, or a screen such as `390x844@3`. Nil if it is neither.
    public init?(_ text: String) {
        func plain(_ name: String) -> String { name.lowercased().filter { $0.isLetter || $0.isNumber } }
        if let known = Self.all.first(where: { plain($0.name) == plain(text) }) {
            self = known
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

    private static func family(_ width: CGFloat, _ height: CGFloat, _ scale: CGFloat, _ names: String...) -> [Device] {
        names.map { Device(name: $0, size: CGSize(width: width, height: height), scale: scale) }
    }
}
