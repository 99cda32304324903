import Compression
import CoreImage
import Testing
import simd

@testable import os

@Suite struct FrameworkTests {
    @Test func aMatrixTimesItsInverseIsTheIdentity() {
        let matrix: simd_double4x4 = simd_double4x4(rows: [
            [2, 0, 1, 3], [1, 4, 0, -1], [0, 2, 5, 1], [3, 1, -2, 6],
        ])
        let product: simd_double4x4 = matrix * matrix.inverse
        for column in 0..<4 { #expect(simd_distance(product[column], matrix_identity_double4x4[column]) < 1e-12) }
        #expect(matrix * SIMD4(1, 0, 0, 1) == SIMD4(5, 0, 1, 9))
    }

    @Test func aLogMessageIsFormatted() {
        #expect(formatted("%{public}@ is %.1f%% of %03ld", ["x", CGFloat(2.26), 7]) == "x is 2.3% of 007")
    }

    @Test func aStoreFindsMessagesByTheirSource() throws {
        for category in ["kept", "other"] { os_log("%d", log: OSLog(subsystem: "store", category: category), 7) }
        let store: OSLogStore = try OSLogStore(scope: .currentProcessIdentifier)
        let filter: NSPredicate = NSPredicate(format: "subsystem == 'store' AND category == \"kept\"")
        #expect(try store.getEntries(matching: filter).map(\.composedMessage) == ["7"])
        #expect(try Array(store.getEntries(at: store.position(date: .distantFuture))).isEmpty)
    }

    /// Black and white are 100 apart, by the definition of lightness.
    @Test func blackAndWhiteDifferByAHundred() throws {
        let images: [CIImage] = try [UIColor.black, .white].map { color in
            let image: UIImage = UIGraphicsImageRenderer(size: CGSize(width: 1, height: 1)).image { context in
                color.setFill()
                context.fill(CGRect(x: 0, y: 0, width: 1, height: 1))
            }
            return CIImage(cgImage: try #require(image.cgImage))
        }
        var difference: Float = 0
        CIContext().render(
            images[0].applyingFilter("CILabDeltaE", parameters: ["inputImage2": images[1]]), toBitmap: &difference,
            rowBytes: 4, bounds: CGRect(x: 0, y: 0, width: 1, height: 1), format: .Rf, colorSpace: nil)
        #expect(abs(difference - 100) < 0.01)
    }

    /// The bytes are a stored block, as RFC 1951 lays it out.
    @Test(arguments: [([1, 2, 0, 253, 255, 104, 105] as [UInt8], true), ([1, 2, 0, 0, 0, 104, 105], false)])
    func aStreamIsInflated(bytes: [UInt8], isSound: Bool) {
        let memory: UnsafeMutablePointer<UInt8> = .allocate(capacity: 16)
        defer { memory.deallocate() }
        memory.initialize(from: bytes, count: bytes.count)
        var stream: compression_stream = compression_stream(
            dst_ptr: memory + 8, dst_size: 8, src_ptr: memory, src_size: bytes.count, state: nil)
        #expect(compression_stream_init(&stream, COMPRESSION_STREAM_DECODE, COMPRESSION_ZLIB) == COMPRESSION_STATUS_OK)
        defer { compression_stream_destroy(&stream) }
        #expect(compression_stream_process(&stream, 1) == (isSound ? COMPRESSION_STATUS_END : COMPRESSION_STATUS_ERROR))
        #expect(
            Array(UnsafeBufferPointer(start: memory + 8, count: 8 - stream.dst_size)) == (isSound ? [104, 105] : []))
    }
}
