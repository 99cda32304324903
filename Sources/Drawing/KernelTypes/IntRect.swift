/// A rectangle of whole pixels, y down. The maximum edges are outside it.
@usableFromInline package struct IntRect: Hashable, Sendable, BitwiseCopyable {
    @usableFromInline package var minX: Int
    @usableFromInline package var minY: Int
    @usableFromInline package var maxX: Int
    @usableFromInline package var maxY: Int

    @inlinable package init(minX: Int, minY: Int, maxX: Int, maxY: Int) {
        self.minX = minX
        self.minY = minY
        self.maxX = maxX
        self.maxY = maxY
    }

    @inlinable package init(x: Int = 0, y: Int = 0, width: Int, height: Int) {
        self.init(minX: x, minY: y, maxX: x &+ width, maxY: y &+ height)
    }

    @inlinable package static var empty: IntRect { IntRect(width: 0, height: 0) }

    @inlinable package var width: Int { maxX &- minX }
    @inlinable package var height: Int { maxY &- minY }
    @inlinable package var isEmpty: Bool { minX >= maxX || minY >= maxY }
    @inlinable package var area: Int { isEmpty ? 0 : width &* height }

    /// The common part, which may be empty with its edges crossed.
    @inlinable package func intersection(_ other: IntRect) -> IntRect {
        IntRect(
            minX: max(minX, other.minX), minY: max(minY, other.minY),
            maxX: min(maxX, other.maxX), maxY: min(maxY, other.maxY))
    }

    @inlinable package func union(_ other: IntRect) -> IntRect {
        if isEmpty { return other }
        if other.isEmpty { return self }
        return IntRect(
            minX: min(minX, other.minX), minY: min(minY, other.minY),
            maxX: max(maxX, other.maxX), maxY: max(maxY, other.maxY))
    }

    @inlinable package func intersects(_ other: IntRect) -> Bool { !intersection(other).isEmpty }

    @inlinable package func contains(_ other: IntRect) -> Bool {
        minX <= other.minX && minY <= other.minY && maxX >= other.maxX && maxY >= other.maxY
    }

    @inlinable package func outset(by margin: Int) -> IntRect {
        IntRect(minX: minX &- margin, minY: minY &- margin, maxX: maxX &+ margin, maxY: maxY &+ margin)
    }

    @inlinable package func offset(dx: Int, dy: Int) -> IntRect {
        IntRect(minX: minX &+ dx, minY: minY &+ dy, maxX: maxX &+ dx, maxY: maxY &+ dy)
    }

    /// Calls `body` with up to four disjoint rectangles that cover this one except for `hole`.
    @inlinable package func forEachPiece(outside hole: IntRect, _ body: (IntRect) -> Void) {
        guard !isEmpty else { return }
        let hole: IntRect = intersection(hole)
        guard !hole.isEmpty else { return body(self) }
        if minY < hole.minY { body(IntRect(minX: minX, minY: minY, maxX: maxX, maxY: hole.minY)) }
        if minX < hole.minX { body(IntRect(minX: minX, minY: hole.minY, maxX: hole.minX, maxY: hole.maxY)) }
        if hole.maxX < maxX { body(IntRect(minX: hole.maxX, minY: hole.minY, maxX: maxX, maxY: hole.maxY)) }
        if hole.maxY < maxY { body(IntRect(minX: minX, minY: hole.maxY, maxX: maxX, maxY: maxY)) }
    }
}
