import Foundation

/// The upright screen of an iPhone or an iPad, in points. Documents and simulated devices share these names.
package struct ScreenModel: Sendable {
    package let name: String
    package let size: CGSize
    package let scale: CGFloat
    /// The parts that the system covers.
    package let insets: (top: CGFloat, bottom: CGFloat)

    package static let all: [ScreenModel] = [
        family(375, 667, at: 2, (20, 0), "iphone-8", "iphone-se"),
        family(414, 736, at: 3, (20, 0), "iphone-8-plus"),
        family(375, 812, at: 3, (44, 34), "iphone-x", "iphone-xs", "iphone-11-pro"),
        family(375, 812, at: 3, (50, 34), "iphone-12-mini", "iphone-13-mini"),
        family(414, 896, at: 2, (48, 34), "iphone-xr", "iphone-11"),
        family(414, 896, at: 3, (44, 34), "iphone-xs-max", "iphone-11-pro-max"),
        family(390, 844, at: 3, (47, 34), "iphone-12", "iphone-12-pro", "iphone-13", "iphone-13-pro"),
        family(390, 844, at: 3, (47, 34), "iphone-14", "iphone-16e"),
        family(428, 926, at: 3, (47, 34), "iphone-12-pro-max", "iphone-13-pro-max", "iphone-14-plus"),
        family(393, 852, at: 3, (59, 34), "iphone-14-pro", "iphone-15", "iphone-15-pro", "iphone-16"),
        family(430, 932, at: 3, (59, 34), "iphone-14-pro-max", "iphone-15-plus", "iphone-15-pro-max", "iphone-16-plus"),
        family(402, 874, at: 3, (62, 34), "iphone-16-pro", "iphone-17", "iphone-17-pro"),
        family(420, 912, at: 3, (68, 34), "iphone-air"),
        family(440, 956, at: 3, (62, 34), "iphone-16-pro-max", "iphone-17-pro-max"),
        family(744, 1_133, at: 2, (24, 20), "ipad-mini"),
        family(820, 1_180, at: 2, (24, 20), "ipad", "ipad-air"),
        family(834, 1_210, at: 2, (24, 20), "ipad-pro-11"),
        family(1_032, 1_376, at: 2, (24, 20), "ipad-pro-13"),
    ].flatMap { $0 }

    /// The one with a name, whatever its case, spaces and hyphens.
    package static func named(_ text: String) -> ScreenModel? {
        func plain(_ name: String) -> String { name.lowercased().filter { $0.isLetter || $0.isNumber } }
        return all.first { plain($0.name) == plain(text) }
    }

    private static func family(
        _ width: CGFloat, _ height: CGFloat, at scale: CGFloat, _ insets: (CGFloat, CGFloat), _ names: String...
    ) -> [ScreenModel] {
        names.map { ScreenModel(name: $0, size: CGSize(width: width, height: height), scale: scale, insets: insets) }
    }
}
