import AcetateCodecs
import AcetateTestSupport
import Testing

struct ImageIOTests {
    @Test func orientationIsReportedAndAppliedOnlyToThumbnailsThatAsk() throws {
        let plain: Data = try CGImage(bitmap: .gradient(width: 80, height: 40)).encoded(as: .jpeg)
        let source: CGImageSource = try #require(CGImageSourceCreateWithData(plain.withExifOrientation(6), nil))
        let properties = CGImageSourceCopyPropertiesAtIndex(source, 0, nil) as? [CFString: Any]
        #expect(
            properties?[kCGImagePropertyPixelWidth] as? Int == 80
                && properties?[kCGImagePropertyPixelHeight] as? Double == 40)
        #expect(
            properties?[kCGImagePropertyOrientation] as? UInt32 == 6 && CGImageSourceGetType(source) == "public.jpeg")
        let stored: CGImage? = CGImageSourceCreateImageAtIndex(source, 0, nil)
        #expect(stored?.width == 80 && stored?.isDecoded == false)
        let options: CFDictionary = [
            kCGImageSourceThumbnailMaxPixelSize: CGFloat(20), kCGImageSourceCreateThumbnailWithTransform: true,
        ]
        #expect(
            CGImageSourceCreateThumbnailAtIndex(source, 0, options)?.bitmap?.imageSize
                == ImageSize(width: 10, height: 20))
        #expect(CGImageSourceCreateImageAtIndex(source, 1, nil) == nil)
    }

    @Test func aDestinationWritesATimedGIF() throws {
        let data: NSMutableData = NSMutableData()
        let destination: CGImageDestination = try #require(
            CGImageDestinationCreateWithData(data, "com.compuserve.gif", 2, nil))
        CGImageDestinationSetProperties(destination, [kCGImagePropertyGIFDictionary: [kCGImagePropertyGIFLoopCount: 2]])
        for delay in [0.25, 0.5] {
            let properties: CFDictionary = [kCGImagePropertyGIFDictionary: [kCGImagePropertyGIFDelayTime: delay]]
            CGImageDestinationAddImage(destination, CGImage(bitmap: .gradient(width: 6, height: 6)), properties)
        }
        #expect(CGImageDestinationFinalize(destination) && !CGImageDestinationFinalize(destination))
        let properties: ImageProperties = try ImageFile(data: data as Data).properties
        #expect(properties.frameDurations == [0.25, 0.5] && properties.loopCount == 2)
        #expect(CGImageDestinationCreateWithData(data, "public.heic", 1, nil) == nil)
    }

    @Test func whatIsNotAnImageGivesAnEmptySource() throws {
        let source: CGImageSource = try #require(CGImageSourceCreateWithData(Data("<html>".utf8), nil))
        #expect(CGImageSourceGetCount(source) == 0 && CGImageSourceGetStatus(source) == .statusUnknownType)
    }
}
