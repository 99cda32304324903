import AcetateDemos

/// Shows a demo, and changes between its variants.
final class DemoViewer: Viewer {
    private let demo: Demo
    private let files: DemoFiles
    private var variantName: String = ""

    init(_ demo: Demo, files: DemoFiles, on stage: Stage) {
        self.demo = demo
        self.files = files
        super.init(on: stage)
    }

    required init?(coder: NSCoder) { nil }

    override var shortcuts: [Shortcut] {
        [
            Shortcut(keys: ["v"], label: "V", meaning: "Next variant") { [self] in restart(moving: $0.direction) },
            Shortcut(keys: ["r"], label: "R", meaning: "Start again") { [self] _ in restart(moving: 0) },
            Shortcut(keys: [" "], label: "Space", meaning: "Play the scripted input") { [self] _ in
                stage.start(demo.script(stage.size))
            },
        ] + super.shortcuts
    }

    func show(_ variant: Demo.Variant) throws {
        let controller: UIViewController = try variant.make(files)
        for old in children {
            old.view.removeFromSuperview()
            old.removeFromParent()
        }
        addChild(controller)
        controller.view.frame = content.bounds
        controller.view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        content.addSubview(controller.view)
        controller.didMove(toParent: self)
        variantName = variant.name
    }

    private func restart(moving step: Int) {
        let name: String = demo.variants.map(\.name).neighbor(of: variantName, by: step)
        guard let variant = demo.variants.first(where: { $0.name == name }) else { return }
        do {
            try show(variant)
            announce("\(variant.name): \(variant.summary)")
        } catch {
            announce("\(error)")
        }
    }
}
