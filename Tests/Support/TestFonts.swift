import Foundation

/// Files of the font packages that the tests require.
package enum TestFonts {
    package static let sans: URL = find("LiberationSans-Regular.ttf")
    package static let arabic: URL = find("NotoSansArabic-Regular.ttf")

    package static func find(_ name: String) -> URL {
        let root: String = "/usr/share/fonts/"
        return URL(
            filePath: root
                + (FileManager.default.subpaths(atPath: root)?.sorted().last { $0.hasSuffix("/" + name) } ?? name))
    }
}
