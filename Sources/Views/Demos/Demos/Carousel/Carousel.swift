extension Demo {
    package static let carousel: Demo = Demo(
        "carousel", summary: "Thousands of large photos.", size: CGSize(width: 1280, height: 720),
        best: Carousel.Way.swapping, loadsInBackground: true, make: { try Carousel($0, files: $1) }
    ) { size in
        var script: InputScript = InputScript()
        for (duration, pause) in [(0.6, 0.6), (0.2, 2.8)] {
            script.drag(from: size.point(0.85, 0.5), to: size.point(0.2, 0.5), duration: duration)
            script.wait(pause)
        }
        return script
    }
}

final class Carousel: UIViewController, UICollectionViewDataSource, UICollectionViewDelegate, ShowsPlaceholders {
    enum Way: String, DemoVariant {
        case blocking, background, decoded, tiled, cached, swapping

        var summary: String {
            switch self {
            case .blocking: "Each photo is read and decoded on the app's thread."
            case .background: "It is read on another thread, but decoded only when it is first drawn."
            case .decoded: "It is decoded and shrunk there too."
            case .tiled: "A tiled layer draws it in the background."
            case .cached: "The image pipeline decodes it at the cell's size, caches it and prefetches."
            case .swapping: "The same, with smaller versions while the photos move fast."
            }
        }
    }

    /// The speed is measured over at least this many seconds.
    private static let speedInterval: Double = 0.04

    private let photos: [URL]
    private let loader: any PhotoLoader
    private let layout: UICollectionViewFlowLayout = UICollectionViewFlowLayout()
    private lazy var strip: UICollectionView = UICollectionView(frame: .zero, collectionViewLayout: layout)
    private var lastSample: (time: Double, offset: CGFloat) = (0, 0)

    init(_ way: Way, files: DemoFiles) throws {
        photos = try files.photos()
        loader =
            switch way {
            case .blocking: BlockingLoader()
            case .background, .decoded: BackgroundLoader(decodes: way == .decoded)
            case .tiled: TiledLoader()
            case .cached, .swapping: PipelineLoader(photos, thumbnails: files.thumbnails, swaps: way == .swapping)
            }
        super.init(nibName: nil, bundle: nil)
        layout.scrollDirection = .horizontal
        layout.minimumInteritemSpacing = 0
        strip.register(PhotoCell.self, forCellWithReuseIdentifier: "photo")
        strip.dataSource = self
        strip.delegate = self
        strip.backgroundColor = UIColor(rgb: 0x111318)
        view = strip
    }

    required init?(coder: NSCoder) { nil }

    var hasBlankCell: Bool { strip.visibleCells.contains { ($0 as? PhotoCell)?.isBlank == true } }

    /// Two rows fill the height.
    override func viewWillLayoutSubviews() {
        let gap: CGFloat = (strip.bounds.height / 36).rounded()
        let height: CGFloat = max(((strip.bounds.height - 3 * gap) / 6).rounded(.down), 1) * 3
        guard height != layout.itemSize.height else { return }
        layout.itemSize = CGSize(width: height / 3 * 4, height: height)
        layout.minimumLineSpacing = gap
        layout.sectionInset = UIEdgeInsets(top: gap, left: gap, bottom: gap, right: gap)
        strip.reloadData()
    }

    override func viewDidLayoutSubviews() { if !strip.isDragging, !strip.isDecelerating { report(speed: 0) } }

    func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int { photos.count }

    func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath) -> UICollectionViewCell
    {
        let cell: UICollectionViewCell = collectionView.dequeueReusableCell(
            withReuseIdentifier: "photo", for: indexPath)
        if let cell = cell as? PhotoCell { loader.show(photos[indexPath.item], index: indexPath.item, in: cell) }
        return cell
    }

    func scrollViewDidScroll(_ scrollView: UIScrollView) {
        let now: Double = CACurrentMediaTime()
        let offset: CGFloat = strip.contentOffset.x
        guard now - lastSample.time >= Self.speedInterval else { return }
        report(speed: (offset - lastSample.offset) / max(strip.bounds.width, 1) / (now - lastSample.time))
        lastSample = (now, offset)
    }

    func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool) { view.setNeedsLayout() }

    func scrollViewDidEndDecelerating(_ scrollView: UIScrollView) { view.setNeedsLayout() }

    private func report(speed screensPerSecond: Double) {
        let items: [Int] = strip.indexPathsForVisibleItems.map(\.item)
        guard let first = items.first, let last = items.last else { return }
        loader.didScroll(strip.visibleCells.compactMap { $0 as? PhotoCell }, first..<last + 1, speed: screensPerSecond)
    }
}

final class PhotoCell: UICollectionViewCell {
    /// What a loader is doing for the cell, which ends when the cell is reused.
    var job: (index: Int, work: DispatchWorkItem)?
    var tile: PhotoTile? {
        didSet {
            oldValue?.removeFromSuperlayer()
            if let tile { photo.addSublayer(tile) }
        }
    }

    var photo: CALayer { contentView.layer }
    var isBlank: Bool { photo.contents == nil && tile?.isDrawn != true }

    override init(frame: CGRect) {
        super.init(frame: frame)
        photo.contentsGravity = .resizeAspectFill
        photo.cornerRadius = frame.height / 22
        photo.masksToBounds = true
        contentView.backgroundColor = UIColor(rgb: 0x262A33)
    }

    required init?(coder: NSCoder) { nil }

    override func prepareForReuse() {
        job?.work.cancel()
        job = nil
        tile = nil
        photo.contents = nil
    }
}
