// swift-format-ignore-file: AlwaysUseLowerCamelCase, TypeNamesShouldBeCapitalized

extension AssetCatalog {
    /// The variant of that scale, or else the next larger, or else the largest.
    func image(named name: String, scale: CGFloat, isDark: Bool) -> (image: CGImage, scale: CGFloat, isTemplate: Bool)?
    {
        guard let asset = asset(named: name, kind: "imageset") else { return nil }
        let variants: [Variant] = asset.variants(isDark: isDark).sorted { $0.pixelsToAPoint < $1.pixelsToAPoint }
        guard let variant = variants.first(where: { $0.pixelsToAPoint >= scale }) ?? variants.last,
            let file = variant.filename
        else { return nil }
        do {
            let assets: ImageAssets = ImageAssets(folders: [asset.folder], cache: ImageAssets.main.cache)
            return (try assets.asset(named: file).image, variant.pixelsToAPoint, asset.isTemplate)
        } catch {
            warn(
                "\(asset.folder.appending(path: file).path) cannot be read; of a catalogue's images, only bitmaps are.")
            return nil
        }
    }
}

extension UIColor {
    /// A colour from the main bundle's asset catalogues, which follows light and dark appearance.
    public convenience init?(named name: String) { self.init(named: name, in: nil, compatibleWith: nil) }

    /// The same from any bundle. The traits have no effect until the colour is resolved.
    public convenience init?(named name: String, in bundle: Bundle?, compatibleWith traitCollection: UITraitCollection?)
    {
        guard let asset = AssetCatalog.of(bundle).asset(named: name, kind: "colorset"),
            let light = asset.variants(isDark: false).first?.color.flatMap(UIColor.init),
            let dark = asset.variants(isDark: true).first?.color.flatMap(UIColor.init)
        else { return nil }
        if light == dark {
            self.init(cgColor: light.cgColor)
        } else {
            self.init { $0.userInterfaceStyle == .dark ? dark : light }
        }
    }

    /// Xcode writes a component as a fraction, or from 0 to 255 in decimal or hexadecimal.
    private convenience init?(_ color: AssetCatalog.Variant.Color) {
        func component(_ name: String) -> CGFloat? {
            guard let text = color.components?[name], let value = Double(text) else { return nil }
            return text.contains(".") || name == "alpha" ? value : value / 255
        }
        let alpha: CGFloat = component("alpha") ?? 1
        if let white = component("white") {
            self.init(white: white, alpha: alpha)
            return
        }
        guard let red = component("red"), let green = component("green"), let blue = component("blue") else {
            return nil
        }
        if color.space == "display-p3" {
            self.init(displayP3Red: red, green: green, blue: blue, alpha: alpha)
        } else {
            self.init(red: red, green: green, blue: blue, alpha: alpha)
        }
    }
}

/// A file from an asset catalogue.
public final class NSDataAsset: NSObject, Sendable {
    /// The asset's name.
    public let name: String
    /// The file's contents.
    public let data: Data

    /// Nil if the bundle has no such data set.
    public init?(name: String, bundle: Bundle = .main) {
        guard let asset = AssetCatalog.of(bundle).asset(named: name, kind: "dataset"),
            let file = asset.variants(isDark: false).first?.filename,
            let data = try? Data(contentsOf: asset.folder.appending(path: file))
        else { return nil }
        self.name = name
        self.data = data
    }
}

/// The type of `#colorLiteral`.
public typealias _ColorLiteralType = UIColor
/// The type of `#imageLiteral`.
public typealias _ImageLiteralType = UIImage

/// Lets `#colorLiteral` make a colour. Only a protocol can give a class that is not final such an initialiser.
public protocol ColorFromLiteral: _ExpressibleByColorLiteral {}

extension UIColor: ColorFromLiteral {}

extension ColorFromLiteral where Self: UIColor {
    /// What `#colorLiteral` calls.
    public init(_colorLiteralRed red: Float, green: Float, blue: Float, alpha: Float) {
        let color: UIColor = UIColor(
            red: CGFloat(red), green: CGFloat(green), blue: CGFloat(blue), alpha: CGFloat(alpha))
        self = unsafeDowncast(color, to: Self.self)
    }
}

/// Lets `#imageLiteral` make an image.
public protocol ImageFromLiteral: _ExpressibleByImageLiteral {}

extension UIImage: ImageFromLiteral {}

extension ImageFromLiteral where Self: UIImage {
    /// What `#imageLiteral` calls. As on iOS, the program stops if there is no such image.
    public init(imageLiteralResourceName name: String) {
        guard let image = UIImage(named: name) as? Self else { fatalError("there is no image named \(name)") }
        self = image
    }
}
