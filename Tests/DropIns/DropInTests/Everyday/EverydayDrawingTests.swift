import CoreGraphics
import CoreText
import ImageIO
import Testing
import UIKit

extension CGImage {
    /// One pixel, counted from the top left, read the way that iOS code reads it.
    func rgba(x: Int, y: Int) throws -> [UInt8] {
        let info: CGBitmapInfo = CGBitmapInfo(rawValue: CGImageAlphaInfo.premultipliedLast.rawValue)
        let context: CGContext = try #require(
            CGContext(
                data: nil, width: 1, height: 1, bitsPerComponent: 8, bytesPerRow: 4,
                space: CGColorSpaceCreateDeviceRGB(), bitmapInfo: info.rawValue))
        context.draw(try #require(cropping(to: CGRect(x: x, y: y, width: 1, height: 1))), in: CGRectMake(0, 0, 1, 1))
        let bytes: UnsafeMutableRawPointer = try #require(context.data)
        return withExtendedLifetime(context) { Array(UnsafeRawBufferPointer(start: bytes, count: 4)) }
    }
}

struct EverydayDrawingTests {
    @Test func aGradientSurvivesEncodingAndImageIO() throws {
        UIGraphicsBeginImageContextWithOptions(CGSize(width: 10, height: 4), false, 2)
        defer { UIGraphicsEndImageContext() }
        let context: CGContext = try #require(UIGraphicsGetCurrentContext())
        let colors: CFArray = [UIColor.black.cgColor, UIColor(white: 1, alpha: 1).cgColor] as CFArray
        let gradient: CGGradient = try #require(
            CGGradient(colorsSpace: CGColorSpaceCreateDeviceRGB(), colors: colors, locations: [0, 1]))
        UIBezierPath(rect: CGRect(x: 0, y: 0, width: 10, height: 2)).addClip()
        context.drawLinearGradient(gradient, start: .zero, end: CGPoint(x: 10, y: 0), options: [])

        let data: Data = try #require(UIGraphicsGetImageFromCurrentImageContext()?.pngData())
        let options: CFDictionary = [kCGImageSourceShouldCache as String: false] as CFDictionary
        let source: CGImageSource = try #require(CGImageSourceCreateWithData(data as CFData, options))
        let image: CGImage = try #require(CGImageSourceCreateImageAtIndex(source, 0, nil))
        #expect(UIImage(data: data)?.size == CGSize(width: 20, height: 8))
        #expect(try abs(Int(image.rgba(x: 4, y: 0)[0]) - 57) <= 1 && image.rgba(x: 4, y: 4)[3] == 0)
    }

    @Test func pathsAreWalkedWithACFunction() {
        let path: UIBezierPath = UIBezierPath()
        path.move(to: .zero)
        path.addLine(to: CGPoint(x: 4, y: 0))
        path.addQuadCurve(to: CGPoint(x: 4, y: 4), controlPoint: CGPoint(x: 8, y: 2))
        path.close()
        path.apply(CGAffineTransform(translationX: 1, y: 0))
        var kinds: [CGPathElementType] = []
        withUnsafeMutablePointer(to: &kinds) { list in
            path.cgPath.apply(info: list) { info, element in
                info?.assumingMemoryBound(to: [CGPathElementType].self).pointee.append(element.pointee.type)
            }
        }
        #expect(kinds == [.moveToPoint, .addLineToPoint, .addQuadCurveToPoint, .closeSubpath])
        #expect(path.reversing().cgPath.boundingBoxOfPath == CGRect(x: 1, y: 0, width: 6, height: 4))
    }

    @Test func coloursGiveTheirComponentsBack() throws {
        var red: CGFloat = 0
        var green: CGFloat = 0
        var blue: CGFloat = 0
        var alpha: CGFloat = 0
        let color: UIColor = UIColor(hue: 0.5, saturation: 1, brightness: 1, alpha: 1).withAlphaComponent(0.5)
        #expect(color.getRed(&red, green: &green, blue: &blue, alpha: &alpha))
        #expect([red, green, blue, alpha] == [0, 1, 1, 0.5])
        let grey: CGColor = try #require(CGColor(colorSpace: CGColorSpaceCreateDeviceGray(), components: [1, 1]))
        let white: CGColor? = grey.converted(to: CGColorSpaceCreateDeviceRGB(), intent: .defaultIntent, options: nil)
        #expect(white?.copy(alpha: 0.25)?.components?.map { ($0 * 100).rounded() } == [100, 100, 100, 25])
    }

    @Test func viewsAndCoreTextMeasureAlike() {
        let font: UIFont = UIFont.systemFont(ofSize: 20)
        let named: CTFont = CTFontCreateWithName(font.fontName as CFString, font.pointSize, nil)
        let text: NSAttributedString = NSAttributedString(string: "Width", attributes: [.font: font])
        let width: Double = CTLineGetTypographicBounds(CTLineCreateWithAttributedString(text), nil, nil, nil)
        #expect(width > 30 && abs("Width".size(withAttributes: [.font: font]).width - width) < 1)
        #expect(CTFontGetAscent(named) == font.ascender && CTFontGetCapHeight(named) == font.capHeight)
    }
}
