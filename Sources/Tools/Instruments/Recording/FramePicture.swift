/// A frame that is kept for the page, shrunk and encoded.
struct FramePicture: Encodable, Sendable {
    private static let longestSide: Int = 900
    private static let mostOutlines: Int = 5_000

    /// Its place among the profile's frames.
    let frame: Int
    /// Image files. An overlay that tints nothing is left out.
    let image: Data
    let overlays: [String: Data]
    /// For each layer on the frame, the left, top, width and height of each of its copies, in the frame's pixels.
    let outlines: [LayerKey: [[Int]]]

    init(_ frame: ObservedFrame, bitmap: Bitmap) throws {
        let shrunk: CGImage = try CGImage(bitmap: bitmap).resized(.fit(Self.longestSide))
        let scale: Double = Double(shrunk.width) / Double(bitmap.width)
        var overlays: [String: Data] = [:]
        for overlay in Overlay.allCases {
            overlays[overlay.rawValue] = try frame.inspection.picture(of: overlay, scale: scale).map {
                try CGImage(bitmap: $0).encoded(as: .png)
            }
        }
        var outlines: [LayerKey: [[Int]]] = [:]
        for shown in frame.shownLayers.prefix(Self.mostOutlines) {
            let box: IntRect = shown.layer.picture.bounds
            outlines[shown.note.key, default: []].append([box.minX, box.minY, box.width, box.height])
        }
        self.frame = frame.number
        self.overlays = overlays
        self.outlines = outlines
        image = try shrunk.encoded(as: bitmap.isOpaque ? .jpeg : .png)
    }
}
