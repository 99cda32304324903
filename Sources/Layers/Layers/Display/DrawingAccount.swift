import Synchronization

/// Why a frame could not be drawn: the pictures of text layers, and of other layers that draw, would be too large.
public struct DrawingLimitError: Error, Equatable, CustomStringConvertible, LocalizedError {
    /// The pixels that they may have together.
    public let limit: Int

    /// One sentence that names the cause.
    public var description: String {
        "text and other drawn layers would need more than the \(limit) pixels that are left for them (the limit 'imagePixels')"
    }

    /// The same as `description`.
    public var errorDescription: String? { description }
}

/// The pixels that some backing stores may have together.
final class PixelBudget: Sendable {
    /// Serves the layers that `render(in:)` displays off stage.
    @TaskLocal static var offStage: PixelBudget?

    let limit: Int
    private let used: Atomic<Int> = Atomic(0)
    private let didRefuse: Atomic<Bool> = Atomic(false)

    init(limit: Int?) { self.limit = limit ?? Bitmap.largestArea }

    func hasRoom(for pixels: Int) -> Bool { pixels == 0 || pixels <= limit - used.load(ordering: .relaxed) }

    /// Whether every store could keep a second picture to draw into.
    var hasRoomForSpares: Bool { used.load(ordering: .relaxed) <= limit / 2 }

    /// Off stage, whether any layer went without its picture.
    var hasRefused: Bool { didRefuse.load(ordering: .relaxed) }

    func noteRefusal() { didRefuse.store(true, ordering: .relaxed) }

    func charge(_ pixels: Int) { used.add(pixels, ordering: .relaxed) }
}

/// A stage's budget for backing stores, and the layers that it had no room for.
struct DrawingAccount {
    let budget: PixelBudget
    private let refused: EditableList<CALayer> = EditableList()

    init(limit: Int?) { budget = PixelBudget(limit: limit.map { max($0, 0) }) }

    var refusedLayers: [CALayer] { refused.elements }
    var refusal: DrawingLimitError? { refused.isEmpty ? nil : DrawingLimitError(limit: budget.limit) }

    func noteRefusal(of layer: CALayer) { if layer.state.insert(.wasRefused).inserted { refused.append(layer) } }

    /// - Returns: Whether the layer had been refused.
    func forget(_ layer: CALayer) -> Bool {
        guard !refused.isEmpty, layer.state.remove(.wasRefused) != nil else { return false }
        refused.remove(layer)
        return true
    }
}
