import AcetateDemos

/// 2,000 different landscapes, each with its number in stripes along its top, which any column of pixels shows.
enum MarkedPhotos {
    static let count: Int = 2000
    private static let bitCount: Int = 11
    /// Where the stripes start, as a share of the height: below a cell's rounded corners.
    private static let top: Double = 1.0 / 16
    /// The share of the height that each takes.
    private static let stripe: Double = 1.0 / 48

    static func folder(in parent: URL) -> URL { parent.appending(path: "photos") }

    /// Makes those that are missing.
    static func make(in parent: URL) throws {
        try FileManager.default.createDirectory(at: folder(in: parent), withIntermediateDirectories: true)
        let size: CGSize = DemoFiles.photoSize
        for number in 0..<count {
            let url: URL = folder(in: parent).appending(path: String(format: "%04d.jpg", number))
            guard access(url.path, F_OK) != 0 else { continue }
            let photo: UIImage = UIImage.drawn(size, scale: 1, isOpaque: true) { _ in
                Landscape.image(number: number, size: size, hasGrain: true).draw(at: .zero)
                for bit in 0..<bitCount {
                    (number >> bit & 1 == 1 ? UIColor.red : .blue).setFill()
                    let y: CGFloat = size.height * (top + stripe * Double(bit))
                    UIRectFill(CGRect(x: 0, y: y, width: size.width, height: size.height * stripe))
                }
            }
            try photo.cgImage?.write(to: url)
        }
    }

    /// The number of the photo that fills `cell`, read in column `x`; nil if no photo shows there in full strength.
    static func number(in picture: Surface, cell: CGRect, x: Int) -> Int? {
        var number: Int = 0
        for bit in 0..<bitCount {
            let pixel: Pixel = picture[x, Int(cell.minY + cell.height * (top + stripe * (Double(bit) + 0.5)))]
            let redness: Int = Int(pixel.red) - Int(pixel.blue)
            guard abs(redness) > 160 else { return nil }
            if redness > 0 { number |= 1 << bit }
        }
        return number
    }
}
