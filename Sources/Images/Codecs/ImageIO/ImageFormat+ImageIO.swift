import Foundation

extension ImageFormat {
    /// The uniform type identifier by which ImageIO's functions know the format.
    public var typeIdentifier: String {
        switch self {
        case .png, .jpeg, .tiff, .avif, .heic, .pvr: "public." + rawValue
        case .jpeg2000: "public.jpeg-2000"
        case .gif: "com.compuserve.gif"
        case .webp: "org.webmproject.webp"
        case .ktx, .astc: "org.khronos." + rawValue
        case .jpng: "acetate.jpng"
        }
    }

    /// The key under which the format's timing is kept. The keys inside are the same for every format.
    var animationKey: CFString? {
        [
            .gif: kCGImagePropertyGIFDictionary, .png: kCGImagePropertyPNGDictionary,
            .webp: kCGImagePropertyWebPDictionary,
        ][self]
    }
}

extension [AnyHashable: Any] {
    /// A finite number or a truth value of any type, since Linux does not bridge between them.
    func imageOption(_ key: CFString) -> Double? {
        let number: Double? =
            switch self[key] {
            case let value as NSNumber: value.doubleValue
            case let value as Bool: value ? 1 : 0
            case let value as any BinaryInteger: Double(value)
            case let value as any BinaryFloatingPoint: Double(value)
            default: nil
            }
        return number?.isFinite == true ? number : nil
    }

    func imageFlag(_ key: CFString) -> Bool? { imageOption(key).map { $0 != 0 } }

    func imageScaling(_ key: CFString) -> ImageScaling {
        guard let side = imageOption(key), side >= 1 else { return .original }
        return .fit(Int(Swift.min(side, 1e9)))
    }
}
