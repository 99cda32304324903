import Testing
import UIKit

struct GeometryTextTests {
    @Test func geometryIsWrittenAndReadAsText() {
        let rect: CGRect = CGRect(x: -1, y: 0, width: 10, height: 20.5)
        #expect(NSCoder.string(for: rect) == "{{-1, 0}, {10, 20.5}}")
        #expect(NSCoder.cgRect(for: "{{-1,0},{1e1, 20.5}}") == rect)
        #expect(NSCoder.cgPoint(for: "{-1.0,0}") == rect.origin && NSCoder.cgSize(for: "{10, 20.5}") == rect.size)
        let turn: CGAffineTransform = CGAffineTransform(rotationAngle: 1).translatedBy(x: 2, y: 3)
        #expect(NSCoder.cgAffineTransform(for: NSCoder.string(for: turn)) == turn)
        let insets: UIEdgeInsets = UIEdgeInsets(top: 1, left: 2, bottom: 3, right: 4)
        #expect(NSCoder.string(for: insets) == "{1, 2, 3, 4}" && NSCoder.uiEdgeInsets(for: "{1, 2, 3, 4}") == insets)
    }

    @Test(arguments: ["", "{1}", "{1, x}", "{1, 2, 3}"]) func malformedTextGivesZero(text: String) {
        #expect(NSCoder.cgPoint(for: text) == .zero && NSCoder.cgAffineTransform(for: text) == .identity)
    }

    @Test func gradientsCanBeKeys() throws {
        let gradients: [CGGradient] = try (0..<2).map { _ in
            try #require(
                CGGradient(colorsSpace: nil, colors: [CGColor.black, CGColor.white] as CFArray, locations: nil))
        }
        #expect(Set(gradients + gradients).count == 2)
    }
}
