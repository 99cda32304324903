extension Stage {
    /// Fills the stage with a demo.
    @discardableResult package func show(_ variant: Demo.Variant, files: DemoFiles) throws -> UIViewController {
        try perform {
            let controller: UIViewController = try variant.make(files)
            show(controller)
            return controller
        }
    }

    /// Moves a manual clock on until a demo's pictures have arrived and faded in, or some real seconds have passed.
    package func waitForPictures(of controller: UIViewController, atMost seconds: Double) throws {
        let deadline: Date = Date() + seconds
        while Date() < deadline, perform({ (controller as? any ShowsPlaceholders)?.hasBlankCell == true }) {
            Thread.sleep(forTimeInterval: 0.01)
            _ = try image(at: time + 1)
        }
        advance(by: 1)
    }
}
