extension Stage {
    private static let simulatedScreen: Locked<Stage?> = Locked(nil)

    /// The device's screen, under `acetate test` and `acetate run`. Display links of the main run loop follow it.
    package static var simulated: Stage? {
        get { simulatedScreen.withLock { $0 } }
        set { withExtendedLifetime(simulatedScreen.withLock { exchange(&$0, with: newValue) }) {} }
    }
}
