import Acetate
import AcetateTestSupport
import Testing

/// Documents that other people made, with Apple's editor and with others.
@Suite(.enabled(if: SharedFiles.areExpected))
struct SampleTests {
    private func stage(for document: Document) throws -> Stage {
        try document.makeStage(scale: 120 / document.size.height)
    }

    @Test(arguments: SharedFiles.documents) func aSampleLooksTheSameAfterSaving(_ name: String) throws {
        let scratch: ScratchFolder = try ScratchFolder()
        let original: Document = try Document(contentsOf: SharedFiles.url("caml/\(name)"))
        try original.writeBundle(to: scratch["Copy.ca"])
        let copy: Document = try Document(contentsOf: scratch["Copy.ca"])
        let first: Stage = try stage(for: original)
        let second: Stage = try stage(for: copy)
        #expect(copy.stateNames == original.stateNames && copy.loopDuration == original.loopDuration)
        if let state = original.stateNames.last {
            for document in [original, copy] { try document.setState(state, at: 6) }
        }
        for time in [5.3, 6.2] {
            #expect(PixelDifference(try first.bitmap(at: time), try second.bitmap(at: time)).largest == 0, "at \(time)")
        }
    }

    @Test func aZippedWallpaperLooksLikeItsFolder() throws {
        let pictures: [Bitmap] = try ["Swelvy", "Swelvy/Swelvy.tendies"].map {
            try stage(for: try Document(contentsOf: SharedFiles.url("caml/\($0)"))).bitmap(at: 1)
        }
        #expect(PixelDifference(pictures[0], pictures[1]).largest == 0 && Set(pictures[0].pixels).count > 5)
    }

    @Test func aLayerArchiveGivesItsTransforms() throws {
        let stage: Stage = try Document(contentsOf: SharedFiles.url("caml/caar-Bookmark/Bookmark.caar")).makeStage()
        #expect(try stage.pixel(6, 6) == 0xFF00_FDFF && stage.pixel(6, 18) == 0)
    }

    @Test func aLayerArchiveGivesItsShapes() throws {
        let document: Document = try Document(contentsOf: SharedFiles.url("caml/caar-Share/Share.caar"))
        let shape: CAShapeLayer = try #require(try document["vector"] as? CAShapeLayer)
        #expect(
            document.size == CGSize(width: 19, height: 24)
                && shape.path?.boundingBox == CGRect(origin: .zero, size: document.size))
    }
}
