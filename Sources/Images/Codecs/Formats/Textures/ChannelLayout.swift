/// Uncompressed texture pixels. Byte-wide channels lie in the order named; in a packed pixel the first is highest.
package struct ChannelLayout: Hashable, Sendable {
    /// From `r`, `g`, `b`, `a` and `l` for grey; anything else is padding.
    let letters: String
    let widths: [Int]
    var rowAlignment: Int = 1

    init(_ letters: String, _ widths: [Int]? = nil) {
        self.letters = letters
        self.widths = widths ?? letters.map { _ in 8 }
    }

    var name: String { letters.uppercased() + widths.map(String.init).joined() }
    var isSupported: Bool {
        widths.allSatisfy { (1...10).contains($0) } && [8, 16, 24, 32].contains(widths.reduce(0, +))
    }
    private var pixelLength: Int { widths.reduce(0, +) / 8 }

    func rowLength(width: Int) -> Int { (width * pixelLength + rowAlignment - 1) / rowAlignment * rowAlignment }

    func decode(_ data: Bytes, into bitmap: Bitmap) {
        let places: [Character: Pixel] = ["a": 0x100_0000, "r": 0x1_0000, "g": 0x100, "b": 1, "l": 0x1_0101]
        let isPacked: Bool = widths.contains { $0 != 8 }
        let length: Int = pixelLength
        var used: Int = 0
        for (letter, width) in zip(letters, widths) {
            let shift: Int = isPacked ? 8 * length - used - width : used
            let largest: Int = 1 << width - 1
            let values: [Pixel] = (0...largest).map {
                Pixel(($0 * 255 + largest / 2) / largest) * (places[letter] ?? 0)
            }
            used += width
            for y in 0..<bitmap.height {
                let row: UnsafePointer<UInt8> = data.start + y * rowLength(width: bitmap.width)
                for x in 0..<bitmap.width {
                    var word: Int = 0
                    for byte in 0..<length { word |= Int(row[x * length + byte]) &<< (8 * byte) }
                    bitmap.surface[x, y] |= values[word &>> shift & largest]
                }
            }
        }
    }
}
