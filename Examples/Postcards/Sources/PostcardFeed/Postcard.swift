import UIKit

/// One entry of the feed, made up from its number so that the feed stores nothing.
struct Postcard {
    private static let places: [String] = ["Harbour", "Ridge", "Dunes", "Orchard", "Glacier", "Marsh", "Old town"]
    private static let remarks: [String] = [
        "Up before dawn for this one.", "The path was longer than the map said, and worth every step.",
        "Nobody else about.", "We waited an hour for the light to come over the hills, and then it lasted a minute.",
    ]

    let number: Int

    var title: String { "\(Self.places[number % Self.places.count]), no. \(number + 1)" }

    var caption: String {
        (0...number % 3).map { Self.remarks[(number + $0) % Self.remarks.count] }.joined(separator: " ")
    }

    /// Hills under a sun, in one of twelve hues.
    func paintPhoto() -> UIImage {
        let size: CGSize = CGSize(width: 480, height: 270)
        let hue: CGFloat = CGFloat(hueIndex) / 12
        return UIGraphicsImageRenderer(size: size).image { context in
            UIColor(hue: hue, saturation: 0.3, brightness: 1, alpha: 1).setFill()
            context.fill(CGRect(origin: .zero, size: size))
            UIColor(white: 1, alpha: 0.9).setFill()
            UIBezierPath(ovalIn: CGRect(x: 60 + 300 * hue, y: 40, width: 60, height: 60)).fill()
            for ridge in 0..<3 {
                let depth: CGFloat = CGFloat(ridge)
                let hills: UIBezierPath = UIBezierPath()
                hills.move(to: CGPoint(x: 0, y: size.height))
                for x in stride(from: 0, through: size.width, by: 6) {
                    let swell: CGFloat = 22 * sin(x / (70 - 15 * depth) + 9 * hue + 2 * depth)
                    hills.addLine(to: CGPoint(x: x, y: 130 + 42 * depth + swell))
                }
                hills.addLine(to: CGPoint(x: size.width, y: size.height))
                UIColor(hue: hue, saturation: 0.5 + 0.1 * depth, brightness: 0.8 - 0.2 * depth, alpha: 1).setFill()
                hills.fill()
            }
        }
    }

    var hueIndex: Int { number * 5 % 12 }
}
