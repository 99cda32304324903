// The stored properties that getters read with no lock. To change one, hold the layer's lock as well; `state` alone
// needs none. The latch is held throughout a change in place, so that must not read the same layer.

extension CALayer: ListElement {
    package internal(set) final var values: LayerValues {
        @inline(__always) get { latch.withLock { storedValues } }
        @inline(__always) _modify {
            latch.lock()
            defer { latch.unlock() }
            yield &storedValues
        }
    }

    final var state: LayerStatus {
        @inline(__always) get { latch.withLock { storedState } }
        @inline(__always) _modify {
            latch.lock()
            defer { latch.unlock() }
            yield &storedState
        }
    }

    /// The superlayer, or the layer that this one masks. It is nil from the moment that that begins to go away.
    package internal(set) final var parent: CALayer? {
        get { latch.withLock { storedParent } }
        set {
            latch.withLock {
                storedParent = newValue
                storedState[.isHeld] = newValue != nil
            }
        }
    }

    /// Set while the layer is on a stage, and from its removal until the next commit.
    final var tree: LayerTree? {
        get { latch.withLock { storedTree } }
        set { latch.replace(with: newValue) { exchange(&storedTree, with: $0) } }
    }

    /// Negative until the layer has been committed.
    package internal(set) final var id: LayerID {
        get { latch.withLock { storedID } }
        set { latch.withLock { storedID = newValue } }
    }

    /// Once read, it goes up with every assignment to `contents`, so that a late image can tell that it is not wanted.
    package final var contentsGeneration: UInt32 {
        let extras: LayerExtras = extras
        return latch.withLock { extras.contentsGeneration }
    }

    final var extrasIfAny: LayerExtras? { latch.withLock { storedExtras } }

    /// Made on first use.
    final var extras: LayerExtras {
        latch.withLock {
            let extras: LayerExtras = storedExtras ?? LayerExtras()
            storedExtras = extras
            return extras
        }
    }
}
