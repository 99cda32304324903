// swift-format-ignore-file: AlwaysUseLowerCamelCase

// The simulated device has no Metal. These let code that asks for it compile, and take its other path.

/// A GPU. There is none.
public protocol MTLDevice: AnyObject, Sendable {}
/// An image on a GPU. There is none.
public protocol MTLTexture: AnyObject {}
/// Work for a GPU. There is none.
public protocol MTLCommandBuffer: AnyObject {}

/// Always nil.
public func MTLCreateSystemDefaultDevice() -> (any MTLDevice)? { nil }

/// Always false.
public func MPSSupportsMTLDevice(_ device: (any MTLDevice)?) -> Bool { false }

/// Cannot be made, since that takes a device.
public final class MPSImageThresholdBinary {
    /// Cannot be reached.
    public init(
        device: any MTLDevice, thresholdValue: Float, maximumValue: Float,
        linearGrayColorTransform: UnsafePointer<Float>?
    ) {}

    /// Cannot be reached.
    public func encode(
        commandBuffer: any MTLCommandBuffer, sourceTexture: any MTLTexture, destinationTexture: any MTLTexture
    ) {}
}

/// What a kernel would read.
public protocol CIImageProcessorInput {
    /// The pixels on a GPU.
    var metalTexture: (any MTLTexture)? { get }
}

/// What a kernel would write.
public protocol CIImageProcessorOutput {
    /// The pixels on a GPU.
    var metalTexture: (any MTLTexture)? { get }
    /// Where its work would go.
    var metalCommandBuffer: (any MTLCommandBuffer)? { get }
}

/// A filter of the program's own, which cannot be run here.
open class CIImageProcessorKernel: ObjCObject {
    /// Never called.
    open class func process(
        with inputs: [any CIImageProcessorInput]?, arguments: [String: Any]?, output: any CIImageProcessorOutput
    ) throws {}

    /// Always throws.
    open class func apply(withExtent extent: CGRect, inputs: [CIImage]?, arguments: [String: Any]?) throws -> CIImage {
        throw CocoaError(.featureUnsupported)
    }
}
