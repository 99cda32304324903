import AcetateTestSupport
import AcetateViews
import Testing

/// A stage with a visible window.
struct Screen {
    let stage: Stage
    let window: UIWindow

    init(width: CGFloat = 100, height: CGFloat = 100, scale: CGFloat = 1, showing views: UIView...) throws {
        stage = try Stage(size: CGSize(width: width, height: height), scale: scale)
        window = UIWindow(stage: stage)
        window.makeKeyAndVisible()
        for view in views { window.addSubview(view) }
    }

    func pixel(_ x: Int, _ y: Int) throws -> Pixel { try #require(stage.image().bitmap)[x, y] }

    func play(_ write: (inout InputScript) -> Void) {
        var script: InputScript = InputScript()
        write(&script)
        stage.run(script)
    }
}

extension Pixel {
    static let red: Pixel = 0xFFFF_0000
    static let green: Pixel = 0xFF00_FF00
    static let blue: Pixel = 0xFF00_00FF
}

func rect(_ x: CGFloat, _ y: CGFloat, _ width: CGFloat, _ height: CGFloat) -> CGRect {
    CGRect(x: x, y: y, width: width, height: height)
}

func point(_ x: CGFloat, _ y: CGFloat) -> CGPoint { CGPoint(x: x, y: y) }

func picture(_ width: CGFloat, _ height: CGFloat, scale: CGFloat = 1, _ draw: () -> Void) -> UIImage {
    let format: UIGraphicsImageRendererFormat = UIGraphicsImageRendererFormat()
    format.scale = scale
    return UIGraphicsImageRenderer(bounds: rect(0, 0, width, height), format: format).image { _ in draw() }
}

func fill(_ area: CGRect, _ color: UIColor) {
    color.setFill()
    UIRectFill(area)
}

extension UIImage {
    func row(_ y: Int) throws -> [Pixel] {
        let bitmap: Bitmap = try #require(cgImage?.bitmap)
        return (0..<bitmap.width).map { bitmap.surface[$0, y] }
    }
}
