/// All that another process needs, besides the commits, to draw a stage as its own process would.
package struct StageDescription: Equatable, Sendable {
    /// The window's title, or else the program's name.
    package var name: String = ""
    /// In points.
    package var size: CGSize = .zero
    package var scale: Double = 1
    package var hasRealClock: Bool = false
    package var framesPerSecond: Double = 60
    package var isYUp: Bool = false
    package var background: Pixel = 0
    package var optimizes: Bool = true
    package var cacheByteLimit: Int = 0
    package var particleLimit: Int?
    /// The raw value of an `Overlay`.
    package var overlay: String?
    /// Whether one of its views is being typed in.
    package var wantsText: Bool = false

    package init() {}
}

extension StageDescription: Wired {
    static var blank: StageDescription { StageDescription() }

    mutating func pass(over wire: Wire) {
        name = wire.passing(String(name.unicodeScalars.prefix(200)))
        if name.unicodeScalars.count > 200 { wire.fail("a stage's name is too long") }
        wire.pass(&size)
        wire.pass(&scale)
        wire.pass(&hasRealClock)
        wire.pass(&framesPerSecond, within: 1...1000)
        wire.pass(&isYUp)
        wire.pass(&background)
        wire.pass(&optimizes)
        wire.pass(&cacheByteLimit, within: 0...Int.max)
        wire.pass(&particleLimit)
        wire.pass(&overlay)
        wire.pass(&wantsText)
    }
}
