extension Demo {
    static let gallery: Demo = Demo(
        "gallery", summary: "The six above, side by side.", size: CGSize(width: 1016, height: 604),
        best: Gallery.Way.best, loadsInBackground: true
    ) { _, files in
        Gallery(try exhibits.map { try $0.best.make(files) })
    } script: { size in
        var script: InputScript = InputScript()
        let tiles: [CGRect] = exhibits.indices.map { Gallery.frame(ofTile: $0, in: size) }
        // The two that start empty come first, with their own scripts at twice the speed.
        for (demo, tile) in zip(exhibits, tiles) where [sketch.name, chalkboard.name].contains(demo.name) {
            let start: Double = script.duration
            for case (let time, .touch(let phase, let point, _)) in demo.script(tile.size).events {
                script.wait(start + time / 2 - script.duration)
                script.add(.touch(phase, at: CGPoint(x: tile.minX + point.x, y: tile.minY + point.y)))
            }
        }
        for (number, across, down) in [(0, 190.0, 80.0), (1, 194, 0), (2, 0, 278), (5, 0, 122)] {
            script.trace(duration: 1, hold: 0.1) { share in
                let eased: Double = (1 - cos(share * .pi)) / 2
                return CGPoint(x: tiles[number].midX - across * eased, y: tiles[number].midY - down * eased)
            }
        }
        script.wait(1.5)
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
            tile.view.layer.cornerRadius = 12
            tile.view.clipsToBounds = true
            (tile.view as? UIScrollView)?.showsVerticalScrollIndicator = false
            (tile.view as? UIScrollView)?.showsHorizontalScrollIndicator = false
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
