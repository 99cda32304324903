extension CATransaction {
    package static func withoutActions<Result>(_ body: () -> Result) -> Result {
        let wasDisabled: Bool = disableActions()
        setDisableActions(true)
        defer { setDisableActions(wasDisabled) }
        return body()
    }
}
