/// Lets one context wait, on the GPU, for what another has drawn.
struct Fence: @unchecked Sendable {
    private let sync: OpaquePointer?

    /// Marks all that the current context has been asked to do so far.
    init() {
        sync = gl.fenceSync(GL.commandsComplete, 0)
        gl.flush()
    }

    /// Holds back the current context's later commands, and uses the fence up.
    func wait() {
        guard sync != nil else { return }
        gl.waitSync(sync, 0, .max)
        gl.deleteSync(sync)
    }
}
