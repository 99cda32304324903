/// The pixels that a layer has drawn, and which of them are out of date.
final class BackingStore {}

extension CALayer {
    /// Notes that `rect`, or everything if it is nil, must be drawn again.
    final func invalidateBackingStore(in rect: CGRect?) {}

    /// The work of `display()`.
    final func updateContents() { delegate?.display(self) }
}
