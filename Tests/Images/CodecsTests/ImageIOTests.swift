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

    @Test(arguments: [false, true]) func providersKeepShouldInterpolate(smooth: Bool) throws {
        let picture: CGImage = CGImage(bitmap: .gradient(width: 2, height: 2))
        let png: CGDataProvider = try #require(CGDataProvider(data: picture.encoded(as: .png)))
        let jpeg: CGDataProvider = try #require(CGDataProvider(data: picture.encoded(as: .jpeg)))
        let images: [CGImage?] = [
            CGImage(pngDataProviderSource: png, decode: nil, shouldInterpolate: smooth, intent: .defaultIntent),
            CGImage(jpegDataProviderSource: jpeg, decode: nil, shouldInterpolate: smooth, intent: .defaultIntent),
        ]
        for made in images {
            let image: CGImage = try #require(made)
            let large: Bitmap = .drawn(width: 20, height: 20) {
                $0.draw(image, in: CGRect(x: 0, y: 0, width: 20, height: 20))
            }
            #expect((Set(large.pixels).count > 4) == smooth)
        }
    }

    @Test func cachingFollowsTheImagesOptionsAndThenTheSources() throws {
        let png: Data = try CGImage(bitmap: .gradient(width: 2, height: 2)).encoded(as: .png)
        func keepsPixels(source: CFDictionary?, image: CFDictionary?) throws -> [Bool] {
            let source: CGImageSource = try #require(CGImageSourceCreateWithData(png, source))
            let image: CGImage = try #require(CGImageSourceCreateImageAtIndex(source, 0, image))
            let atFirst: Bool = image.isDecoded
            let drawn: Bitmap = .drawn(width: 2, height: 2) {
                $0.draw(image, in: CGRect(x: 0, y: 0, width: 2, height: 2))
            }
            #expect(drawn[0, 0].blue == 60)
            return [atFirst, image.isDecoded]
        }
        let never: CFDictionary = [kCGImageSourceShouldCache: false]
        #expect(try keepsPixels(source: nil, image: nil) == [false, true])
        #expect(try keepsPixels(source: nil, image: never) == [false, false])
        #expect(try keepsPixels(source: never, image: nil) == [false, false])
        #expect(try keepsPixels(source: never, image: [kCGImageSourceShouldCache: true]) == [false, true])
        #expect(try keepsPixels(source: [kCGImageSourceShouldCacheImmediately: true], image: nil) == [true, true])
    }

    @Test func whatIsNotAnImageGivesAnEmptySource() throws {
        let source: CGImageSource = try #require(CGImageSourceCreateWithData(Data("<html>".utf8), nil))
        #expect(CGImageSourceGetCount(source) == 0 && CGImageSourceGetStatus(source) == .statusUnknownType)
    }
}
