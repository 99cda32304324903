// The names of image types, which Apple's systems have in MobileCoreServices.

/// PNG's identifier.
public let kUTTypePNG: CFString = "public.png"
/// JPEG's identifier.
public let kUTTypeJPEG: CFString = "public.jpeg"
/// GIF's identifier.
public let kUTTypeGIF: CFString = "com.compuserve.gif"
/// TIFF's identifier.
public let kUTTypeTIFF: CFString = "public.tiff"
/// The kind of tag that a file name's extension is.
public let kUTTagClassFilenameExtension: CFString = "public.filename-extension"

/// A value from a function that follows Core Foundation's rules of ownership, which Swift's own types do not need.
public struct Retained<Value> {
    fileprivate let value: Value

    /// The value.
    public func takeRetainedValue() -> Value { value }

    /// The value.
    public func takeUnretainedValue() -> Value { value }
}

// swift-format-ignore: AlwaysUseLowerCamelCase
/// The identifier of the image type with an extension. Nil for other tags.
public func UTTypeCreatePreferredIdentifierForTag(_ tagClass: CFString, _ tag: CFString, _ parent: CFString?)
    -> Retained<CFString>?
{
    guard tagClass == kUTTagClassFilenameExtension else { return nil }
    return ImageFormat(pathExtension: tag).map { Retained(value: $0.typeIdentifier) }
}
