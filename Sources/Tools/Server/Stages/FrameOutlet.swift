/// Hands frames to a client through one piece of shared memory, which is written only when the client has asked.
struct FrameOutlet {
    /// More changes than this are sent as the whole frame.
    private static let mostRects: Int = 512

    private let client: Client
    private let isLive: Bool
    private var canvas: Bitmap?
    private var wish: FrameWish?
    private var hasBeenAsked: Bool = false
    /// The newest frame that the client lacks, and all that has changed since the one that it has.
    private var unsent: (frame: StageFrame, statistics: FrameStatistics?)?
    private var damage: [IntRect] = []

    init(to client: Client, isLive: Bool) {
        self.client = client
        self.isLive = isLive
    }

    mutating func ask(_ wish: FrameWish) throws {
        self.wish = wish
        hasBeenAsked = true
        try answer()
    }

    mutating func offer(_ frame: StageFrame, statistics: FrameStatistics?) throws {
        guard hasBeenAsked else { return }
        unsent = (frame, statistics)
        damage += frame.damage
        if damage.count > Self.mostRects { damage = [IntRect(width: Bitmap.largestSide, height: Bitmap.largestSide)] }
        try answer()
    }

    mutating func refuse(because error: any Error) throws {
        guard var answer = takeWish() else { return }
        answer.failure = "\(error)"
        try client.send(.frame(answer))
    }

    private mutating func takeWish() -> FrameAnswer? {
        guard let wish = wish.take() else { return nil }
        var answer: FrameAnswer = FrameAnswer()
        answer.serial = wish.serial
        answer.isLive = isLive
        return answer
    }

    private mutating func answer() throws {
        guard wish != nil, let (frame, statistics) = unsent.take(), var answer = takeWish() else { return }
        let picture: Surface = frame.frame.bitmap.surface
        answer.time = frame.time
        answer.bounds = picture.bounds
        answer.damage = exchange(&damage, with: []).map { $0.intersection(picture.bounds) }.filter { !$0.isEmpty }
        answer.statistics = statistics?.numbers ?? []
        var memory: FileHandle?
        if canvas?.surface.bounds != picture.bounds {
            let made: (pixels: Bitmap, file: FileHandle) = try SharedPixels.makeCanvas(
                width: picture.bounds.width, height: picture.bounds.height)
            canvas = made.pixels
            memory = made.file
            answer.damage = [picture.bounds]
        }
        withExtendedLifetime(frame) {
            for rect in answer.damage { canvas?.surface.cropped(to: rect).copy(from: picture) }
        }
        try client.send(.frame(answer), file: memory)
    }
}
