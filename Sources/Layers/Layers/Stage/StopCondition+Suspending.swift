extension StopCondition {
    /// Runs the app's code with no condition. It may keep what it draws, so its drawing must not be cut short.
    static func suspended<Result>(_ body: () -> Result) -> Result {
        current == nil ? body() : $current.withValue(nil, operation: body)
    }
}
