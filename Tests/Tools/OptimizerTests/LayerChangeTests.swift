import AcetateOptimizer
import AcetateTestSupport
import Testing

struct LayerChangeTests {
    @Test func layersAndAssetsThatNeverShowGo() throws {
        let shop: Workshop = try Workshop(
            layer("hidden.png", #"name="hidden" hidden="1""#) + layer("far.png", at: "900 100", #"name="far""#)
                + layer("covered.png", side: 20, #"name="covered""#)
                + #"<CALayer name="lid" bounds="0 0 60 60" position="50 100" backgroundColor="1 0 0" editorsOwn="kept"/>"#,
            assets: ["hidden.png": smooth(8), "far.png": smooth(9), "covered.png": smooth(10), "spare.png": smooth(11)])
        let result: Optimization = try shop.optimize()
        #expect(
            result.kinds == [.unseenLayer, .unseenLayer, .unseenLayer, .unusedAsset] && result.after.memoryBytes == 0)
        #expect(try shop.document().rootLayers[0].sublayers?.map(\.name) == ["lid"] && shop.difference() == 0)
        #expect(try shop.text("Out.ca/main.caml").contains(#"editorsOwn="kept""#))
    }

    @Test func theDeepestTreeThatCanBeReadIsOptimised() throws {
        let depth: Int = 2_040
        let shop: Workshop = try Workshop(
            String(repeating: "<CALayer><sublayers>", count: depth) + #"<CALayer hidden="1" backgroundColor="1 0 0"/>"#
                + String(repeating: "</sublayers></CALayer>", count: depth) + layer("a.png"),
            assets: ["a.png": smooth(50)])
        var optimizer: Optimizer = Optimizer(device: .small)
        optimizer.limits.nestingDepth = .max
        #expect(try optimizer.optimize(contentsOf: shop.scratch["In.ca"]).kinds.contains(.unseenLayer))
    }

    @Test func aLayerThatOneStateShowsStays() throws {
        let states: String = """
            <states><LKState name="Locked"/><LKState name="Sleep"><elements>
            <LKStateSetValue targetId="a" keyPath="hidden"><value type="integer" value="0"/></LKStateSetValue>
            </elements></LKState></states>
            """
        let shop: Workshop = try Workshop(
            layer("a.png", #"id="a" hidden="1""#), root: states, assets: ["a.png": smooth(50)])
        #expect(try !shop.optimize().kinds.contains(.unseenLayer) && shop.difference(changingTo: "Sleep") == 0)
    }

    @Test func aLayerBehindATranslucentImageStays() throws {
        let faded: String = #"<contentsMultiplyColor value="1 1 1" opacity="0.99"/>"#
        let shop: Workshop = try Workshop(
            layer("a.png", side: 20) + layer("b.png", body: faded), assets: ["a.png": smooth(20), "b.png": smooth(50)])
        #expect(try shop.optimize().changes.count { $0.kind == .opaque } == 1 && shop.imageSizes().count == 2)
    }

    @Test(arguments: [
        #"<scriptObject src="assets/a.js"/>"#,
        #"<style><wallpaperParallaxGroups type="NSArray"><NSDictionary><layerName type="string" value="moon"/></NSDictionary></wallpaperParallaxGroups></style>"#,
    ])
    func whatAScriptOrAStyleNamesIsLeftAlone(reference: String) throws {
        let shop: Workshop = try Workshop(
            layer("a.png", at: "900 0", #"name="moon""#), root: reference,
            assets: ["a.png": smooth(400), "a.js": Data("find('moon').position = here".utf8)])
        try shop.optimize()
        #expect(try shop.imageSizes() == [[400, 400]] && shop.document().layer(named: "moon") != nil)
    }

    @Test func aShadowGetsItsPathUnlessItsOutlineMoves() throws {
        let card: String =
            #"bounds="0 0 40 40" backgroundColor="1 1 1" cornerRadius="8" shadowOpacity="1" shadowColor="1 0 0""#
        let shop: Workshop = try Workshop(
            """
            <CALayer name="still" position="50 50" \(card)/>
            <CALayer name="moving" position="50 150" \(card)>\(loop("cornerRadius", reals(0, 20), seconds: 1))</CALayer>
            """)
        let result: Optimization = try shop.optimize()
        #expect(result.changes.map(\.subject) == ["layer 'still'"] && result.kinds == [.shadowPath])
        #expect(result.before.offscreenPasses == 2 && result.after.offscreenPasses == 1)
        #expect(try shop.document().layer(named: "still")?.shadowPath != nil && shop.difference() < 0.2)
    }
}
