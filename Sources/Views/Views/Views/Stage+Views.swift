extension Stage {
    /// Fills the stage with a controller's view, in a new window that receives the input.
    @discardableResult public func show(_ controller: UIViewController) -> UIWindow {
        perform {
            let window: UIWindow = UIWindow(stage: self)
            window.rootViewController = controller
            window.makeKeyAndVisible()
            return window
        }
    }
}
