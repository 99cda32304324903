import AcetateCodecs
import Testing

/// Files like those with which Tests/Fuzzing/run has found a fault.
struct FuzzFindingTests {
    /// Given a bitmap of the second height, libtiff wrote the rows of the first outside it.
    @Test(arguments: [1, 20]) func aTIFFWithTwoHeightsHasTheFirst(second: Int) throws {
        let tags: [(tag: Int, value: Int)] = [
            (256, 10), (257, 10), (258, 8), (259, 1), (262, 1), (273, 8), (257, second), (277, 1), (278, 4096),
            (279, 100),
        ]
        var file: Data = Data()
        file.append(text: "II*\0")
        file.appendLittle(4, 108)
        file += 0..<100
        file.appendLittle(2, tags.count)
        for (tag, value) in tags {
            file.appendLittle(2, tag, 3)
            file.appendLittle(4, 1, value)
        }
        file.appendLittle(4, 0)
        let picture: Bitmap = try CGImage.load(data: file).requiredBitmap()
        #expect(picture.height == 10 && picture.pixels.map(\.green) == Array(0..<100))
    }
}
