/// A use of an image, which is named by its place among those that travel beside the message.
struct AttachedImage: Wired {
    private(set) var image: CGImage?

    init(_ image: CGImage?) { self.image = image }

    static var blank: AttachedImage { AttachedImage(nil) }

    mutating func pass(over wire: Wire) {
        let place: Int? = wire.passing(image.flatMap { wire.sent?.attach($0) })
        guard let place, let received = wire.received else { return }
        guard received.attachments.indices.contains(place) else { return wire.fail("there is no image \(place)") }
        image = received.attachments[place]
    }
}

extension Wire {
    func pass(image: inout CGImage?) { image = passing(AttachedImage(image)).image }
}
