extension Demo {
    static let cards: Demo = Demo(
        "cards", summary: "A feed with text, rounded photos and shadows.", best: Cards.Way.clipped
    ) { way, _ in
        Cards(way)
    } script: { size in
        var script: InputScript = InputScript()
        for pause in [0.8, 2.4] {
            script.drag(from: size.point(0.5, 0.8), to: size.point(0.5, 0.25), duration: 0.25)
            script.wait(pause)
        }
        return script
    }
}

final class Cards: UIViewController, UICollectionViewDataSource {
    enum Way: String, DemoVariant {
        case clipped, shapes, sliced, rasterized, flattened

        var summary: String {
            switch self {
            case .clipped: "Photos are clipped by masksToBounds, and shadows are worked out from alpha."
            case .shapes: "Shape layers draw the card and cover the photo's corners, over a shadowPath."
            case .sliced: "Nine-slice images draw the card, its shadow and the corners."
            case .rasterized: "As clipped, with shouldRasterize."
            case .flattened: "Each card is one image, made by render(in:)."
            }
        }
    }

    private final class Cell: UICollectionViewCell {
        var card: CardView?
    }

    private let way: Way
    private let photos: [UIImage] = (0..<13).map {
        Landscape.image(number: $0, size: CardView.photoFrame.size, scale: UIScreen.main.scale)
    }
    /// Is never on screen. Flattened cards are pictures of it.
    private lazy var model: CardView = CardView(.clipped)

    init(_ way: Way) {
        self.way = way
        super.init(nibName: nil, bundle: nil)
    }

    required init?(coder: NSCoder) { nil }

    override func loadView() {
        let layout: UICollectionViewFlowLayout = UICollectionViewFlowLayout()
        layout.itemSize = CardView.size
        layout.minimumLineSpacing = 24
        layout.minimumInteritemSpacing = 24
        layout.sectionInset = UIEdgeInsets(top: 22, left: 28, bottom: 28, right: 28)
        let feed: UICollectionView = UICollectionView(frame: .zero, collectionViewLayout: layout)
        feed.register(Cell.self, forCellWithReuseIdentifier: "card")
        feed.dataSource = self
        feed.backgroundColor = UIColor(rgb: 0xE9ECF3)
        view = feed
    }

    func collectionView(_ collectionView: UICollectionView, numberOfItemsInSection section: Int) -> Int { 1_000_000 }

    func collectionView(_ collectionView: UICollectionView, cellForItemAt indexPath: IndexPath) -> UICollectionViewCell
    {
        let reused: UICollectionViewCell = collectionView.dequeueReusableCell(
            withReuseIdentifier: "card", for: indexPath)
        guard let cell = reused as? Cell else { return reused }
        let card: CardView = way == .flattened ? model : cell.card ?? CardView(way)
        card.show(item: indexPath.item, photo: photos[indexPath.item % photos.count])
        if way == .flattened {
            let area: CGRect = card.bounds.insetBy(dx: -CardView.shadowReach, dy: -CardView.shadowReach)
            let picture: UIImage = UIGraphicsImageRenderer(bounds: area).image { card.layer.render(in: $0.cgContext) }
            cell.contentView.frame = area
            cell.contentView.layer.contents = picture.cgImage
        } else if cell.card == nil {
            cell.card = card
            cell.contentView.addSubview(card)
        }
        return cell
    }
}

private final class CardView: UIView {
    static let size: CGSize = CGSize(width: 280, height: 244)
    static let photoFrame: CGRect = CGRect(x: 10, y: 10, width: 260, height: 150)
    static let shadowReach: CGFloat = 28
    private static let radius: CGFloat = 18
    private static let photoRadius: CGFloat = 10

    private static let places: [String] = [
        "Amber", "Mirror", "Cedar", "Silent", "Granite", "Willow", "Heron", "Juniper",
    ]
    private static let features: [String] = ["Lake", "Ridge", "Pass", "Shore", "Valley"]
    private static let notes: [String] = [
        "An easy path through the pines, with the best light just before sunset.",
        "Steep at first, then level all the way to a quiet bay below the peaks.",
        "Start early: mist lies on the water until the sun clears the ridge.",
    ]

    // Every sliced card shares these two.
    private static let slicedCard: UIImage = slices(cap: 2 * shadowReach + radius) { area, context in
        let card: CALayer = CALayer()
        card.bounds = area.insetBy(dx: shadowReach, dy: shadowReach)
        card.backgroundColor = UIColor.white.cgColor
        card.cornerRadius = radius
        addShadow(to: card)
        card.render(in: context)
    }
    private static let slicedCorners: UIImage = slices(cap: photoRadius) { area, _ in
        UIColor.white.setFill()
        corners(of: area).fill()
    }

    private let photo: UIImageView = UIImageView(frame: photoFrame)
    private let title: UILabel = UILabel(frame: CGRect(x: 16, y: 168, width: 248, height: 24))
    private let note: UILabel = UILabel(frame: CGRect(x: 16, y: 194, width: 248, height: 38))

    init(_ way: Cards.Way) {
        super.init(frame: CGRect(origin: .zero, size: Self.size))
        title.font = .systemFont(ofSize: 17, weight: .semibold)
        title.textColor = UIColor(rgb: 0x1B1E27)
        note.font = .systemFont(ofSize: 13)
        note.textColor = UIColor(rgb: 0x667085)
        note.numberOfLines = 2
        for part in [photo, title, note] { addSubview(part) }
        switch way {
        case .clipped, .rasterized, .flattened:
            backgroundColor = .white
            layer.cornerRadius = Self.radius
            photo.layer.cornerRadius = Self.photoRadius
            photo.clipsToBounds = true
            layer.shouldRasterize = way == .rasterized
            layer.rasterizationScale = UIScreen.main.scale
            Self.addShadow(to: layer)
        case .shapes:
            let outline: UIBezierPath = UIBezierPath(roundedRect: bounds, cornerRadius: Self.radius)
            layer.insertSublayer(Self.whiteShape(outline), at: 0)
            layer.addSublayer(Self.whiteShape(Self.corners(of: Self.photoFrame)))
            layer.shadowPath = outline.cgPath
            Self.addShadow(to: layer)
        case .sliced:
            let card: UIImageView = UIImageView(image: Self.slicedCard)
            let cover: UIImageView = UIImageView(image: Self.slicedCorners)
            card.frame = bounds.insetBy(dx: -Self.shadowReach, dy: -Self.shadowReach)
            cover.frame = Self.photoFrame
            insertSubview(card, at: 0)
            addSubview(cover)
        }
    }

    required init?(coder: NSCoder) { nil }

    func show(item: Int, photo image: UIImage) {
        photo.image = image
        title.text = "\(Self.places[item % Self.places.count]) \(Self.features[item % Self.features.count])"
        note.text = Self.notes[(item + item / 3) % Self.notes.count]
    }

    private static func addShadow(to layer: CALayer) {
        layer.shadowOpacity = 0.2
        layer.shadowRadius = 8
        layer.shadowOffset = CGSize(width: 0, height: 5)
    }

    /// What rounding would cut off.
    private static func corners(of rect: CGRect) -> UIBezierPath {
        let path: UIBezierPath = UIBezierPath(rect: rect)
        path.append(UIBezierPath(roundedRect: rect, cornerRadius: photoRadius).reversing())
        return path
    }

    private static func whiteShape(_ path: UIBezierPath) -> CAShapeLayer {
        let shape: CAShapeLayer = CAShapeLayer()
        shape.path = path.cgPath
        shape.fillColor = UIColor.white.cgColor
        return shape
    }

    private static func slices(cap: CGFloat, draw: (CGRect, CGContext) -> Void) -> UIImage {
        let area: CGRect = CGRect(x: 0, y: 0, width: 2 * cap + 1, height: 2 * cap + 1)
        return UIImage.drawn(area.size) { draw(area, $0) }.resizableImage(
            withCapInsets: UIEdgeInsets(top: cap, left: cap, bottom: cap, right: cap), resizingMode: .stretch)
    }
}
