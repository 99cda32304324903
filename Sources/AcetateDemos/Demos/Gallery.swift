extension Demo {
    static let gallery: Demo = Demo(
        "gallery", summary: "The six above, side by side.", size: CGSize(width: 1016, height: 604),
        best: Gallery.Way.best, loadsInBackground: true
    ) { _, files in
        Gallery(try exhibits.map { try $0.best.make(files) })
    } script: { size in
        var script: InputScript = InputScript()
        for (number, demo) in exhibits.enumerated() {
            let frame: CGRect = Gallery.frame(ofTile: number, in: size)
            let (part, start): (InputScript, Double) = (demo.script(frame.size), script.duration)
            for case (let time, .touch(let phase, let point, _)) in part.events {
                script.wait(start + time - script.duration)
                script.add(.touch(phase, at: CGPoint(x: frame.minX + point.x, y: frame.minY + point.y)))
            }
            script.wait(start + part.duration - script.duration)
        }
        return script
    }
}

private final class Gallery: UIViewController, ShowsPlaceholders {
    enum Way: String, DemoVariant {
        case best

        var summary: String { "Each in its default variant." }
    }

    private static let gap: CGFloat = 8

    static func frame(ofTile number: Int, in size: CGSize) -> CGRect {
        let width: CGFloat = max(((size.width - gap) / 3).rounded(.down), gap + 1)
        let height: CGFloat = max(((size.height - gap) / 2).rounded(.down), gap + 1)
        return CGRect(
            x: gap + CGFloat(number % 3) * width, y: gap + CGFloat(number / 3) * height, width: width - gap,
            height: height - gap)
    }

    convenience init(_ tiles: [UIViewController]) {
        self.init()
        view.backgroundColor = UIColor(rgb: 0x343946)
        for (number, tile) in tiles.enumerated() {
            addChild(tile)
            tile.view.frame = Self.frame(ofTile: number, in: view.bounds.size)
            (tile.view.layer.cornerRadius, tile.view.clipsToBounds) = (12, true)
            view.addSubview(tile.view)
            tile.didMove(toParent: self)
        }
    }

    var hasBlankCell: Bool { children.contains { ($0 as? any ShowsPlaceholders)?.hasBlankCell == true } }

    override func viewWillLayoutSubviews() {
        for (number, tile) in children.enumerated() {
            tile.view.frame = Self.frame(ofTile: number, in: view.bounds.size)
        }
    }
}
