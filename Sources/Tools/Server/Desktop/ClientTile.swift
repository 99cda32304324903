/// A client's latest frame, on the server's stage.
final class ClientTile {
    let client: ServedStage
    let layer: CALayer = CALayer()
    /// In the client's points.
    private(set) var size: CGSize = .zero

    init(_ client: ServedStage) { self.client = client }

    /// Nothing is enlarged.
    static func zoom(of size: CGSize, in cell: CGSize) -> CGFloat {
        min(cell.width / size.width, cell.height / size.height, 1)
    }

    func show(_ frame: StageFrame) {
        size = client.description.size
        layer.contents = frame.image
    }

    /// In the middle, on whole pixels.
    func place(in cell: CGRect, scale: CGFloat) {
        let zoom: CGFloat = Self.zoom(of: size, in: cell.size)
        layer.frame = CGRect(
            x: ((cell.midX - size.width * zoom / 2) * scale).rounded(.down) / scale,
            y: ((cell.midY - size.height * zoom / 2) * scale).rounded(.down) / scale, width: size.width * zoom,
            height: size.height * zoom)
    }

    /// From the server's points to the client's.
    func convert(_ input: inout ServedInput) {
        let zoom: CGFloat = layer.frame.width / size.width
        input.point = CGPoint(
            x: (input.point.x - layer.frame.minX) / zoom, y: (input.point.y - layer.frame.minY) / zoom)
        guard client.description.isYUp else { return }
        input.point.y = size.height - input.point.y
        input.delta.height = -input.delta.height
    }
}
