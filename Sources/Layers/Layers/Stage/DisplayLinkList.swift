/// The display links of a stage.
struct DisplayLinkList {
    private let links: EditableList<CADisplayLink> = EditableList()
    /// No link is due before this, so other events need not ask each one.
    var earliest: Double = .infinity

    var elements: [CADisplayLink] { links.elements }
    var stepCount: Int { links.stepCount }

    func add(_ link: CADisplayLink) { links.append(link) }

    mutating func remove(_ link: CADisplayLink) {
        links.remove(link)
        if links.isEmpty { earliest = .infinity }
    }

    func takeAll() -> [CADisplayLink] { links.takeAll() }
}
