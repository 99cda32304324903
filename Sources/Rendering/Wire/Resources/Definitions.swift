extension CGPath: WiredResource {
    func writeDefinition(to wire: Wire) { _ = wire.passing(data) }

    static func readDefinition(from wire: Wire) -> AnyObject? { CGPath(wire.passing(PathData.blank)) }
}

extension Track: WiredResource {
    func writeDefinition(to wire: Wire) { _ = wire.passing(recipe) }

    /// One whose values do not suit its property has no effect, as in the API.
    static func readDefinition(from wire: Wire) -> AnyObject? {
        let recipe: TrackRecipe = wire.passing(TrackRecipe.blank)
        return wire.failure == nil ? Track.compiled(from: recipe) : nil
    }
}

extension CGImage: WiredResource {
    private struct Header: Wired {
        var width: Int = 0
        var height: Int = 0
        var hasAlphaChannel: Bool = true
        var hasPixels: Bool = false

        static var blank: Header { Header() }

        mutating func pass(over wire: Wire) {
            wire.pass(&width)
            wire.pass(&height)
            wire.pass(&hasAlphaChannel)
            wire.pass(&hasPixels)
        }
    }

    /// The sender decodes it, so that the receiver runs no codec.
    func writeDefinition(to wire: Wire) {
        let bitmap: Bitmap? = bitmap
        _ = wire.passing(
            Header(
                width: bitmap?.width ?? 0, height: bitmap?.height ?? 0, hasAlphaChannel: hasAlphaChannel,
                hasPixels: bitmap != nil))
        guard let bitmap else { return }
        withExtendedLifetime(bitmap) { wire.pass(raw: UnsafeMutableRawBufferPointer(bitmap.pixels)) }
    }

    /// An image that could not be decoded shows nothing, like none at all.
    static func readDefinition(from wire: Wire) -> AnyObject? {
        let header: Header = wire.passing(Header.blank)
        guard header.hasPixels else { return nil }
        guard Bitmap.canHold(width: header.width, height: header.height),
            header.width * header.height * MemoryLayout<Pixel>.stride <= wire.unreadCount,
            let bitmap = Bitmap(width: header.width, height: header.height)
        else {
            wire.fail("there are no pixels for an image of \(header.width)×\(header.height)")
            return nil
        }
        wire.pass(raw: UnsafeMutableRawBufferPointer(bitmap.pixels))
        return CGImage(bitmap: bitmap, hasAlphaChannel: header.hasAlphaChannel || !bitmap.isOpaque)
    }
}
