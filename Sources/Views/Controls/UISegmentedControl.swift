/// Chooses one of a few titles or pictures in a row.
open class UISegmentedControl: UIControl {
    private final class Segment {
        let label: UILabel = UILabel()
        let icon: UIImageView = UIImageView(frame: .zero)
        var title: String?
        var width: CGFloat = 0
        var isEnabled: Bool = true

        var naturalWidth: CGFloat { max(label.intrinsicContentSize.width, icon.image?.size.width ?? 0) + 22 }
    }

    /// The index when nothing is selected.
    public static let noSegment: Int = -1

    private let track: UIView = UIView()
    private let marker: UIView = UIView()
    private var segments: [Segment] = []
    private var textAttributes: [State: [NSAttributedString.Key: Any]] = [:]

    /// Setting it sends no action.
    open var selectedSegmentIndex: Int = noSegment { didSet { restyle() } }
    /// The colour behind the selected segment.
    open var selectedSegmentTintColor: UIColor? { didSet { setNeedsLayout() } }
    /// Whether the selection goes once its action has been sent.
    open var isMomentary: Bool = false
    /// Whether widths are in proportion to the content, or all alike.
    open var apportionsSegmentWidthsByContent: Bool = false { didSet { restyle() } }

    /// A control with no segments.
    public override init(frame: CGRect) {
        super.init(frame: frame)
        build()
    }

    /// A control of its natural size, with a segment for each string or image.
    public init(items: [Any]?) {
        super.init(frame: .zero)
        build()
        for item in items ?? [] { insert(title: item as? String, image: item as? UIImage, at: .max) }
        sizeToFit()
    }

    /// Always fails, since views are not read from archives.
    public required init?(coder: NSCoder) { nil }

    /// How many segments there are.
    open var numberOfSegments: Int { segments.count }

    /// Adds a segment with a title, at once.
    open func insertSegment(withTitle title: String?, at segment: Int, animated: Bool) {
        insert(title: title, image: nil, at: segment)
    }
    /// Adds a segment with a picture, at once.
    open func insertSegment(with image: UIImage?, at segment: Int, animated: Bool) {
        insert(title: nil, image: image, at: segment)
    }

    /// Removes a segment, at once.
    open func removeSegment(at segment: Int, animated: Bool) {
        guard let old = self[segment] else { return }
        for part in [old.label, old.icon] { part.removeFromSuperview() }
        segments.remove(at: segment)
        selectedSegmentIndex =
            selectedSegmentIndex == segment
            ? Self.noSegment : selectedSegmentIndex - (selectedSegmentIndex > segment ? 1 : 0)
    }

    /// Removes them all.
    open func removeAllSegments() { while !segments.isEmpty { removeSegment(at: 0, animated: false) } }

    /// A segment's title.
    open func titleForSegment(at segment: Int) -> String? { self[segment]?.title }
    /// Sets a segment's title.
    open func setTitle(_ title: String?, forSegmentAt segment: Int) { edit(segment) { $0.title = title } }
    /// A segment's picture.
    open func imageForSegment(at segment: Int) -> UIImage? { self[segment]?.icon.image }
    /// Sets a picture, which takes the title's place.
    open func setImage(_ image: UIImage?, forSegmentAt segment: Int) { edit(segment) { $0.icon.image = image } }
    /// A segment's own width; zero if it shares the room.
    open func widthForSegment(at segment: Int) -> CGFloat { self[segment]?.width ?? 0 }
    /// Gives a segment a width of its own.
    open func setWidth(_ width: CGFloat, forSegmentAt segment: Int) { edit(segment) { $0.width = width } }
    /// Whether a segment can be chosen.
    open func isEnabledForSegment(at segment: Int) -> Bool { self[segment]?.isEnabled ?? false }
    /// Sets whether a segment can be chosen.
    open func setEnabled(_ enabled: Bool, forSegmentAt segment: Int) { edit(segment) { $0.isEnabled = enabled } }
    /// The attributes of titles in a state.
    open func titleTextAttributes(for state: State) -> [NSAttributedString.Key: Any]? { textAttributes[state] }

    /// Sets the attributes of the `normal` or the `selected` titles.
    open func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: State) {
        textAttributes[state] = attributes
        restyle()
    }

    /// Room for every segment, 32 points high.
    open override var intrinsicContentSize: CGSize { CGSize(width: naturalWidths.reduce(0, +), height: 32) }

    /// The same as `intrinsicContentSize`.
    open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

    /// Places the segments and the marker.
    open override func layoutSubviews() {
        let frames: [CGRect] = segmentFrames
        track.frame = bounds
        for (segment, frame) in zip(segments, frames) {
            segment.label.frame = frame.insetBy(dx: min(4, frame.width / 2), dy: 0)
            segment.icon.frame = frame
            for part in [segment.label, segment.icon] { part.alpha = isEnabled && segment.isEnabled ? 1 : 0.35 }
        }
        marker.isHidden = self[selectedSegmentIndex] == nil
        guard !marker.isHidden, frames[selectedSegmentIndex].width > 4, bounds.height > 4 else { return }
        marker.frame = frames[selectedSegmentIndex].insetBy(dx: 2, dy: 2)
        marker.backgroundColor = selectedSegmentTintColor ?? .adaptive(light: 0xFFFF_FFFF, dark: 0x6363_66FF)
        marker.castKnobShadow()
        marker.layer.shadowOpacity = 0.1
    }

    /// Selects the segment under the finger.
    open override func endTracking(_ touch: UITouch?, with event: UIEvent?) {
        guard let point = touch?.location(in: self),
            let index = segmentFrames.firstIndex(where: { $0.contains(point) }),
            segments[index].isEnabled, index != selectedSegmentIndex
        else { return }
        let slides: Bool = !marker.isHidden
        selectedSegmentIndex = index
        showChange(animated: slides)
        announceValue()
        if isMomentary { selectedSegmentIndex = Self.noSegment }
    }

    private subscript(index: Int) -> Segment? { segments.indices.contains(index) ? segments[index] : nil }

    private var naturalWidths: [CGFloat] {
        let widest: CGFloat = segments.map(\.naturalWidth).max() ?? 0
        return segments.map { $0.width > 0 ? $0.width : apportionsSegmentWidthsByContent ? $0.naturalWidth : widest }
    }

    private var segmentFrames: [CGRect] {
        let natural: [CGFloat] = naturalWidths
        let fixed: CGFloat = segments.reduce(0) { $0 + max($1.width, 0) }
        let stretch: CGFloat = max(bounds.width - fixed, 0) / max(natural.reduce(0, +) - fixed, 1)
        var x: CGFloat = 0
        return zip(segments, natural).map { segment, width in
            let start: CGFloat = exchange(&x, with: x + width * (segment.width > 0 ? 1 : stretch))
            return directed(CGRect(x: start, y: 0, width: x - start, height: bounds.height).snapped(toScale: 1))
        }
    }

    private func build() {
        track.backgroundColor = .tertiarySystemFill
        track.layer.cornerRadius = 9
        marker.layer.cornerRadius = 7
        contentPriorities[1] = 750
        addParts(track, marker)
    }

    private func insert(title: String?, image: UIImage?, at place: Int) {
        let index: Int = (0...segments.count).clamping(place)
        let segment: Segment = Segment()
        segment.title = title
        segment.label.textAlignment = .center
        segment.icon.image = image
        segment.icon.contentMode = .center
        segment.icon.tintsByDefault = true
        segment.icon.tintColor = .label
        segments.insert(segment, at: index)
        addParts(segment.label, segment.icon)
        selectedSegmentIndex += selectedSegmentIndex >= index ? 1 : 0
    }

    private func edit(_ index: Int, _ change: (Segment) -> Void) {
        self[index].map(change)
        restyle()
    }

    private func restyle() {
        for (index, segment) in segments.enumerated() {
            let isChosen: Bool = index == selectedSegmentIndex
            let attributes: [NSAttributedString.Key: Any]? = (textAttributes[.normal] ?? [:]).merging(
                isChosen ? textAttributes[.selected] ?? [:] : [:]
            ) { $1 }
            segment.label.font = .systemFont(ofSize: 13, weight: isChosen ? .semibold : .regular)
            segment.label.setStyledText(
                segment.icon.image != nil ? nil : segment.title.map { StyledText($0, attributes: attributes) })
        }
        invalidateIntrinsicContentSize()
        setNeedsLayout()
    }
}
