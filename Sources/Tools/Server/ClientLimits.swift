/// What a server allows each of its clients.
package struct ClientLimits: Sendable {
    /// For its pictures, layers, paths and animations together. The other limits on memory are shares of it.
    package var memory: Int = 2 << 30
    /// For drawing a frame, or applying a commit.
    package var frameSeconds: Double = 10
    /// For finishing a message that it has begun, and for each message of its greeting.
    package var stallSeconds: Double = 5
    /// How many there may be at once.
    package var count: Int = 256

    package init() {}

    /// A message may take twenty times as much once it is decoded.
    var messageBytes: Int { memory / 16 }
    var noteBytes: Int { memory / 8 }

    func apply(to options: inout Stage.Options) {
        options.pixelLimit = memory / 32
        options.offscreenByteLimit = memory
        options.cacheByteLimit = memory / 8
        options.replicatedLayerLimit = memory / 2048
        options.frameTimeLimit = frameSeconds
    }

    /// A client may ask for fewer.
    var mostParticles: Int { memory / 2048 }
}

/// Why a server parts with a client.
struct Dismissal: Error {
    let reason: String
    /// Whether the client was only slow, and so may connect again.
    var mayReturn: Bool = false

    init(_ reason: String) { self.reason = reason }

    /// Nil if the client left by itself.
    init?(_ error: any Error) {
        guard error as? ChannelError != .closed else { return nil }
        self = error as? Dismissal ?? Dismissal("\(error)")
        if case ChannelError.stalled = error { mayReturn = true }
    }
}
